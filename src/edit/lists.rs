//! Edits to a card's equipment, steps, questions and sources.

use std::ops::Range;

use super::{List, Result, prose, read_back, refuse, values};
use crate::file::parts::bold_title;
use crate::file::read::{marker, split_title};
use crate::file::text::{one_line, trim};
use crate::file::write::list::Slot;
use crate::file::{GameFile, Item, SectionKind, Splice, Step, Text};

impl List {
    pub(super) const ALL: [List; 4] =
        [List::Equipment, List::Steps, List::Questions, List::Sources];

    /// What one item is called, in a key and in a message.
    pub(super) fn noun(self) -> &'static str {
        match self {
            List::Equipment => "equipment",
            List::Steps => "step",
            List::Questions => "question",
            List::Sources => "source",
        }
    }

    fn section(self) -> SectionKind {
        match self {
            List::Equipment => SectionKind::Equipment,
            List::Steps => SectionKind::Steps,
            List::Questions => SectionKind::Questions,
            List::Sources => SectionKind::Sources,
        }
    }
}

/// A step, or an item of another list, which has neither a number nor a title.
#[derive(Clone)]
struct Entry<'a> {
    range: Range<usize>,
    number: Option<&'a Text>,
    title: Option<&'a Text>,
    body: &'a Text,
}

