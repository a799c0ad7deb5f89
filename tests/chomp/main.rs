//! The Chomp sieve against a plain solver and known answers, and `bgb solve`.

#[cfg(feature = "cli")]
mod command;
#[path = "../common/mod.rs"]
mod common;
mod plain;
mod sieve;
mod truth;
