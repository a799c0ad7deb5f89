//! Game files to test on, and the ways in which people save and type them.

use bgb::file::Kind;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::common::{markdown_in, parse, read};

pub const CHOMP: &str = include_str!("../../fixtures/cards/v0.14.4-chomp.md");

/// The name and text of each Markdown file in these folders, none of which may be empty.
pub fn files_in(folders: &[&str]) -> Vec<(String, String)> {
    let paths = folders.iter().flat_map(|folder| markdown_in(folder));
    paths
        .map(|path| (path.file_name().unwrap().to_str().unwrap().to_owned(), read(&path)))
        .collect()
}

pub fn fixtures() -> Vec<(String, String)> {
    files_in(&["fixtures/cards", "fixtures/designs"])
}

/// The files that the app wrote, or would have.
pub fn corpus() -> Vec<(String, String)> {
    files_in(&["../shared/corpus/known", "../shared/corpus/designs", "../shared/corpus/templates"])
}

/// A way of typing a file that leaves its meaning alone.
pub struct Typing {
    pub name: &'static str,
    pub apply: fn(&str) -> String,
}

/// Changes each line of the prose, but not the JSON.
fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    let line = |line: &str| if line.starts_with("{\"") { line.to_owned() } else { change(line) };
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

fn bullets(text: &str, bullet: &str) -> String {
    each_line(text, |line| {
        line.strip_prefix("- ").map_or(line.into(), |rest| format!("{bullet}{rest}"))
    })
}

fn numbers(text: &str, marker: fn(&str) -> String) -> String {
    each_line(text, |line| match line.split_once(". **") {
        Some((number, rest)) if number.parse::<u8>().is_ok() => {
            format!("{} **{rest}", marker(number))
        }
        _ => line.to_owned(),
    })
}

/// Breaks lines at the last space within `width`.
pub fn wrapped(text: &str, width: usize, indent: &str) -> String {
    each_line(text, |line| {
        if line.starts_with('#')
            || line.starts_with("boardgameBuilder reads")
            || line.starts_with("Tagged,")
            || line.starts_with("No")
        {
            return line.to_owned();
        }
        let is_item = line.starts_with(|c: char| c == '-' || c.is_ascii_digit());
        let mut lines = vec![String::new()];
        for (index, word) in line.split(' ').enumerate() {
            let last = lines.last_mut().unwrap();
            if index > 1 && last.len() + word.len() >= width && !["", "-", "–"].contains(&word) {
                lines.push(format!("{}{word}", if is_item { indent } else { "" }));
            } else {
                last.extend([if index > 0 { " " } else { "" }, word]);
            }
        }
        lines.join("\n")
    })
}

fn pretty_json(text: &str) -> String {
    let pretty = |json| {
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(json).unwrap())
    };
    let line =
        |line| if str::starts_with(line, "{\"") { pretty(line).unwrap() } else { line.to_owned() };
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

fn shouted_names(text: &str) -> String {
    let file = parse(text);
    let mut text = text.to_owned();
    for row in file.block_rows() {
        text[row.range.clone()].make_ascii_uppercase();
    }
    for row in file.feeling_rows() {
        text[row.range.clone()].make_ascii_uppercase();
    }
    for section in file.sections() {
        text[section.heading.range.clone()].make_ascii_uppercase();
    }
    text
}

/// Changes only the app's own headings, not any within gameplay text.
fn headings(text: &str, write: fn(&str) -> String) -> String {
    let mut text = text.to_owned();
    for section in parse(&text).sections().iter().rev() {
        let heading = &section.heading;
        text.replace_range(section.range.start..heading.range.end, &write(&heading.value));
    }
    text
}

