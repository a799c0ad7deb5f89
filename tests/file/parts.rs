//! What each part of a file is read as.

use bgb::file::{Block, Field, GameFile, Kind, ReadError, SectionKind};

use crate::common::{parse, read};
use crate::samples::{CHOMP, corpus, files_in, fixtures};

fn steps(section: &str) -> Vec<String> {
    let file = parse(format!("# T\n\n## How to play\n\n{section}\n"));
    let step = |step: &bgb::file::Step| {
        format!("{}|{}", step.title.as_ref().map_or("", |title| title.as_str()), step.body.value)
    };
    file.steps().iter().map(step).collect()
}

#[test]
fn ranges_point_at_what_was_read() {
    let file = parse(CHOMP);
    let step = &file.steps()[2];
    let texts = [file.title(), file.field(Field::Players), file.version(), step.title.as_ref()];
    let at = texts.map(|text| &file.text()[text.unwrap().range.clone()]);
    assert_eq!(at, ["Chomp — mind the corner", "2 players", "0.14.4", "The end"]);
    let theme = &file.canvas().unwrap().blocks[3].blocks[0];
    assert_eq!(&file.text()[theme.text.range.clone()], "\"abstract\"");
    let location = file.locate(file.text().find("mind").unwrap());
    assert_eq!((location.line, location.column), (1, 11));
}

/// On files as the app writes them, a CommonMark parser finds the same headings.
fn assert_headings_match_commonmark(files: Vec<(String, String)>) {
    use pulldown_cmark::{Event, HeadingLevel, Parser, Tag};
    for (name, text) in files {
        let file = parse(&text);
        let in_gameplay = |at: &usize| file.gameplay().is_some_and(|text| text.range.contains(at));
        let headings = Parser::new(&text).into_offset_iter().filter_map(|(event, range)| {
            matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H2, .. }))
                .then_some(range.start)
        });
        let ours: Vec<_> = file.sections().iter().map(|section| section.range.start).collect();
        assert_eq!(ours, headings.filter(|at| !in_gameplay(at)).collect::<Vec<_>>(), "{name}");
        assert!(file.sections().iter().all(|section| section.kind.is_some()), "{name}");
        assert!(file.block_rows().iter().flat_map(|row| &row.blocks).all(|b| b.known.is_some()));
    }
}

#[test]
fn fixtures_are_understood_in_full() {
    assert_headings_match_commonmark(fixtures());
}

#[test]
#[ignore = "needs ../shared"]
fn the_corpus_is_understood_in_full() {
    assert_headings_match_commonmark(corpus());
    for (name, text) in files_in(&["../shared/corpus/templates/not-games"]) {
        assert_eq!(GameFile::parse(text.as_bytes()).err(), Some(ReadError::NotAGame), "{name}");
    }
}

#[test]
fn other_markdown_is_no_game() {
    for text in
        ["", "\0\0\0", "# Notes\n\n## Feedback\n\nFine.\n", "# API\n\n```json\n{\"a\": 1}\n```\n"]
    {
        assert_eq!(GameFile::parse(text.as_bytes()).err(), Some(ReadError::NotAGame), "{text:?}");
    }
    assert!(!parse("# Tag\n\n## How to play\n\n1. Run.\n").is_marked());
    assert!(parse("```json\n{\"mechanics\": {}}\n```").is_marked());
    assert_eq!(parse("```json\n{}\n```").kind(), Kind::Design);
}

#[test]
fn a_bold_start_is_a_title_only_if_it_stands_alone() {
    assert_eq!(
        steps("1. **Go.** Move.\n2. **Why?** So.\n3. **Go**: move\n4. **Go** Move"),
        ["Go|Move.", "Why?|So.", "Go|move", "Go|Move"]
    );
    assert_eq!(
        steps("1. **Never** take two.\n2. **Draw** 5 rows."),
        ["|**Never** take two.", "|**Draw** 5 rows."]
    );
    assert_eq!(
        steps("1. **Only a title.**\n2. **Open. Move."),
        ["Only a title|", "|**Open. Move."]
    );
}

#[test]
fn no_word_of_the_steps_is_dropped() {
    assert_eq!(
        steps(
            "First, read.\n\n1. **A.** One:\n   - two\n\n   Three.\n\nNever four.\n\n### Variant\n\nFive."
        ),
        ["|First, read.", "A|One: - two Three.", "|Never four.", "Variant|Five."]
    );
    assert_eq!(
        steps("1. Draw:\n```\n## x\n2. y\n```\n2. Go."),
        ["|Draw: ``` ## x 2. y ```", "|Go."]
    );
}

