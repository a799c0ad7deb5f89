//! Random edits of clean and oddly saved files, judged against a plain model.

use std::ops::Range;

use bgb::check::app;
use bgb::edit::{self, Edit, List};
use bgb::file::{Block, Feeling, Field, GameFile, Item, Kind, SectionKind, Text};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::common::parse;
use crate::samples::{LAYOUTS, STORINGS, WORDINGS, damaged, fixtures};

const LISTS: [List; 4] = [List::Equipment, List::Steps, List::Questions, List::Sources];
const PLAIN: [&str; 3] = ["Plain words.", "Caf\u{e9}: \"a\" \\ b; c.", "Ask @tense of @bidding."];
const AWKWARD: [&str; 12] = [
    "\n",
    "\n\n## Its blocks\n",
    "## ",
    "**",
    "```json",
    "```json\n",
    "\n- Time: ",
    "\r",
    "川",
    "<!--",
    "\n1. ",
    "word",
];

/// What a file says, as plain values.
#[derive(Clone, Debug, PartialEq)]
struct Model {
    /// The title, the Time row, the introduction, the lesson and the gameplay text.
    texts: [String; 5],
    lists: [Vec<String>; 4],
    blocks: Vec<Block>,
    feelings: Vec<Feeling>,
}

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Model {
    fn of(file: &GameFile) -> Model {
        let narrative = file.canvas().and_then(|canvas| canvas.narrative);
        let gameplay = if file.kind() == Kind::Card { narrative.as_ref() } else { file.gameplay() };
        let texts =
            [file.title(), file.field(Field::Time), file.introduction(), file.lesson(), gameplay];
        let items = |items: &[Item]| items.iter().map(|item| item.text.value.clone()).collect();
        let steps = file.steps().iter().map(|step| step.body.value.clone()).collect();
        let mut model = Model {
            texts: texts.map(|text| words(text.map_or("", Text::as_str))),
            lists: [items(file.equipment()), steps, items(file.questions()), items(file.sources())],
            blocks: file.blocks(),
            feelings: file.feelings(),
        };
        model.blocks.sort();
        model
    }

    fn list(&mut self, list: List) -> &mut Vec<String> {
        &mut self.lists[LISTS.iter().position(|&other| other == list).unwrap()]
    }

    fn make(&mut self, edit: &Edit) {
        match edit {
            Edit::AddBlock(block) => {
                let group = block.group();
                self.blocks.retain(|b| b != block && (group.holds_several() || b.group() != group));
                self.blocks.push(*block);
                self.blocks.sort();
            }
            Edit::RemoveBlock(block) => self.blocks.retain(|other| other != block),
            Edit::AddFeeling(new) if !self.feelings.contains(new) => self.feelings.push(*new),
            Edit::RemoveFeeling(feeling) => self.feelings.retain(|other| other != feeling),
            Edit::Title(text) => self.texts[0] = words(text),
            Edit::Field(_, text) => self.texts[1] = words(text.as_deref().unwrap_or_default()),
            Edit::Introduction(text) => self.texts[2] = words(text),
            Edit::Lesson(text) => self.texts[3] = words(text),
            Edit::Gameplay(text) => self.texts[4] = words(text),
            Edit::SetItem(list, place, text) => match self.list(*list).get_mut(place - 1) {
                Some(item) => *item = words(text),
                None => self.list(*list).push(words(text)),
            },
            Edit::InsertItem(list, Some(place), text) => {
                self.list(*list).insert(place - 1, words(text))
            }
            Edit::RemoveItem(list, place) => _ = self.list(*list).remove(place - 1),
            Edit::MoveItem(list, from, to) => {
                let item = self.list(*list).remove(from - 1);
                self.list(*list).insert(to - 1, item);
            }
            _ => {}
        }
    }
}

fn file() -> impl Strategy<Value = Vec<u8>> {
    let typings: Vec<_> = LAYOUTS.iter().chain(WORDINGS).map(|typing| typing.apply).collect();
    let storings: Vec<_> = STORINGS.iter().map(|storing| storing.apply).collect();
    let storing = prop_oneof![Just(storings[0]), select(storings)];
    (select(fixtures()), select(typings), storing)
        .prop_filter_map("cannot be stored", |((_, text), typed, stored)| stored(&typed(&text)))
}

