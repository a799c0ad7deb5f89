//! The limits, and huge files below them. Work that grew as the square would not finish here.

use bgb::file::{GameFile, MAX_BYTES, ReadError};

use crate::common::parse;
use crate::samples::CHOMP;

const MANY: usize = 100_000;

#[test]
fn the_size_limit_is_exact() {
    let mut bytes = CHOMP.as_bytes().to_vec();
    bytes.resize(MAX_BYTES, b' ');
    assert_eq!(parse(&bytes).steps().len(), 4);
    bytes.push(b' ');
    let error = GameFile::parse(&bytes).unwrap_err();
    assert_eq!(error.to_string(), "it is larger than the limit of 16 MiB");
}

#[test]
fn the_depth_limit_is_exact() {
    let nested = |levels: usize| {
        let value = "[".repeat(levels - 1) + &"]".repeat(levels - 1);
        GameFile::parse(CHOMP.replace("\"tests\": {}", &format!("\"x\": {value}")).as_bytes())
    };
    assert!(nested(128).unwrap().json().is_some());
    let line = CHOMP.lines().count() - 1;
    for levels in [129, MANY] {
        assert_eq!(nested(levels).err(), Some(ReadError::TooDeep { line }));
    }
}

#[test]
fn many_steps_and_history_entries_are_read() {
    let steps = "1. **Go.** Move on.\n".repeat(MANY);
    let history = vec![r#"{"turn":1,"kind":"turn"}"#; MANY].join(",");
    let text = (CHOMP.replace("1. **Set up", &format!("{steps}1. **Set up")))
        .replace("\"turnHistory\": []", &format!("\"turnHistory\": [{history}]"));
    let file = parse(text);
    assert_eq!((file.steps().len(), file.canvas().unwrap().history.len()), (MANY + 4, MANY));
}

#[test]
fn marks_that_never_close_are_read_in_one_pass() {
    for scrap in
        ["> ", "- ", "[", "**a ", "<!--\n", "```a\n", "```json\n", "## x\n", "{\n", "Saved \n"]
    {
        for heading in ["## What you need", "boardgameBuilder reads"] {
            let text = CHOMP.replace(heading, &format!("{}\n{heading}", scrap.repeat(MANY / 2)));
            assert_eq!(parse(text).steps().len(), 4, "{scrap:?}");
        }
    }
}

#[test]
fn columns_on_one_huge_line_cost_little() {
    let file = parse(format!("{}\n{CHOMP}", "é".repeat(10 * MANY)));
    assert!((0..MANY).all(|index| file.locate(20 * index).column == 10 * index + 1));
}
