//! The rows that the app derives from the state when it saves a design.

use crate::file::{Canvas, Group, TestReport};

/// A row's label and value.
pub(crate) type Derived = (&'static str, String);

pub(crate) const FEELINGS_LABEL: &str = "Feelings";
pub(super) const FELT: &str = "it felt ";
pub(super) const MATCHED: &str = "matched what we wanted: ";
pub(super) const CHANGE: &str = "one thing we would change: ";

impl Canvas {
    /// *How our blocks work*.
    pub(crate) fn answer_rows(&self) -> Vec<Derived> {
        let by_block = self.answers.chunk_by(|a, b| a.block.text.value == b.block.text.value);
        by_block
            .filter_map(|answers| {
                let block = answers[0].block.known?;
                let labels = block.questions().filter_map(|question| {
                    let answer = answers.iter().find(|a| a.question.value == question.key())?;
                    question.label(&answer.value.value)
                });
                row(block.name(), labels, ", ")
            })
            .collect()
    }

    /// The rows under `Tagged, by box:`.
    pub(crate) fn tag_rows(&self) -> Vec<Derived> {
        let Some(narrative) = &self.narrative else { return Vec::new() };
        let is_tagged = |name: &&str| narrative.value.contains(&format!("@{name}"));
        let feelings = self.known_feelings().into_iter().map(|feeling| feeling.name());
        let blocks = self.known_blocks();
        let groups = Group::all().filter_map(|group| {
            let own = blocks.iter().filter(|block| block.group() == group);
            row(group.tag_label(), own.map(|block| block.name()).filter(is_tagged), "; ")
        });
        row(FEELINGS_LABEL, feelings.filter(is_tagged), "; ").into_iter().chain(groups).collect()
    }

    /// *What we tested*.
    pub(crate) fn test_rows(&self) -> Vec<Derived> {
        let row = |report: &TestReport| Some((report.test.known?.name(), report.summary()));
        self.tests.iter().filter_map(row).collect()
    }
}

impl TestReport {
    /// What the app prints after the test's title.
    pub(crate) fn summary(&self) -> String {
        let words: Vec<&str> = self.feelings.iter().map(|word| word.as_str()).collect();
        let parts = [
            (FELT, words.join(", ")),
            (MATCHED, self.matched.clone().unwrap_or_default().value),
            (CHANGE, self.note.clone().unwrap_or_default().value),
        ];
        let filled = parts.iter().filter(|part| !part.1.is_empty());
        filled.map(|(lead, value)| format!("{lead}{value}")).collect::<Vec<_>>().join("; ")
    }
}

fn row<'a>(
    label: &'static str,
    values: impl Iterator<Item = &'a str>,
    separator: &str,
) -> Option<Derived> {
    let values: Vec<&str> = values.collect();
    (!values.is_empty()).then(|| (label, values.join(separator)))
}
