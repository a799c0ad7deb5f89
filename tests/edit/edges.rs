//! The edges of the editor: bad splices, line ends, edits that change nothing, and odd layouts.

use bgb::check::Checker;
use bgb::edit::{self, Edit};
use bgb::file::{Splice, SpliceError};
use bgb::game::Size;

use crate::common::{parse, read};
use crate::samples::CHOMP;
use crate::{add, assert_replaces, edited, refusal, remove, set};

fn design(name: &str) -> String {
    read(format!("fixtures/designs/{name}.md"))
}

fn formatted(text: &str) -> String {
    edit::format(&parse(text)).unwrap().text().to_owned()
}

#[test]
fn a_splice_may_touch_another_but_not_overlap_it_or_split_a_character() {
    let file = parse(CHOMP);
    let touching = [Splice::replace(4..7, "ew"), Splice::delete(2..4), Splice::insert(2, "N")];
    assert_eq!(file.apply(&touching).unwrap().text(), CHOMP.replacen("Chomp", "New", 1));

    let dash = CHOMP.find('—').unwrap();
    for wrong in [3..5, dash..dash + 1, CHOMP.len()..CHOMP.len() + 1] {
        let splices = [Splice::delete(2..4), Splice::delete(wrong.clone())];
        assert_eq!(file.apply(&splices).err(), Some(SpliceError::Range(wrong)));
    }
}

#[test]
fn new_lines_end_as_the_files_own_do() {
    let edits = [set("lesson", "One.\n\nTwo."), set("step.1", "Go.")];
    let card = "# Tag\n\n## Its blocks\n";
    for end in ["\r\n", "\r"] {
        let expected = edited(card, &edits).replace('\n', end);
        assert_eq!(edited(&card.replace('\n', end), &edits), expected);
    }
}

#[test]
fn gameplay_text_is_replaced_in_both_copies() {
    let with = |text| edited(&design("v0.26.0-empty"), &[set("gameplay", text)]);
    assert_replaces(&with("Hop."), &[set("gameplay", "Skip.")], &[("Hop.", "Skip."); 2]);

    let mixed = with("Hop.\nSkip.").replace("Hop.\n", "Hop.\r\n");
    assert_eq!(edited(&mixed, &[set("gameplay", "Hop.\nSkip.")]), mixed);
    assert_eq!(edited(CHOMP, &[Edit::delete("gameplay").unwrap()]), CHOMP);
}

#[test]
fn a_value_that_is_there_already_keeps_its_wrapping() {
    let card = CHOMP.replace("- a pencil", "- a\n  pencil").replace(": 5 min", ": 5\n  min");
    assert_eq!(edited(&card, &[set("equipment.2", "a pencil"), set("time", "5 min")]), card);
}

#[test]
fn an_empty_value_is_filled_one_space_after_its_label() {
    for empty in ["- Time:", "- Time: "] {
        let after = edited(&CHOMP.replace("- Time: 5 min", empty), &[set("time", "5 min")]);
        assert_eq!(after.replace(" \n", "\n"), CHOMP);
    }
    let card = CHOMP.replace("- Theme: abstract", "- Theme:");
    assert_eq!(edited(&card, &[add("abstract")]), CHOMP);
    assert!(edited(&card, &[add("sedated")]).contains("- Theme:\n"));
}

#[test]
fn a_derived_row_is_left_alone_unless_its_part_of_the_state_changes() {
    let reworded = design("v0.14.0-gameplay").replace(": a run or sequence", ": a run, we think");
    assert!(edited(&reworded, &[add("silly")]).contains("- set collection: a run, we think\n"));
    let dropped = design("v0.14.0-gameplay").replace("- Feelings: fast\n", "");
    assert!(!edited(&dropped, &[add("silly")]).contains("- Feelings:"));
}

#[test]
fn tag_rows_come_in_the_apps_order() {
    let blocks = [add("bidding"), add("absurd"), add("silly")];
    let canvas = edited(&design("v0.26.0-empty"), &blocks);
    let all = set("gameplay", "@absurd @bidding @silly");
    let rows = "box:\n\n- Feelings: silly\n- Core mechanic: bidding\n- Theme: absurd\n\n";
    for before in ["None.", "@silly", "@bidding", "@absurd"] {
        let after = edited(&canvas, &[set("gameplay", before), all.clone()]);
        assert!(after.contains(rows), "{after}");
    }
    assert!(!edited(&canvas, &[all, set("gameplay", "None.")]).contains("Tagged"));
}