fn edit() -> impl Strategy<Value = Edit> {
    let present: Vec<Block> =
        fixtures().iter().flat_map(|(_, text)| parse(text).blocks()).collect();
    let block = prop_oneof![select(present), select(Block::all().collect::<Vec<_>>())];
    let feeling = select(Feeling::all().collect::<Vec<_>>());
    let text = prop_oneof![
        select(&PLAIN).prop_map(str::to_owned),
        prop::collection::vec(select(&AWKWARD), 1..4).prop_map(|scraps| scraps.concat()),
    ];
    (0..16, block, feeling, text, select(&LISTS), 1..4usize, 1..4usize).prop_map(
        |(kind, block, feeling, text, list, place, other)| match kind {
            0 | 1 => Edit::AddBlock(block),
            2 => Edit::RemoveBlock(block),
            3 => Edit::AddFeeling(feeling),
            4 => Edit::RemoveFeeling(feeling),
            5 => Edit::Title(text),
            6 => Edit::Field(Field::Time, (place > 1).then_some(text)),
            7 => Edit::Introduction(text),
            8 => Edit::Lesson(text),
            9 => Edit::Gameplay(text),
            10 => Edit::SetItem(list, place, text),
            11 => Edit::InsertItem(list, Some(place), text),
            12 => Edit::RemoveItem(list, place),
            13 => Edit::MoveItem(list, place, other),
            14 => Edit::StepTitle(place, text),
            _ => Edit::delete("gameplay").unwrap(),
        },
    )
}

/// The text of each part that the edit has no business with.
fn untouched<'a>(file: &'a GameFile, edit: &Edit) -> Vec<&'a str> {
    use SectionKind::*;
    let touched: &[SectionKind] = match edit {
        Edit::AddBlock(_) | Edit::RemoveBlock(_) => &[Blocks, Answers, Gameplay, State],
        Edit::AddFeeling(_) | Edit::RemoveFeeling(_) => &[Feelings, Gameplay, State],
        Edit::Gameplay(_) => &[Gameplay, State],
        Edit::Lesson(_) => &[Lesson],
        Edit::StepTitle(..) => &[Steps],
        Edit::SetItem(list, ..)
        | Edit::InsertItem(list, ..)
        | Edit::RemoveItem(list, _)
        | Edit::MoveItem(list, ..) => {
            &[[Equipment, Steps, Questions, Sources][LISTS.iter().position(|l| l == list).unwrap()]]
        }
        _ => &[],
    };
    let head = (!touched.is_empty()).then(|| 0..file.sections()[0].range.start);
    let sections =
        file.sections().iter().filter(|section| !touched.contains(&section.kind.unwrap()));
    let ranges = head.into_iter().chain(sections.map(|section| section.range.clone()));
    let ending = file.text().trim_end_matches(['\r', '\n']).len()..file.text().len();
    ranges.chain([ending]).map(|range: Range<usize>| &file.text()[range]).collect()
}

/// Whether there is a reason to refuse the edit, whatever the file's layout.
fn may_be_refused(file: &GameFile, edit: &Edit, reason: &str) -> bool {
    let has_plain_text =
        PLAIN.iter().any(|text| format!("{edit:?}").contains(&format!("{text:?}")));
    let has_text = format!("{edit:?}").contains('"');
    (has_text && !has_plain_text)
        || reason.starts_with("there is no")
        || (file.kind() == Kind::Design && reason.contains("no place for"))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::with_cases(300) })]

    #[test]
    fn edits_read_back_and_change_nothing_else(bytes in file(), edits in prop::collection::vec(edit(), 1..8)) {
        let mut file = parse(bytes);
        for edit in &edits {
            let after = match edit::force(&file, std::slice::from_ref(edit)) {
                Ok(after) => parse(after.to_bytes()),
                Err(error) => {
                    prop_assert!(may_be_refused(&file, edit, &error.to_string()), "{edit:?}: {error}");
                    continue;
                }
            };
            let mut expected = Model::of(&file);
            expected.make(edit);
            prop_assert_eq!(&Model::of(&after), &expected, "{:?}", edit);
            prop_assert_eq!(untouched(&after, edit), untouched(&file, edit), "{:?}", edit);
            prop_assert_eq!(after.has_bom(), file.has_bom());
            prop_assert!(after.encoding() == file.encoding() || after.text().is_ascii() || file.text().is_ascii());
            if app::open(&file.to_bytes()).is_ok() {
                let mut opened = app::open(&after.to_bytes()).unwrap();
                opened.blocks.sort();
                prop_assert_eq!((opened.blocks, opened.feelings), (expected.blocks, expected.feelings));
            }
            file = after;
        }
    }

    #[test]
    fn a_damaged_file_is_edited_as_asked_or_not_at_all(bytes in damaged(), edit in edit()) {
        let Ok(file) = GameFile::parse(&bytes) else { return Ok(()) };
        match edit::force(&file, std::slice::from_ref(&edit)) {
            Ok(after) => {
                prop_assert!(app::open(&after.to_bytes()).is_ok() || app::open(&bytes).is_err());
                let (mut expected, actual) = (Model::of(&file), Model::of(&after));
                // Loose paragraphs among the steps are not counted by an edit.
                prop_assume!(file.steps().iter().all(|step| step.number.is_some()));
                expected.make(&edit);
                prop_assert_eq!((actual.texts, actual.lists), (expected.texts, expected.lists));
                prop_assert_eq!(actual.blocks, expected.blocks);
            }
            Err(error) => prop_assert!(!error.to_string().contains("overlaps"), "{error}"),
        }
    }
}
