//! Files as people save and type them: which the app refuses, and that fixing makes it open them.

use bgb::check::{Checker, app, check};

use crate::common::parse;
use crate::support::{CARD, DESIGN, codes, utf16, windows_1252};

type Habit = fn(&str) -> Vec<u8>;

/// Each habit, and the errors that it leads to.
const HABITS: &[(&str, Habit, &str)] = &[
    ("BOM", |text| format!("\u{feff}{text}").into(), ""),
    ("CRLF", |text| text.replace('\n', "\r\n").into(), "line-ends"),
    ("CR", |text| text.replace('\n', "\r").into(), "line-ends"),
    ("CRLF in the prose", |text| text.replace("\n\n", "\r\n\r\n").into(), ""),
    ("CR before the closer", |text| text.replace("}\n```", "}\r```").into(), "line-ends"),
    ("UTF-16", |text| utf16(text), "encoding"),
    ("UTF-16 and CRLF", |text| utf16(&text.replace('\n', "\r\n")), "encoding line-ends"),
    ("Windows-1252", |text| windows_1252(&text.replacen("\n\n", "\n\u{a0}\n", 1)), ""),
    ("Windows-1252 at the end", |text| windows_1252(&format!("{text}\u{a0}")), "encoding"),
    ("trailing spaces", |text| text.replace('\n', "  \n").into(), "state-fence"),
    ("no-break spaces", |text| text.replace("- ", "-\u{a0}").into(), ""),
    (
        "a no-break space in JSON",
        |text| text.replace("{\"mech", "{\u{a0}\"mech").into(),
        "state-unreadable",
    ),
    (
        "a no-break space after JSON",
        |text| text.replace("}\n```", "}\u{a0}\n```").into(),
        "state-fence",
    ),
    ("extra empty lines", |text| text.replace('\n', "\n\n").into(), ""),
    ("no empty lines", |text| text.replace("\n\n", "\n").into(), ""),
    ("other bullets", |text| text.replace("\n- ", "\n* ").into(), ""),
    ("tildes", |text| text.replace("```", "~~~").into(), "state-fence"),
    ("long fences", |text| text.replace("```", "````").into(), "state-fence"),
    ("JSON in capitals", |text| text.replace("```json", "```JSON").into(), "state-fence"),
    ("no language", |text| text.replace("```json", "```").into(), "state-fence"),
    ("no fence", |text| text.replace("```json\n", "").replace("```\n", "").into(), "state-fence"),
    ("no closer", |text| text.replace("```\n", "").into(), "state-fence"),
    (
        "one line",
        |text| text.replace("json\n", "json ").replace("}\n`", "} `").into(),
        "state-fence",
    ),
    ("an indented opener", |text| text.replace("```json", "  ```json").into(), ""),
    ("an indented closer", |text| text.replace("\n```\n", "\n  ```\n").into(), "state-fence"),
    (
        "shouting",
        |text| {
            text.replace("Saved state", "SAVED STATE").replace("take turns", "Take Turns").into()
        },
        "",
    ),
    ("curly quotes", |text| curl(text).into(), "state-unreadable"),
    ("front matter", |text| format!("---\ndraft: true\n---\n{text}").into(), ""),
    ("pretty JSON", |text| text.replace("{\"", "{\n  \"").into(), ""),
    ("an end-of-file mark", |text| format!("{text}\u{1a}").into(), "text-after-state"),
];

fn curl(text: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    text.chars().map(|c| if c == '"' { marks.next().unwrap() } else { c }).collect()
}

#[test]
fn there_is_an_error_exactly_when_the_app_refuses() {
    for (base, (name, habit, errors)) in
        [CARD, DESIGN].iter().flat_map(|it| HABITS.iter().map(move |habit| (it, habit)))
    {
        let bytes = habit(base);
        let found = codes(&bytes);
        let found: Vec<_> = found.split(", ").filter_map(|it| it.strip_prefix("error ")).collect();
        assert_eq!(found.join(" "), *errors, "{name}");
        assert_eq!(app::open(&bytes).is_ok(), errors.is_empty(), "{name}");
        assert_eq!(check(&parse(&bytes)).opens, errors.is_empty(), "{name}");
    }
}

#[test]
fn fixing_makes_each_open_with_the_same_blocks() {
    for base in [CARD, DESIGN] {
        let blocks = app::open(base.as_bytes()).unwrap().blocks;
        for (name, habit, _) in HABITS {
            let file = parse(habit(base));
            let bytes = Checker::new().fix(&file).map_or(file, |fixed| fixed.file).to_bytes();
            assert_eq!(app::open(&bytes).map(|it| it.blocks).as_ref(), Ok(&blocks), "{name}");
            assert_eq!(codes(&bytes), "", "{name}");
        }
    }
}

#[test]
fn windows_1252_is_an_error_where_it_garbles_the_state() {
    assert_eq!(codes(windows_1252(CARD)), "warning encoding");
    assert_eq!(codes(windows_1252(&DESIGN.replace("larder", "café"))), "error encoding");
}
