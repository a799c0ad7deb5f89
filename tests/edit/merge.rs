//! Bringing a design back into its card.

use bgb::check::{app, check};
use bgb::edit::{self, merge};
use bgb::file::GameFile;

use crate::common::{parse, read};
use crate::samples::{CHOMP, files_in};

/// Asserts that the app opens `merged` as it does `design`, and that the card's prose is untouched.
fn assert_restores(card: &GameFile, design: &GameFile) -> GameFile {
    let merged = merge(card, design).unwrap();
    let canvas = |file: &GameFile| {
        let mut opened = app::open(&file.to_bytes()).unwrap();
        opened.blocks.sort_by_key(|block| block.group());
        let or_empty =
            |json| serde_json::to_value(json).unwrap().as_object().cloned().unwrap_or_default();
        let stored =
            (or_empty(opened.answers), or_empty(opened.tests), serde_json::json!(opened.history));
        (opened.blocks, opened.feelings, opened.gameplay, opened.locked, stored)
    };
    assert_eq!(canvas(&merged), canvas(design));
    assert_eq!(merged.blocks(), canvas(design).0);
    let above_blocks =
        |file: &GameFile| file.text().split("## Its blocks").next().map(str::to_owned);
    assert_eq!(above_blocks(&merged), above_blocks(card));
    assert_eq!(merge(&merged, design).unwrap().text(), merged.text());
    merged
}

#[test]
fn any_design_goes_into_any_card() {
    let designs = files_in(&["fixtures/designs"]);
    for (_, card) in files_in(&["fixtures/cards"]) {
        // Each goes into the last result, so nothing of an earlier design may linger.
        designs
            .iter()
            .fold(parse(card), |card, (_, design)| assert_restores(&card, &parse(design)));
    }
}

#[test]
fn only_the_rows_and_the_json_change() {
    let merged =
        assert_restores(&parse(CHOMP), &parse(read("fixtures/designs/v0.26.0-from-chomp.md")));
    insta::assert_snapshot!(merged.text().split_once("## Its blocks").unwrap().1);
    assert!(merged.text().ends_with("```") && check(&merged).findings.is_empty());
}

#[test]
#[ignore = "needs ../shared"]
fn the_real_chomp_card_takes_its_design() {
    let card = parse(read("../shared/corpus/known/chomp.md"));
    for (_, design) in files_in(&["../shared/corpus/designs"]) {
        assert_restores(&card, &parse(design));
    }
    let merged = assert_restores(&card, &parse(read("../shared/corpus/designs/chomp-edited.md")));
    assert!(check(&merged).findings.is_empty());
    let others = |file: &GameFile| -> Vec<String> {
        let rows = file.block_rows().iter().map(|row| &file.text()[row.range.clone()]);
        let changing: Vec<&str> =
            rows.chain([&file.text()[file.json().unwrap().range.clone()]]).collect();
        file.text().split('\n').filter(|line| !changing.contains(line)).map(str::to_owned).collect()
    };
    assert_eq!(others(&merged), others(&card));
}

#[test]
fn what_is_newer_than_the_vocabulary_is_carried() {
    let design = read("fixtures/designs/v0.3.0-first.md")
        .replace(": bidding", ": bidding; time travel\n- Scale: tiny")
        .replacen("[\"bidding\"]", "[\"bidding\",\"warp\"],\"scale\":\"tiny\"", 1)
        .replace("\"savedAt\"", "\"zoom\":1.50,\"savedAt\"");
    let card = CHOMP.replace("\"tests\": {}", "\"tests\": {}, \"ours\": 1e3");
    let merged = merge(&parse(card), &parse(design)).unwrap();
    for kept in
        ["bidding; time travel\n", "- Scale: tiny\n", "\"warp\"", "\"ours\": 1e3, \"zoom\": 1.50}"]
    {
        assert!(merged.text().contains(kept), "{kept}");
    }
}

#[test]
fn the_files_must_be_a_card_and_a_readable_design() {
    let design = read("fixtures/designs/v0.26.0-empty.md");
    for (card, design, reason) in [
        (design.as_str(), CHOMP, "the card comes first"),
        (CHOMP, CHOMP, "the second file is a card"),
        (
            CHOMP,
            &design.replace("\"tests\"", "tests"),
            "in the design, the saved state cannot be read",
        ),
    ] {
        let error = edit::merge(&parse(card), &parse(design)).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
