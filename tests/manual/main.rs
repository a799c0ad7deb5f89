//! Runs every `$ bgb …` line of the README and of `docs/`, and checks what each command promises.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
mod help;
mod main_job;
mod pages;

use std::process::{Output, Stdio};

fn bgb(args: &[String], folder: &std::path::Path) -> Output {
    let mut command = crate::common::bgb();
    command.args(args).current_dir(folder).stdin(Stdio::null()).output().unwrap()
}
