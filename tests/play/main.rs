//! `bgb play`, as scripts and people run it.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod json;
mod lines;
#[cfg(unix)]
mod terminal;

use std::process::{Output, Stdio};

/// Runs `bgb play` with this input.
fn play(args: &[&str], input: &[u8]) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    std::io::Write::write_all(&mut file, input).unwrap();
    std::io::Seek::rewind(&mut file).unwrap();
    let mut command = crate::common::bgb();
    command.arg("play").args(args);
    command.stdin(Stdio::from(file)).output().unwrap()
}

/// What a run that succeeds prints.
fn transcript(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = play(args, input.as_ref());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