#[test]
fn an_answer_can_be_taken_away_alone() {
    let design = design("v0.3.0-answers");
    for (key, value) in
        [("answer.push-your-luck.resolution", "cards"), ("answer.drafting.format", "open")]
    {
        let delete = Edit::delete(key).unwrap();
        assert_eq!(edited(&design, &[set(key, value), delete.clone()]), design);
        assert_eq!(edited(&design, &[delete]), design);
    }
    assert!(refusal(&design, Edit::delete("answer.drafting.x").unwrap()).contains("no question"));
}

#[test]
fn an_unknown_feeling_stays_until_it_is_removed_by_name() {
    let known = design("v0.14.0-gameplay");
    let odd = known.replacen("- fast\n", "- fast\n- giddy\n", 1);
    let odd = odd.replacen("\"fast\"]", "\"fast\",\"giddy\"]", 1);
    assert_eq!(edited(&odd, &[add("silly"), remove("silly")]), odd);
    assert_eq!(edited(&odd, &[Edit::RemoveUnknown("Giddy".into())]), known);
}

#[test]
fn a_locked_canvas_in_a_card_refuses_every_edit_to_it() {
    let card = CHOMP.replace("\"locked\": false", "\"locked\": true");
    for edit in [add("silly"), set("gameplay", "Hop."), set("answer.bidding.currency", "money")] {
        assert!(refusal(&card, edit).contains("locked"));
    }
}

#[test]
fn formatting_joins_wrapped_prose_but_keeps_lists_and_quotes() {
    let card = format!("{CHOMP}\n");
    assert_eq!(formatted(&card.replace("from the start", "from\nthe start")), card);
    for lesson in ["> One\nmore", "One:\n> two", "One:\n1. two", "One\n- two"] {
        let card = card.replace("Somebody", lesson);
        assert_eq!(formatted(&card), card);
    }
}

#[test]
fn a_changed_rule_is_paired_with_the_rule_that_it_replaces() {
    let wins = CHOMP.replace("poisoned square loses", "poisoned square wins");
    let with_match = wins.replace("Try a 2 by 6 bar as well.", "Play best of three games.");
    let changes = edit::diff(&parse(CHOMP), &parse(with_match));
    let rules: Vec<_> = changes.iter().filter(|change| change.topic == "rules").collect();
    let ending = rules.iter().find(|change| change.before.iter().any(|it| it.contains("loses")));
    assert!(ending.unwrap().after.as_ref().unwrap().contains("poison"), "{rules:#?}");
}

/// Each change as `topic|before|after`, with a `*` for one in the saved state alone.
fn changes(a: &str, b: &str) -> Vec<String> {
    let line = |change: edit::Change| {
        let [old, new] = [change.before, change.after].map(Option::unwrap_or_default);
        format!("{}{}|{old}|{new}", change.topic, if change.state_only { "*" } else { "" })
    };
    edit::diff(&parse(a), &parse(b)).into_iter().map(line).collect()
}

#[test]
fn a_difference_is_found_in_every_topic() {
    let after = |text: &str, edits: &[Edit]| changes(text, &edited(text, edits));
    assert_eq!(after(CHOMP, &[set("title", "Bite")]), ["title|Chomp — mind the corner|Bite"]);
    assert_eq!(after(CHOMP, &[set("gameplay", "Hop.")]), ["gameplay||Hop."]);
    assert_eq!(
        after(CHOMP, &[set("size", "4x7")])[0].split('|').collect::<Vec<_>>()[..2],
        ["rules", &Size::new(5, 6).to_string()]
    );
    assert_eq!(after(CHOMP, &[set("step.3", "Sing.")])[0], "rules|playable|not playable");

    let answers = design("v0.3.0-answers");
    assert_eq!(after(&answers, &[set("answer.drafting.format", "open")]), ["answers||open market"]);
    let shells = design("v0.14.0-gameplay");
    assert_eq!(
        after(&shells, &[remove("careful"), add("silly")]),
        ["feelings||silly", "feelings|careful|"]
    );
    assert_eq!(changes(&shells, &shells.replace("- careful\n", "")), ["feelings|careful|"]);
    assert!(changes(CHOMP, &shells).iter().all(|change| !change.starts_with("rules")));

    let locked = design("v0.21.0-locked");
    let tested = changes(&design("v0.26.0-empty"), &locked);
    assert!(tested.iter().any(|change| change.starts_with("tests||it felt ")), "{tested:?}");
}

#[test]
fn a_title_cannot_turn_a_card_into_a_design() {
    let reason = refusal(
        "# Tag\n\n## Saved state\n\n```json\n{\"mechanics\":{}}\n```\n",
        set("title", "A board game designed in boardgameBuilder"),
    );
    assert!(reason.contains("another kind"), "{reason}");
}

