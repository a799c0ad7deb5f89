//! `bgb show`, and how every command reads its GAME.

use std::process::Command;

use insta_cmd::{Spawn, SpawnExt, assert_cmd_snapshot};
use serde_json::{Value, json};

use crate::common::project;
use crate::samples::CHOMP;

fn show(args: &[&str]) -> Command {
    let mut command = crate::common::bgb();
    command.current_dir(project("fixtures")).arg("show").args(args);
    command
}

fn shown(name: &str) -> Value {
    serde_json::from_slice(&show(&[name, "--json"]).output().unwrap().stdout).unwrap()
}

#[test]
fn a_card() {
    assert_cmd_snapshot!(show(&["cards/v0.6.0-header.md"]));
}

#[test]
fn a_design() {
    assert_cmd_snapshot!(show(&["designs/v0.21.0-locked.md"]));
}

#[test]
fn a_design_as_json() {
    assert_cmd_snapshot!(show(&["designs/v0.3.0-answers.md", "--json"]));
}

#[test]
fn json_has_the_fixed_keys() {
    let card = shown("cards/draft-no-state.md");
    assert_eq!((&card["kind"], &card["state"]), (&json!("card"), &Value::Null));
    assert_eq!(card["title"], "Whisper Round — pass it on");
    assert_eq!(card["blocks"]["victory-condition"], json!(["no-objective"]));
    assert_eq!(
        card["steps"][1],
        json!({ "title": "Draw!", "text": "The last player draws what they heard." })
    );
    assert_eq!(shown("cards/v0.14.4-chomp.md")["state"]["mechanics"]["theme"], "abstract");
}

#[test]
fn every_block_is_listed() {
    let text = String::from_utf8(show(&["--blocks"]).output().unwrap().stdout).unwrap();
    assert!(bgb::file::Block::all().all(|block| text.contains(block.id())));
    let groups = shown("--blocks")["groups"].as_array().unwrap().clone();
    assert_eq!(
        groups.iter().map(|group| group["blocks"].as_array().unwrap().len()).sum::<usize>(),
        219
    );
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let card = CHOMP
        .replace("a ", "a\u{1b}[2J\u{9b}")
        .replace("Chomp", "\u{7}")
        .replace("Theme", "\u{1b}");
    for args in [&["-"][..], &["-", "--json"]] {
        let (_, output) = show(args).pass_stdin(card.clone()).spawn_with_info(None);
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.contains("[2J") && !text.contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    for (game, reason) in [
        ("cards", "it is a folder"),
        ("gone.md", "there is no such file"),
        ("chmop", "did you mean `chomp`?"),
        ("../LICENSE-MIT", "it is not a boardgameBuilder game file"),
    ] {
        let output = show(&[game]).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(message.contains(game) && message.contains(reason), "{message}");
    }
}