impl<'a> Entry<'a> {
    fn step(step: &'a Step) -> Entry<'a> {
        let (number, title) = (step.number.as_ref(), step.title.as_ref());
        Entry { range: step.range.clone(), number, title, body: &step.body }
    }

    fn item(item: &'a Item) -> Entry<'a> {
        Entry { range: item.range.clone(), number: None, title: None, body: &item.text }
    }
}

/// What an entry says: its title as the app would write it, and its body.
type Words = (Option<String>, String);

fn words(title: Option<&str>, body: &str) -> Words {
    (title.map(|title| bold_title(&one_line(title), "")), one_line(body))
}

pub(super) struct Items<'a> {
    file: &'a GameFile,
    list: List,
    entries: Vec<Entry<'a>>,
}

impl<'a> Items<'a> {
    pub fn of(file: &'a GameFile, list: List) -> Items<'a> {
        let entries = match list {
            List::Equipment => file.equipment().iter().map(Entry::item).collect(),
            List::Steps => file.counted_steps().map(Entry::step).collect(),
            List::Questions => file.questions().iter().map(Entry::item).collect(),
            List::Sources => file.sources().iter().map(Entry::item).collect(),
        };
        Items { file, list, entries }
    }

    pub fn set(&self, place: usize, text: &str) -> Result<GameFile> {
        if place == self.entries.len() + 1 {
            return self.insert(None, text);
        }
        let index = self.index(place, self.entries.len())?;
        let (body, text) = (self.entries[index].body, values::line(&self.name(place), text)?);
        if body.value == text {
            return Ok(self.file.clone());
        }
        let mut expected = self.words();
        expected[index].1 = one_line(&text);
        self.finish(place, &[prose::replace(self.file, body.range.clone(), &text)], &expected)
    }

    pub fn retitle(&self, place: usize, title: &str) -> Result<GameFile> {
        let index = self.index(place, self.entries.len())?;
        let entry = &self.entries[index];
        let what = format!("the title of step {place}");
        let title = (!trim(title).is_empty()).then(|| values::line(&what, title)).transpose()?;
        if title.as_ref().is_some_and(|title| title.contains("**")) {
            return refuse(format!("{what} cannot hold `**`, which would end it"));
        }
        let mut expected = self.words();
        let old =
            std::mem::replace(&mut expected[index], words(title.as_deref(), &entry.body.value));
        if old == expected[index] {
            return Ok(self.file.clone());
        }
        let start = entry.range.start + marker(self.source(entry)).len();
        let space = if entry.body.value.is_empty() { "" } else { " " };
        let title = title.map(|title| bold_title(&title, self.bold()) + space).unwrap_or_default();
        self.finish(place, &[Splice::replace(start..entry.body.range.start, title)], &expected)
    }

    pub fn insert(&self, place: Option<usize>, text: &str) -> Result<GameFile> {
        let place = place.unwrap_or(self.entries.len() + 1);
        let index = self.index(place, self.entries.len() + 1)?;
        let text = values::line(&self.name(place), text)?;
        let titled = split_title(&text).filter(|_| self.list == List::Steps);
        let (title, body) =
            titled.map_or((None, &*text), |(title, body)| (Some(title), trim(body)));
        let content = title.map(|title| bold_title(title, self.bold()) + " ").unwrap_or_default();
        let line = format!("{}{content}{body}", self.new_marker());

        let (mut plan, mut expected) = (self.plan(), self.words());
        plan.insert(index, Slot::New(line.trim_end().to_owned()));
        expected.insert(index, words(title, body));
        self.finish(place, &self.rearrange(plan), &expected)
    }

    pub fn remove(&self, place: usize) -> Result<GameFile> {
        let index = self.index(place, self.entries.len())?;
        let (mut plan, mut expected) = (self.plan(), self.words());
        plan.remove(index);
        expected.remove(index);
        self.finish(place, &self.rearrange(plan), &expected)
    }

    pub fn shift(&self, place: usize, to: usize) -> Result<GameFile> {
        let count = self.entries.len();
        let (from, to) = (self.index(place, count)?, self.index(to, count)?);
        let (mut plan, mut expected) = (self.plan(), self.words());
        plan.remove(from);
        plan.insert(to, Slot::New(self.source(&self.entries[from]).to_owned()));
        let moved = expected.remove(from);
        expected.insert(to, moved);
        self.finish(place, &self.rearrange(plan), &expected)
    }

    /// Splices that carry out a plan, and number the steps as they then stand.
    fn rearrange(&self, mut plan: Vec<Slot>) -> Vec<Splice> {
        let mut splices = Vec::new();
        for (slot, right) in plan.iter_mut().zip((1..).map(|place: usize| place.to_string())) {
            match slot {
                Slot::Keep(index) => {
                    let wrong = self.entries[*index].number.filter(|number| number.value != right);
                    splices
                        .extend(wrong.map(|number| Splice::replace(number.range.clone(), right)));
                }
                Slot::New(line) => {
                    let marker = marker(line);
                    let is_digit = |c: char| c.is_ascii_digit();
                    if let (Some(first), Some(last)) =
                        (marker.find(is_digit), marker.rfind(is_digit))
                    {
                        line.replace_range(first..=last, &right);
                    }
                }
            }
        }
        splices.extend(self.file.change_list(self.list.section(), &self.ranges(), plan));
        splices
    }

    fn finish(&self, place: usize, splices: &[Splice], expected: &[Words]) -> Result<GameFile> {
        let after = self.file.apply(splices)?;
        read_back(&self.name(place), Items::of(&after, self.list).words() == expected)?;
        Ok(after)
    }

    /// The index of a place, which may be at most `last`.
    fn index(&self, place: usize, last: usize) -> Result<usize> {
        if (1..=last).contains(&place) {
            return Ok(place - 1);
        }
        let (name, count) = (self.name(place), self.entries.len());
        refuse(format!("there is no {name}: the card has {count}, counted from 1"))
    }

    fn name(&self, place: usize) -> String {
        format!("{} {place}", self.list.noun())
    }

    fn words(&self) -> Vec<Words> {
        let words = |entry: &Entry| words(entry.title.map(Text::as_str), &entry.body.value);
        self.entries.iter().map(words).collect()
    }

    fn plan(&self) -> Vec<Slot> {
        (0..self.entries.len()).map(Slot::Keep).collect()
    }

    fn ranges(&self) -> Vec<Range<usize>> {
        self.entries.iter().map(|entry| entry.range.clone()).collect()
    }

    fn source(&self, entry: &Entry) -> &'a str {
        &self.file.text()[entry.range.clone()]
    }

    fn new_marker(&self) -> &'a str {
        if self.entries.is_empty() && self.list == List::Steps {
            "1. "
        } else {
            self.file.bullet(&self.ranges())
        }
    }

    fn bold(&self) -> &'static str {
        let title = self.entries.iter().find_map(|entry| entry.title);
        let underscored = |title: &Text| self.file.text()[..title.range.start].ends_with("__");
        if title.is_some_and(underscored) { "__" } else { "**" }
    }
}
