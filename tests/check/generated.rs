//! The committed files that `bgb` itself writes, and what the schemas accept.

use std::fs;

use bgb::file::examples;
use serde_json::Value;

use crate::common::{markdown_in, parse, project, read};
use crate::support::{CARD, DESIGN, run};

fn schema(name: &str) -> jsonschema::Validator {
    let text = read(format!("schemas/{name}.schema.json"));
    jsonschema::validator_for(&serde_json::from_str(&text).unwrap()).unwrap()
}

fn state(bytes: impl AsRef<[u8]>) -> Option<Value> {
    let file = parse(bytes);
    Some(serde_json::from_str(&file.text()[file.state()?.content.clone()]).unwrap())
}

#[test]
fn they_are_up_to_date() {
    for (arguments, path) in [
        ("explain --all", "docs/checks.md"),
        ("schema state", "schemas/state.schema.json"),
        ("schema report", "schemas/report.schema.json"),
    ] {
        let (_, fresh, _) = run(&project(""), arguments);
        let is_current = read(path) == fresh;
        assert!(is_current, "run `cargo run -- {arguments} > {path}`");
    }
}

#[test]
fn the_state_schema_takes_sound_states_and_refuses_faulty_ones() {
    let schema = schema("state");
    for text in examples::names().filter_map(examples::get).chain([CARD, DESIGN]) {
        schema.validate(&state(text).unwrap()).unwrap();
    }
    for fault in ["wrong-type", "breaks-app", "unknown-feeling", "wrong-group", "too-many-blocks"] {
        let bytes = fs::read(project(format!("fixtures/faults/{fault}.md"))).unwrap();
        assert!(!schema.is_valid(&state(bytes).unwrap()), "{fault}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_state_schema_takes_what_the_app_wrote() {
    let schema = schema("state");
    for folder in ["known", "designs"] {
        for path in markdown_in(&format!("../shared/corpus/{folder}")) {
            assert!(schema.is_valid(&state(fs::read(&path).unwrap()).unwrap()), "{path:?}");
        }
    }
}

#[test]
fn the_report_schema_takes_real_output() {
    let (_, stdout, _) = run(&project("fixtures"), "check faults absent.md --wiki --format json");
    let mut report: Value = serde_json::from_str(&stdout).unwrap();
    let schema = schema("report");
    schema.validate(&report).unwrap();
    report["findings"][0]["severity"] = "fatal".into();
    assert!(!schema.is_valid(&report));
}
