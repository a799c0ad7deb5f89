//! The `bgb` command.

fn main() -> std::process::ExitCode {
    bgb::cli::main()
}
