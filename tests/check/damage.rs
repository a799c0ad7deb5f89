//! Random damage to clean files, and files that are merely huge.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::common::parse;
use crate::properties::assert_all;
use crate::support::{CARD, DESIGN, edit, utf16, windows_1252};

const SCRAPS: &[&str] = &[
    "",
    " ",
    "\n",
    "\r",
    "\r\n",
    "\u{a0}",
    "\u{feff}",
    "é",
    "\u{1b}",
    "```",
    "```json\n",
    "\n```\n",
    "~~~",
    "\"",
    "“",
    ",",
    ":",
    ";",
    "{",
    "}",
    "[",
    "]",
    "\\ud800",
    "@",
    "- ",
    "7. ",
    "**",
    "\n## Saved state\n",
    "\n## Its blocks\n",
    "\n## Notes\n",
    "\n- Theme: poetic\n",
    "; bluffing",
];
const KEYS: &[&str] = &[
    "mechanics",
    "chosenFeelings",
    "turnHistory",
    "answers",
    "tests",
    "narrative",
    "theme",
    "timing",
    "information",
    "simulation",
    "core-mechanic",
    "drafting",
    "feelings",
    "later",
];
const WORDS: &[&str] = &[
    "abstract",
    "fantasy",
    "bluffing",
    "take-turns",
    "real-time-span",
    "drafting",
    "tense",
    "odd",
];

#[derive(Clone, Debug)]
enum Damage {
    /// Replaces so many characters.
    Scrap(Index, usize, &'static str),
    /// Does so near the end, where the fence is.
    AtFence(usize, &'static str),
    MoveLine(Index, Index),
    /// Puts a member at the start or the end of an object.
    Member(Index, &'static str, String),
    /// Replaces a string.
    Value(Index, String),
}

fn json() -> impl Strategy<Value = String> {
    let word = select(WORDS).prop_map(|word| format!("\"{word}\""));
    let other = select(&["null", "0", "7", "true", "\"\""][..]).prop_map(str::to_owned);
    prop_oneof![4 => word, 1 => other].prop_recursive(2, 6, 3, |inner| {
        let member = (select(KEYS), inner.clone()).prop_map(|(key, it)| format!("\"{key}\":{it}"));
        prop_oneof![
            prop::collection::vec(inner, 0..4).prop_map(|all| format!("[{}]", all.join(","))),
            prop::collection::vec(member, 0..3).prop_map(|all| format!("{{{}}}", all.join(","))),
        ]
    })
}

fn damage() -> impl Strategy<Value = Damage> {
    let index = any::<Index>;
    prop_oneof![
        2 => (index(), 0..12usize, select(SCRAPS)).prop_map(|(a, b, c)| Damage::Scrap(a, b, c)),
        1 => (0..16usize, select(SCRAPS)).prop_map(|(a, b)| Damage::AtFence(a, b)),
        1 => (index(), index()).prop_map(|(a, b)| Damage::MoveLine(a, b)),
        3 => (index(), select(KEYS), json()).prop_map(|(a, b, c)| Damage::Member(a, b, c)),
        2 => (index(), json()).prop_map(|(a, b)| Damage::Value(a, b)),
    ]
}

fn apply(text: &mut String, damage: &Damage) -> Option<()> {
    let pick =
        |places: Vec<usize>, index: &Index| (!places.is_empty()).then(|| *index.get(&places));
    match damage {
        Damage::Scrap(index, length, scrap) => {
            let start = text.floor_char_boundary(index.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), scrap);
        }
        Damage::AtFence(offset, scrap) => {
            let fence = if *offset < 9 { text.rfind("```json")? } else { text.rfind("\n```")? };
            text.insert_str(text.floor_char_boundary(fence + offset % 9), scrap);
        }
        Damage::MoveLine(from, to) => {
            let mut lines: Vec<_> = text.split_inclusive('\n').collect();
            let line = lines.remove(from.index(lines.len()));
            lines.insert(to.index(lines.len() + 1), line);
            *text = lines.concat();
        }
        Damage::Member(index, key, value) => {
            let at = pick(text.match_indices(['{', '}']).map(|(at, _)| at).collect(), index)?;
            let comma =
                if text[..=at].ends_with("{}") || text[at..].starts_with("{}") { "" } else { "," };
            match &text[at..=at] {
                "{" => text.insert_str(at + 1, &format!("\"{key}\":{value}{comma}")),
                _ => text.insert_str(at, &format!("{comma}\"{key}\":{value}")),
            }
        }
        Damage::Value(index, value) => {
            let ends = text.match_indices('"').map(|(at, _)| at);
            let end = pick(
                ends.filter(|at| text[at + 1..].starts_with([',', '}', ']'])).collect(),
                index,
            )?;
            text.replace_range(text[..end].rfind('"')?..=end, value);
        }
    }
    Some(())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(1000, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1973),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_loss_is_an_error_and_every_fix_is_safe(
        base in select(&[CARD, DESIGN][..]),
        damages in prop::collection::vec(damage(), 1..4),
        saved_as in 0..16,
    ) {
        let mut text = base.to_owned();
        for damage in &damages {
            apply(&mut text, damage);
        }
        let bytes = match saved_as {
            0 => utf16(&text),
            1 => windows_1252(&text),
            2 => text.replace('\n', "\r\n").into(),
            _ => text.clone().into(),
        };
        prop_assert!(std::panic::catch_unwind(|| assert_all(&bytes)).is_ok(), "{text}");
    }
}

/// Work that grew with the square of the count would not finish.
#[test]
fn a_hundred_thousand_findings_on_one_line_are_all_reported() {
    let ids: String = (0..100_000).map(|number| format!(", \"é{number}\"")).collect();
    let file = parse(edit(CARD, "\"take-turns\"", &format!("\"take-turns\"{ids}")));
    let findings = bgb::check::check(&file).findings;
    assert_eq!(findings.len(), 100_000);
    let columns: Vec<_> = findings.iter().map(|it| file.locate(it.range.start).column).collect();
    assert_eq!(columns[99_999] - columns[99_998], ", \"é99998\"".chars().count());
}
