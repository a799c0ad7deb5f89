//! `bgb completions` and `bgb man`: what a shell needs to know about `bgb`.

use std::io::Write;

use clap::CommandFactory;
use clap_mangen::Man;

use super::{Cli, Status, output};

/// Print a completion script for your shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bgb completions bash > ~/.local/share/bash-completion/completions/bgb
  bgb completions fish > ~/.config/fish/completions/bgb.fish")]
pub struct CompletionsArgs {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

/// Print the man page
#[derive(clap::Args)]
#[command(after_help = "Example:\n  bgb man > ~/.local/share/man/man1/bgb.1")]
pub struct ManArgs {}

pub fn completions(args: CompletionsArgs) -> anyhow::Result<Status> {
    // The generator panics if it cannot write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "bgb", &mut script);
    print(&script)
}

/// One page, with a section for each command.
pub fn man() -> anyhow::Result<Status> {
    let mut bgb = Cli::command().disable_help_subcommand(true);
    bgb.build();
    let mut page = Vec::new();
    let front = Man::new(bgb.clone());
    front.render_title(&mut page)?;
    front.render_name_section(&mut page)?;
    front.render_synopsis_section(&mut page)?;
    front.render_extra_section(&mut page)?;
    let mut page = String::from_utf8(page)?.replace(".SH EXTRA", ".SH DESCRIPTION\n.nf");
    for command in bgb.get_subcommands() {
        let (man, mut text) = (Man::new(command.clone()), Vec::new());
        man.render_description_section(&mut text)?;
        man.render_synopsis_section(&mut text)?;
        man.render_options_section(&mut text)?;
        man.render_extra_section(&mut text)?;
        let heading = format!(".SH \"bgb {}\"\n.fi", command.get_name());
        let text = String::from_utf8(text)?.replace(".SH DESCRIPTION", &heading);
        page += &text
            .replace(".SH SYNOPSIS", ".PP")
            .replace(".SH OPTIONS\n", "")
            .replace(".SH EXTRA", ".PP\n.nf");
    }
    print(page.as_bytes())
}

fn print(bytes: &[u8]) -> anyhow::Result<Status> {
    let mut out = output::stdout();
    out.write_all(bytes)?;
    out.flush()?;
    Ok(Status::Done)
}
