//! Runs every `$ bgb …` line of the README and of `docs/`, and checks what each command promises.

#![cfg(feature = "cli")]

mod help;
mod main_job;
mod pages;

use std::process::{Command, Output, Stdio};

fn bgb(args: &[String], folder: &std::path::Path) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bgb"));
    command.args(args).current_dir(folder).stdin(Stdio::null()).output().unwrap()
}
