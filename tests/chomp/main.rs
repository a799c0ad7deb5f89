//! The Chomp sieve against a plain solver and known answers, and `bgb solve`.

#[cfg(feature = "cli")]
mod command;
mod plain;
mod sieve;
mod truth;

/// A file of known answers, which lie beside the repository.
fn shared(name: &str) -> String {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/truth").join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|why| panic!("{}: {why}", path.display()))
}
