//! The vocabulary, and that it matches the app's.

use bgb::file::{Block, Feeling, Group, PartTest, Version};
use serde_json::{Value, json};

use crate::common::read;

#[test]
fn blocks_are_found_by_name_or_id() {
    for block in Block::all() {
        assert_eq!(Block::find(block.id()), Some(block));
        assert_eq!(Block::find(&block.name().to_uppercase()).map(Block::name), Some(block.name()));
    }
    assert_eq!(Block::find("negotiation").unwrap().id(), "negotiation");
    assert_eq!(Block::from_id("take turns"), None);
    assert_eq!(Block::closest("take trusn").unwrap().id(), "take-turns");
    assert_eq!(Block::closest("zebra crossing"), None);
}

#[test]
fn versions_compare_as_numbers() {
    assert!(Version::parse("0.9.3") < Version::parse("0.14"));
    assert_eq!(["1.x", "", "1.2.3.4"].map(Version::parse), [None; 3]);
}

#[test]
#[ignore = "needs ../shared"]
fn it_matches_the_specification() {
    let spec: Value = serde_json::from_str(&read("../shared/format/vocabulary.json")).unwrap();
    let pick = |list: &Value, keys: &[&str]| -> Vec<Value> {
        let entries = list.as_array().into_iter().flatten();
        entries.map(|entry| keys.iter().map(|key| entry[key].clone()).collect()).collect()
    };
    assert_eq!(spec["app_version"], Version::latest().to_string());
    let groups = Group::all().map(|g| json!([g, g.label(), g.tag_label(), g.holds_several()]));
    assert!(groups.eq(pick(&spec["groups"], &["id", "display", "tag_label", "multi"])));
    for (index, group) in Group::all().enumerate() {
        let blocks = group.blocks().map(|b| json!([b, b.name(), b.since().to_string()]));
        assert!(blocks.eq(pick(&spec["groups"][index]["blocks"], &["id", "display", "since"])));
    }
    let feelings = Feeling::all().map(|feeling| json!([feeling, feeling.name()]));
    assert!(feelings.eq(pick(&spec["feelings"], &["id", "display"])));
    let tests = PartTest::all().map(|test| json!([test, test.name(), test.words()]));
    assert!(tests.eq(pick(&spec["part_tests"], &["key", "title", "feelings"])));

    let clashes = pick(&spec["clashes"], &["a", "b"]);
    for block in Block::all() {
        let questions = block.questions().map(|question| {
            let answers = question.answers().iter().map(|a| json!({ "value": a.0, "label": a.1 }));
            json!([question.key(), answers.collect::<Value>()])
        });
        assert!(questions.eq(pick(&spec["questions"][block.id()], &["key", "answers"])));
        let listed = clashes.iter().filter(|pair| pair[0] == block.id() || pair[1] == block.id());
        assert_eq!(Block::all().filter_map(|other| block.clash(other)).count(), listed.count());
    }
}
