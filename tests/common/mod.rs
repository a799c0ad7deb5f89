//! What the test binaries share: the project's files, and the `bgb` command.

#![allow(dead_code, reason = "each binary uses only some of it")]

use std::fs;
use std::path::{Path, PathBuf};

use bgb::file::{GameFile, examples};
use bgb::game::Rules;

pub fn parse(bytes: impl AsRef<[u8]>) -> GameFile {
    GameFile::parse(bytes.as_ref()).unwrap()
}

/// The rules of a bundled example.
pub fn example(name: &str) -> Rules {
    bgb::rules::read(&parse(examples::get(name).unwrap())).rules().unwrap().clone()
}

/// A path, from the root of the project.
pub fn project(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The text of a file, from the root of the project.
pub fn read(path: impl AsRef<Path>) -> String {
    let path = project(path);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The Markdown files in a folder, of which there must be some.
pub fn markdown_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(project(folder)).unwrap_or_else(|error| panic!("{folder}: {error}"));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths.sort();
    assert!(!paths.is_empty(), "{folder} holds no Markdown");
    paths
}

/// The command, without the colour that the caller's environment may force.
#[cfg(feature = "cli")]
pub fn bgb() -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_bgb"));
    command.env_remove("CLICOLOR_FORCE");
    command
}
