//! Differences in meaning.

use bgb::edit::{self, Edit};

use crate::common::{parse, read};
use crate::samples::CHOMP;
use crate::{add, edited, set};

fn differences(a: &str, b: &str) -> Vec<String> {
    let line = |change: edit::Change| {
        let [item, old, new] =
            [change.item, change.before, change.after].map(Option::unwrap_or_default);
        format!("{}{}|{item}|{old}|{new}", change.topic, if change.state_only { "*" } else { "" })
    };
    edit::diff(&parse(a), &parse(b)).into_iter().map(line).collect()
}

#[test]
fn each_change_is_told_once() {
    let edits = [
        set("time", "1 min"),
        add("poetic"),
        add("sedated"),
        add("tense"),
        Edit::delete("equipment.2").unwrap(),
    ];
    assert_eq!(
        differences(CHOMP, &edited(CHOMP, &edits)),
        [
            "header|Time|5 min|1 min",
            "equipment||a pencil|",
            "blocks|Theme|abstract|poetic",
            "blocks|Timing||sedated",
            "feelings|||tense",
        ]
    );
}

#[test]
fn a_moved_step_is_a_change_of_order() {
    let moved = edited(CHOMP, &[Edit::shift("step.4", "1").unwrap()]);
    assert_eq!(differences(CHOMP, &moved), ["steps|order|1, 2, 3, 4|4, 1, 2, 3"]);
}

#[test]
fn the_saved_state_counts_too() {
    for (old, new, expected) in [
        ("\"abstract\"", "\"absurd\"", "blocks*|Theme|abstract|absurd"),
        ("\"locked\": false", "\"locked\": true", "state||open|locked"),
        ("\"tests\": {}", "\"x\": [ 1 ]", "state|x||[1]"),
        ("{}}", "{},}", "state||open|unreadable"),
        ("## Its blocks", "## Notes\nOurs.\n## Its blocks", "other text|Notes||Ours."),
    ] {
        assert_eq!(differences(CHOMP, &CHOMP.replace(old, new)), [expected]);
    }
}

#[test]
fn dates_and_versions_do_not_count() {
    assert_eq!(differences(CHOMP, &CHOMP.replace("0.14.4", "0.26.0")), [""; 0]);
    let design = read("fixtures/designs/v0.21.0-locked.md");
    assert_eq!(differences(&design, &design.replace("2026", "2027")), [""; 0]);
}

#[test]
fn a_merged_card_means_what_its_design_does() {
    let design = read("fixtures/designs/v0.21.0-locked.md");
    let merged = edit::merge(&parse(CHOMP), &parse(&design)).unwrap();
    assert_eq!(differences(merged.text(), &design), [""; 0]);
    assert!(differences(CHOMP, &design).contains(&"blocks|Theme|abstract|poetic".to_owned()));
}
