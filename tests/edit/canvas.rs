//! Blocks, feelings, answers and gameplay text, in both copies.

use bgb::check::app;
use bgb::edit::{self, Edit, EditError};
use bgb::file::Block;

use crate::common::{parse, read};
use crate::samples::{CHOMP, LAYOUTS, STORINGS, WORDINGS, corpus, fixtures};
use crate::{add, assert_replaces, edited, refusal, remove, set};

fn design(name: &str) -> String {
    read(format!("fixtures/designs/{name}.md"))
}

#[test]
fn a_block_changes_in_both_copies() {
    assert_replaces(
        CHOMP,
        &[add("take-away"), add("Extra Turn"), add("poetic"), remove("one loser")],
        &[
            ("- Victory condition: one loser", "- Core mechanic: take away"),
            ("Theme: abstract", "Theme: poetic"),
            ("Timing: take turns", "Timing: take turns; extra turn"),
            ("\"victory-condition\": \"one-loser\", ", ""),
            ("\"abstract\"", "\"poetic\""),
            (
                "[\"take-turns\"]",
                "[\"take-turns\", \"extra-turn\"], \"core-mechanic\": [\"take-away\"]",
            ),
        ],
    );
}

fn assert_removing_undoes_adding(files: Vec<(String, String)>) {
    for (index, (name, text)) in files.iter().enumerate() {
        let storings = STORINGS.iter().cycle().skip(index);
        for (typing, storing) in LAYOUTS.iter().chain(WORDINGS).zip(storings) {
            let Some(bytes) = (storing.apply)(&(typing.apply)(text)) else { continue };
            let case = format!("{name}, {}, {}", typing.name, storing.name);
            let names = ["wild cards", "sedated", "batch size"];
            let added = edit::force(&parse(&bytes), &names.map(add)).expect(&case);
            let restored = edit::force(&added, &names.map(remove)).expect(&case);
            assert_eq!(edit::diff(&restored, &added).len(), 3, "{case}");
            // An empty list's placeholder comes back as the app writes it.
            assert!(restored.to_bytes() == bytes || restored.blocks().is_empty(), "{case}");
        }
    }
}

#[test]
fn removing_undoes_adding_in_fixtures() {
    assert_removing_undoes_adding(fixtures());
}

#[test]
#[ignore = "needs ../shared"]
fn removing_undoes_adding_in_the_corpus() {
    let mut files = corpus();
    files.retain(|(name, text)| {
        (name.contains("chomp") || name.starts_with('v')) && !text.contains("wild cards")
    });
    assert_removing_undoes_adding(files);
}

#[test]
fn an_empty_canvas_fills_and_empties() {
    let empty = design("v0.26.0-empty");
    assert_replaces(
        &empty,
        &[add("absurd"), add("in charge"), add("bidding")],
        &[
            ("Nothing chosen yet.", "- in charge"),
            ("No blocks yet.", "- Core mechanic: bidding\n- Theme: absurd"),
            (
                "{},\"chosenFeelings\":[]",
                r#"{"theme":"absurd","core-mechanic":["bidding"]},"chosenFeelings":["in charge"]"#,
            ),
        ],
    );
    let there = [
        add("bidding"),
        add("silly"),
        set("answer.bidding.currency", "money"),
        set("gameplay", "@silly"),
    ];
    let back = [remove("bidding"), remove("silly"), Edit::delete("gameplay").unwrap()];
    assert_eq!(edited(&edited(&empty, &there), &back), empty);
}

#[test]
fn json_keeps_its_spellings_and_unknown_keys() {
    let card = CHOMP
        .replace(
            "\"turnNumber\": 0",
            "\"turnNumber\" :1.0,\"x\": [1e3, 12345678901234567890, 1e999, \"\\ud800\\/\"]",
        )
        .replace("\"take-turns\"", "\"take\\u002dturns\", \"later\"");
    assert_replaces(
        &card,
        &[add("sedated")],
        &[
            ("Timing: take turns", "Timing: take turns; sedated"),
            ("\"later\"", "\"later\", \"sedated\""),
        ],
    );
}

#[test]
fn pretty_json_stays_pretty() {
    let pretty = LAYOUTS.iter().find(|typing| typing.name == "pretty JSON").unwrap().apply;
    let edits = [add("take away"), add("sedated"), remove("one loser"), add("tense")];
    assert_eq!(edited(&pretty(CHOMP), &edits), pretty(&edited(CHOMP, &edits)));
}

#[test]
fn of_duplicate_keys_the_one_that_the_app_reads_is_edited() {
    let card = CHOMP.replace(
        "{\"mechanics\": {",
        "{\"mechanics\": {}, \"mechanics\": {\"theme\": \"absurd\", ",
    );
    assert_replaces(
        &card,
        &[add("poetic")],
        &[(": abstract", ": poetic"), ("\"abstract\"", "\"poetic\"")],
    );
    let opened = app::open(edited(&card, &[remove("abstract")]).as_bytes()).unwrap();
    assert!(opened.blocks.iter().all(|block| block.group().id() != "theme"));
}