#[test]
fn a_state_of_the_wrong_shape_is_replaced_only_if_it_holds_nothing() {
    let listed = "# Tag\n\n## Its blocks\n\n## Saved state\n\n```json\n[1]\n```\n";
    assert!(refusal(listed, add("bidding")).contains("not a JSON object"));
    for nothing in ["null", "[]"] {
        let card = listed.replace("[1]", &format!("{{\"mechanics\": {nothing}}}"));
        assert!(edited(&card, &[add("bidding")]).contains("[\"bidding\"]"), "{nothing}");
    }
}

#[test]
fn removing_an_unknown_block_leaves_the_other_unknown_ones() {
    let with = |names| CHOMP.replace(": take turns", &format!(": take turns; {names}"));
    assert_eq!(edited(&with("warp; hush"), &[Edit::RemoveUnknown("warp".into())]), with("hush"));
}

#[test]
fn neighbours_go_together_with_their_separators() {
    let card = CHOMP.replace(": take turns", ": sedated; sedated; take turns; sedated; sedated");
    assert_eq!(edited(&card, &[remove("sedated")]), CHOMP);
}

#[test]
fn a_section_goes_with_its_last_item_only_if_it_holds_nothing_else() {
    let card = "# Tag\n\n## How to play\n\n1. Go.\n";
    let sourced = format!("{card}\n## Where the rules are written down\n\n- A book\n");
    let delete = [Edit::delete("source.1").unwrap()];
    assert_eq!(edited(&sourced, &delete), card);
    assert_replaces(
        &format!("{sourced}\n<!-- ask Tuesday -->\n"),
        &delete,
        &[("\n\n- A book", "")],
    );
}

#[test]
fn a_card_without_blocks_has_no_placeholder() {
    let card = "# Tag\n\n## Its blocks\n\n- Theme: abstract\n";
    assert_eq!(edited(card, &[remove("abstract")]), "# Tag\n\n## Its blocks\n");
}

#[test]
fn merging_moves_a_block_to_its_own_group_once() {
    let merged = |mechanics: &str| {
        let state = format!("{{\"mechanics\":{{{mechanics}}}");
        let design = design("v0.26.0-empty").replace("{\"mechanics\":{}", &state);
        edit::merge(&parse(CHOMP), &parse(design)).unwrap().text().to_owned()
    };
    let home = r#""timing":["sedated"]"#;
    let away = r#""core-mechanic":["sedated","sedated"]"#;
    assert!(merged(home).contains(r#"{"timing": ["sedated"]}"#));
    assert_eq!(merged(away), merged(home));
    assert_eq!(merged(&format!("{away},{home}")), merged(home));
}

#[test]
fn merging_keeps_a_row_that_is_right_as_it_was_typed() {
    let card = CHOMP.replace("Theme: abstract", "Theme: ABSTRACT");
    let design = edited(&design("v0.26.0-empty"), &[add("abstract")]);
    assert!(edit::merge(&parse(card), &parse(design)).unwrap().text().contains("ABSTRACT"));
}

#[test]
fn unicode_line_breaks_and_stray_keys_are_refused() {
    for title in ["A\u{2028}B", "A\u{2029}B"] {
        assert!(refusal(CHOMP, set("title", title)).contains("control character"));
    }
    assert!(Edit::set("reply.bidding.currency", "money").is_err());
    assert!(Edit::shift("step", "1").unwrap_err().to_string().contains("`step.1`"));
}

#[test]
fn a_fix_to_the_blocks_keeps_an_unknown_one_beside_the_others() {
    let card = CHOMP.replace(": take turns", ": take turns; warp");
    let twice = card.replace(": take turns", ": take turns; take turns");
    assert_eq!(Checker::new().fix(&parse(twice)).unwrap().file.text(), card);
}

#[test]
fn a_new_state_goes_under_the_old_note_with_its_accents_unescaped() {
    let whole =
        edited(&design("v0.26.0-empty"), &[add("silly"), add("absurd"), set("gameplay", "Café.")]);
    let prose = whole.split_once("```json").unwrap().0;
    let fixed = Checker::new().fix(&parse(prose)).unwrap().file;
    assert_eq!(fixed.text().matches("reads this part back").count(), 1);
    assert!(fixed.text().contains("\"Café.\""));
}

#[test]
fn an_unknown_name_in_a_group_of_one_goes_only_when_it_is_replaced() {
    let card =
        CHOMP.replace("Theme: abstract", "Theme: baroque").replace("\"abstract\"", "\"baroque\"");
    assert_eq!(edited(&card, &[add("take-away")]).matches("baroque").count(), 2);
    assert_eq!(edited(&card, &[add("poetic")]).matches("baroque").count(), 0);
}