/// Those that `fmt` undoes.
pub const LAYOUTS: &[Typing] = &[
    Typing { name: "as written", apply: str::to_owned },
    Typing { name: "trailing spaces", apply: |text| text.replace('\n', " \t\n") },
    Typing { name: "no-break spaces", apply: |text| each_line(text, |l| l.replace(' ', "\u{a0}")) },
    Typing { name: "extra empty lines", apply: |text| text.replace('\n', "\n\n") },
    Typing { name: "no empty lines", apply: |text| text.replace("\n\n", "\n") },
    Typing { name: "indented", apply: |text| each_line(text, |line| format!("  {line}")) },
    Typing { name: "wrapped", apply: |text| wrapped(text, 40, "   ") },
    Typing { name: "wrapped lazily", apply: |text| wrapped(text, 55, "") },
    Typing { name: "1) numbers", apply: |text| numbers(text, |number| format!("{number})")) },
    Typing { name: "all 1.", apply: |text| numbers(text, |_| "1.".into()) },
    Typing { name: "bulleted steps", apply: |text| numbers(text, |_| "-".into()) },
    Typing { name: "__bold__", apply: |text| text.replace("**", "__") },
    Typing { name: "stop after bold", apply: |text| text.replace(".** ", "**. ") },
    Typing {
        name: "tildes",
        apply: |text| match text.rsplit_once("```json") {
            Some((prose, state)) => format!("{prose}~~~JSON{}", state.replace("\n```", "\n~~~")),
            None => text.to_owned(),
        },
    },
    Typing { name: "capitals", apply: shouted_names },
    Typing { name: "closed headings", apply: |text| headings(text, |h| format!("### {h}: ###")) },
    Typing { name: "underlined headings", apply: |text| headings(text, |h| format!("{h}\n-----")) },
    Typing { name: "pretty JSON", apply: pretty_json },
];

/// Those that leave a trace in free text.
pub const WORDINGS: &[Typing] = &[
    Typing { name: "* bullets", apply: |text| bullets(text, "* ") },
    Typing { name: "+ bullets", apply: |text| bullets(text, "+   ") },
    Typing {
        name: "curly quotes", apply: |text| each_line(text, |line| line.replace('\'', "’"))
    },
    Typing { name: "front matter", apply: |text| format!("---\n# ours\nplayers: 9\n---\n{text}") },
    Typing { name: "line above", apply: |text| format!("For Tuesday's class\n\n{text}") },
    Typing {
        name: "comments",
        apply: |text| match parse(text).kind() {
            Kind::Card => text.replace("\n\n## ", "\n<!-- check\nthis -->\n\n## "),
            Kind::Design => text.to_owned(),
        },
    },
];

/// A way of storing a text. It gives `None` for a text that it cannot hold.
pub struct Storing {
    pub name: &'static str,
    pub apply: fn(&str) -> Option<Vec<u8>>,
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Option<Vec<u8>> {
    Some(text.encode_utf16().flat_map(bytes).collect())
}

fn mixed_line_ends(text: &str) -> Option<Vec<u8>> {
    // In this order, no lone CR comes before a lone LF.
    let lines = text.split_inclusive('\n').zip(["\n", "\r", "\r\n"].into_iter().cycle());
    Some(lines.map(|(line, end)| line.replace('\n', end)).collect::<String>().into())
}

pub const STORINGS: &[Storing] = &[
    Storing { name: "UTF-8", apply: |text| Some(text.into()) },
    Storing { name: "BOM", apply: |text| Some(format!("\u{feff}{text}").into()) },
    Storing { name: "CRLF", apply: |text| Some(text.replace('\n', "\r\n").into()) },
    Storing { name: "CR", apply: |text| Some(text.replace('\n', "\r").into()) },
    Storing { name: "mixed line ends", apply: mixed_line_ends },
    Storing { name: "UTF-16LE", apply: |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes) },
    Storing { name: "UTF-16BE, no BOM", apply: |text| utf16(text, u16::to_be_bytes) },
    Storing {
        name: "Windows-1252",
        apply: |text| {
            let (bytes, _, is_lossy) = encoding_rs::WINDOWS_1252.encode(text);
            (!is_lossy).then(|| bytes.into())
        },
    },
];

const SCRAPS: &[&[u8]] = &[
    b"\n",
    b"\r",
    b"\n\n",
    b"\n## ",
    b"\n# ",
    b"\n- ",
    b"\n1. ",
    b"**",
    b"```",
    b"\n```json\n",
    b"\n~~~\n",
    b"\n---\n",
    b"\n===\n",
    b"\n<!--",
    b"-->\n",
    b":",
    b";",
    b"{",
    b"}",
    b"\"",
    b"\\",
    b"\xff",
    b"\xc2\xa0",
    b"\n## Saved state\n",
    b"\n## How our game plays\n",
    b"\nTagged, by box:\n",
];

/// A fixture with a few runs of bytes replaced by marks.
pub fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let blows = prop::collection::vec((any::<Index>(), 0..40usize, select(SCRAPS)), 1..8);
    (select(fixtures()), blows).prop_map(|((_, text), blows)| {
        let mut bytes = text.into_bytes();
        for (at, length, scrap) in blows {
            let start = at.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + length), scrap.iter().copied());
        }
        bytes
    })
}