#[test]
fn what_is_unknown_is_kept() {
    let text = CHOMP
        .replace("- Time:", "- Ages: 6 up\n- Time:")
        .replace("- Theme: abstract", "- Theme: abstrakt\n- Mood: calm\n\nAsk first.\n")
        .replace("## Saved state", "## Notes\n\nOurs.\n\n## Saved state")
        .replace("\"tests\": {}", "\"tests\": {}, \"later\": [1e999, \"\\ud800\"]");
    let file = parse(&text);
    assert_eq!((file.header()[2].key, file.header()[2].label.as_str()), (None, "Ages"));
    let unknown =
        file.block_rows().iter().flat_map(|row| &row.blocks).filter(|b| b.known.is_none());
    assert_eq!(unknown.map(|name| name.text.as_str()).collect::<Vec<_>>(), ["abstrakt", "calm"]);
    assert_eq!(file.strays()[0].value, "Ask first.");
    assert_eq!(file.sections().iter().filter(|section| section.kind.is_none()).count(), 1);
    let later = file.json().unwrap().get("later").unwrap().as_array().unwrap();
    assert_eq!((later[0].as_f64(), later[1].as_str()), (Some(f64::INFINITY), Some("\u{fffd}")));
}

#[test]
fn a_shared_name_means_the_block_of_its_row() {
    let file = parse("## Its blocks\n- Core mechanic: negotiation\n- Kind of fun: Negotiation\n");
    assert_eq!(
        file.blocks().into_iter().map(Block::id).collect::<Vec<_>>(),
        ["negotiation", "fun-negotiation"]
    );
}

#[test]
fn gameplay_text_may_repeat_any_fixed_line() {
    let text = read("fixtures/designs/v0.14.0-gameplay.md");
    let copy = "## Saved state\n\n## Our game\n\n## How to play\n\n## Feedback";
    let text = (text.replacen("## Feedback", copy, 1))
        .replace("\\n## Feedback", &format!("\\n{copy}").replace('\n', "\\n"));
    for text in [text.replacen("Beachcombers", "Gulls", 1), text] {
        let file = parse(&text);
        assert!(file.gameplay().unwrap().value.ends_with("Ask about @bluffing."));
        assert_eq!((file.kind(), file.blocks().len()), (Kind::Design, 4));
        assert_eq!(
            (file.tag_rows().len(), file.feedback().len(), file.sections().len()),
            (3, 1, 6)
        );
    }
}

#[test]
fn the_state_is_found_in_a_damaged_fence() {
    for (old, new) in [
        ("}\n```", "}"),
        ("}\n```", "}```"),
        ("}\n```", "}\n  `````\n\nThanks!\n\n```json\n[1]\n```"),
        ("```json\n", "```\n"),
        ("```json\n", "``` json "),
        ("```json\n", ""),
        ("\n\n```json\n", " ```json\n"),
        ("## Saved state\n", ""),
        ("```json\n", "```json\nleft open\n\n```json\n"),
        ("## Saved state\n", "## Saved state\n\n## Notes\n"),
        ("a pencil", "a pencil\n\n```"),
    ] {
        let file = parse(CHOMP.replace(old, new));
        assert_eq!(file.state().unwrap().opener.is_some(), !(old == "```json\n" && new.is_empty()));
        assert_eq!(file.canvas().expect(new).known_blocks().len(), 5, "{new:?}");
        assert_eq!((file.blocks().len(), file.steps().len()), (5, 4), "{new:?}");
    }
}

#[test]
fn bad_json_leaves_the_prose_readable() {
    for (new, message, at) in [
        ("{},}", "trailing comma", "}\n```"),
        ("“x”}", "a curly quote stands where a straight one is needed", "“x”"),
        ("{}", "it ends too soon", "}\n```"),
    ] {
        let file = parse(CHOMP.replace("{}}", new));
        let error = file.state().unwrap().json.as_ref().unwrap_err();
        assert_eq!(error.message, message);
        assert!(file.text()[error.offset..].starts_with(at), "{new}");
        assert!(file.blocks().len() == 5 && file.section(SectionKind::State).is_some());
    }
}

#[test]
fn of_duplicate_keys_the_last_counts() {
    let file =
        parse("```json\n{\"mechanics\":{\"theme\":\"absurd\",\"them\\u0065\":\"poetic\"}}\n```");
    assert_eq!(file.canvas().unwrap().known_blocks(), [Block::from_id("poetic").unwrap()]);
}
