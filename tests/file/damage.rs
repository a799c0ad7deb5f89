//! Random damage never stops the reader, and its JSON agrees with `serde_json`.

use bgb::file::GameFile;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use crate::common::parse;
use crate::samples::damaged;

fn json() -> impl Strategy<Value = serde_json::Value> {
    use serde_json::Value;
    let leaf = prop_oneof![
        any::<Option<bool>>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        "[\"\\\\\\n\\x00-\\x1f,:\\]a-cé🎲]{0,6}".prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 24, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec(("[a\"é]{0,2}", inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::with_cases(400) })]

    #[test]
    fn damaged_files_are_written_back_unchanged(bytes in damaged()) {
        if let Ok(file) = GameFile::parse(&bytes) {
            prop_assert_eq!(file.to_bytes(), bytes);
            if let Ok(formatted) = bgb::edit::format(&file) {
                prop_assert_eq!(bgb::edit::diff(&file, &formatted), []);
                let again = bgb::edit::format(&formatted).unwrap();
                prop_assert_eq!(again.text(), formatted.text());
            }
        }
    }

    #[test]
    fn locations_agree_with_counting(text in "[aé🎲\r\n]{0,20}[aé🎲]{0,400}[a\r\n]{0,9}", at in any::<Index>()) {
        let file = parse(format!("## Its blocks\n{text}"));
        let offset = file.text().floor_char_boundary(at.index(file.text().len()));
        prop_assume!(!file.text()[offset..].starts_with('\n'));
        let before = file.text()[..offset].replace("\r\n", "\n").replace('\r', "\n");
        let location = file.locate(offset);
        prop_assert_eq!(location.line, before.matches('\n').count() + 1);
        prop_assert_eq!(location.column, before.chars().rev().take_while(|&c| c != '\n').count() + 1);
    }

    #[test]
    fn json_reads_as_serde_json_reads_it(value in json(), pretty: bool) {
        let state = serde_json::json!({ "mechanics": value });
        let text = if pretty { format!("{state:#}") } else { state.to_string() };
        let file = parse(format!("```json\n{text}\n```"));
        prop_assert_eq!(&serde_json::to_value(file.json()).unwrap(), &state);
        let range = file.json().unwrap().get("mechanics").unwrap().range.clone();
        prop_assert_eq!(serde_json::from_str::<serde_json::Value>(&file.text()[range]).unwrap(), value);
    }
}