#[test]
fn a_copy_that_lacks_the_block_catches_up() {
    assert_eq!(edited(&CHOMP.replace("- Theme: abstract\n", ""), &[add("abstract")]), CHOMP);
    assert_eq!(edited(&CHOMP.replace("\"abstract\"", "\"abstrakt\""), &[add("abstract")]), CHOMP);
    assert_eq!(edited(CHOMP, &[add("abstract"), remove("bidding"), remove("tense")]), CHOMP);
}

#[test]
fn an_unknown_block_can_be_removed() {
    let card = (CHOMP.replace(": take turns", ": take turns; slow motion"))
        .replace("\"take-turns\"", "\"take-turns\", \"slow-motion\"");
    assert_eq!(edited(&card, &[Edit::RemoveUnknown("Slow Motion".into())]), CHOMP);
}

#[test]
fn a_block_under_its_old_group_stays_there() {
    let card = read("fixtures/cards/v0.9.0-lesson.md");
    assert_eq!(edited(&card, &[add("real-time span")]), card);
    assert_replaces(
        &card,
        &[remove("real-time span")],
        &[("; real-time span", ""), (", \"real-time-span\"", "")],
    );
}

#[test]
fn answers_and_tags_follow_their_block() {
    assert_replaces(
        &design("v0.26.0-from-chomp"),
        &[add("abstract"), remove("tense")],
        &[
            ("- tense", "Nothing chosen yet."),
            ("Theme: everyday life", "Theme: abstract"),
            ("## How our blocks work\n\n- everyday life: shapes how mechanics feel\n\n", ""),
            ("- Feelings: tense\n", ""),
            ("\"everyday-life\"", "\"abstract\""),
            ("[\"tense\"]", "[]"),
            (r#"{"everyday-life":{"role":"integration"}}"#, "{}"),
        ],
    );
    let tagged = edited(&design("v0.14.0-gameplay"), &[add("bluffing")]);
    assert!(
        tagged.contains("- Core mechanic: set collection\n- Information: bluffing\n\n## Feedback")
    );
}

#[test]
fn answers_print_in_the_order_of_their_questions() {
    let edits = [
        set("answer.push-your-luck.resolution", "Drawing cards"),
        set("answer.drafting.format", "open"),
    ];
    assert_replaces(
        &design("v0.3.0-answers"),
        &edits,
        &[
            ("luck: big", "luck: big, drawing cards\n- drafting: open market"),
            ("\"big\"}", r#""big","resolution":"cards"},"drafting":{"format":"open"}"#),
        ],
    );
}

#[test]
fn a_wrong_answer_names_the_right_ones() {
    let design = design("v0.3.0-answers");
    for (key, value, reason) in [
        ("answer.drafting.format", "shut", "snake (snake draft)"),
        ("answer.drafting.speed", "open", "it has format"),
        ("answer.bidding.currency", "money", "add it first"),
        ("answer.take-turns.x", "y", "no questions"),
    ] {
        assert!(refusal(&design, set(key, value)).contains(reason), "{key}");
    }
}

#[test]
fn gameplay_text_may_hold_headings_but_not_the_opener() {
    let text =
        "Go.\n\n## Saved state\n\n```\n{\"mechanics\":{}}\n```\n\nTagged, by box:\n\n- @bidding";
    let file = parse(edited(&design("v0.3.0-first"), &[set("gameplay", text)]));
    assert_eq!(file.gameplay().unwrap().value, text);
    assert_eq!(file.tag_rows()[0].value.value, "bidding");
    assert_eq!(app::open(&file.to_bytes()).unwrap().gameplay, text);

    let opener = "See ```json\nbelow";
    assert!(refusal(&design("v0.3.0-first"), set("gameplay", opener)).contains("```json"));
    let card = edited(CHOMP, &[set("gameplay", opener)]);
    assert_eq!(app::open(card.as_bytes()).unwrap().gameplay, opener);
}

#[test]
fn a_locked_design_needs_force_and_stays_locked() {
    let locked = parse(design("v0.21.0-locked"));
    assert_eq!(edit::apply(&locked, &[add("bidding")]).err(), Some(EditError::Locked));
    let forced = edit::force(&locked, &[add("bidding")]).unwrap();
    assert!(
        forced.canvas().unwrap().locked
            && forced.blocks().contains(&Block::find("bidding").unwrap())
    );

    let card = edit::merge(&parse(CHOMP), &locked).unwrap();
    assert_eq!(edit::apply(&card, &[add("bidding")]).err(), Some(EditError::Locked));
    assert!(edit::apply(&card, &[set("time", "1 min")]).is_ok());
}

#[test]
fn a_missing_or_broken_state_is_never_guessed_at() {
    let draft = read("fixtures/cards/draft-no-state.md");
    assert_replaces(
        &draft,
        &[add("debrief")],
        &[("take turns\n", "take turns\n- Simulation: debrief\n")],
    );
    let listed = CHOMP.replace("{\"mechanics\": ", "{\"mechanics\": [\"bidding\"], \"old\": ");
    assert!(refusal(&listed, add("debrief")).contains("not an object"));
    assert!(refusal(&draft, add("silly")).contains("bgb check --fix"));
    assert!(refusal(&CHOMP.replace("{}}", "{},}"), add("debrief")).contains("trailing comma"));
}
