//! The model of *Open game*, against the format's own tables and examples.

use bgb::check::app::{self, Opened, Refusal};

use crate::support::utf16;

fn open(state: &str) -> Opened {
    app::open(format!("```json\n{state}\n```\n").as_bytes()).unwrap()
}

#[test]
fn it_opens_what_the_app_opens() {
    for text in [
        "```json\n{}\n```",
        "\u{feff}```json\n{}\n``` \n\t\u{a0}\u{feff}\u{3000}",
        "# Title\r\n\r\n```json\n{}\r\n```\r\n",
        "   ```json\n{}\n```",
        "in mid-line ````json\n{}\n```",
        "```sh\nls\n```\n```json\n{\n  \"a\": 1\n}\n```",
        "```json\n[1]\n```",
        "```json\n{\"a\": \"\\ud800\", \"b\": 1e999}\n```",
    ] {
        assert_eq!(app::open(text.as_bytes()).err(), None, "{text:?}");
    }
    assert!(app::open(b"\xff\n```json\n{\"narrative\": \"\xe9\"}\n```").is_ok());
}

#[test]
fn it_refuses_what_the_app_refuses() {
    for (text, refusal) in [
        ("```json\r\n{}\r\n```", Refusal::NoOpener),
        ("~~~json\n{}\n~~~", Refusal::NoOpener),
        ("```JSON\n{}\n```", Refusal::NoOpener),
        ("``` json\n{}\n```", Refusal::NoOpener),
        ("```json \n{}\n```", Refusal::NoOpener),
        ("```json\n{}\n```\nmore", Refusal::NoCloser),
        ("```json\n{}\n```\u{85}", Refusal::NoCloser),
        ("```json\n{}\n ```", Refusal::NoCloser),
        ("```json\n{}\n````", Refusal::NoCloser),
        ("```json\n```", Refusal::NoCloser),
        ("```json\n{}\n```\n```json\n{}\n```", Refusal::NotJson),
        ("```json\n{} // note\n```", Refusal::NotJson),
        ("```json\n[1,]\n```", Refusal::NotJson),
        ("```json\n\u{a0}{}\n```", Refusal::NotJson),
        ("```json\nnull\n```", Refusal::NotAnObject),
        ("```json\n\"{\"\n```", Refusal::NotAnObject),
    ] {
        assert_eq!(app::open(text.as_bytes()).err(), Some(refusal), "{text:?}");
    }
    assert_eq!(app::open(&utf16("```json\n{}\n```")).err(), Some(Refusal::NoOpener));
}

#[test]
fn it_moves_and_drops_blocks_as_the_app_does() {
    for (mechanics, loaded) in [
        (r#"{"theme": "bluffing", "information": "fantasy"}"#, "[fantasy]"),
        (r#"{"simulation": ["debrief", "real-time-span"]}"#, "[debrief, real-time-span]"),
        (r#"{"mood": "poetic", "timing": "no-turns"}"#, "[no-turns, poetic]"),
        (r#"{"theme": "poetic", "timing": ["absurd"]}"#, "[absurd]"),
        (r#"{"timing": ["no-turns"], "theme": "no-turns"}"#, "[no-turns, no-turns]"),
        (r#"{"theme": ["poetic", "absurd"]}"#, "[poetic]"),
        (r#"{"theme": ["Poetic", "absurd"]}"#, "[]"),
        (r#"{"theme": ["bluffing", "poetic"]}"#, "[poetic, bluffing]"),
        (r#"{"theme": ["bluffing", "relay", "poetic"]}"#, "[bluffing, relay]"),
        (
            r#"{"theme": "poetic", "timing": [1, "sedated"], "theme": "absurd"}"#,
            "[absurd, sedated]",
        ),
        (r#"["poetic"]"#, "[]"),
    ] {
        let opened = open(&format!(r#"{{"mechanics": {mechanics}}}"#));
        assert_eq!(format!("{:?}", opened.blocks), loaded, "{mechanics}");
    }
}

#[test]
fn it_keeps_only_values_of_the_right_type() {
    let kept = open(
        r#"{"chosenFeelings": ["fast", "Fast", "fast"], "turnHistory": [null], "answers": [],
            "tests": {}, "narrative": " Go. ", "locked": "false"}"#,
    );
    assert_eq!(format!("{:?}", kept.feelings), "[fast, fast]");
    assert_eq!((kept.history.len(), kept.gameplay.as_str(), kept.locked), (1, " Go. ", true));
    assert!(kept.answers.is_some() && kept.tests.is_some());

    let lost = open(
        r#"{"chosenFeelings": "fast", "turnHistory": {"0": 1}, "answers": "a", "tests": 1,
            "narrative": ["Go."], "locked": 0}"#,
    );
    assert!(lost.feelings.is_empty() && lost.history.is_empty() && lost.gameplay.is_empty());
    assert!(lost.answers.is_none() && lost.tests.is_none() && !lost.locked);
}
