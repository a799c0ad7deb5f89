//! The sections of a saved design that hold text verbatim.

use rustc_hash::FxHashMap;

use super::Reader;
use super::lines::{self, Line, Shape, extent};
use crate::file::parts::fixed;
use crate::file::text::{fold, is_words, span, trim, with_line_feeds};
use crate::file::{Feedback, Group, Json, Kind, SectionKind, Text};

fn is_tagged_line(line: &Line) -> bool {
    is_words(line.words, fixed::TAGGED)
}

/// Whether the line would end the gameplay text, were it not part of it.
fn is_boundary(line: &Line) -> bool {
    matches!(line.shape, Shape::Heading(_, Some(_)) | Shape::Heading(2, _)) || is_tagged_line(line)
}

impl Reader<'_> {
    /// Reads the gameplay text, and says how many of the lines it takes up.
    ///
    /// It may repeat any fixed line. The state's copy tells how often it repeats each, which
    /// still holds after the prose was wrapped or reworded.
    pub(super) fn gameplay(&mut self, lines: &[Line]) -> usize {
        let narrative = self.json().and_then(|json| json.get("narrative")).and_then(Json::as_str);
        let mut repeats = FxHashMap::<String, usize>::default();
        for line in lines::scan(narrative.unwrap_or_default()).iter().filter(|l| is_boundary(l)) {
            *repeats.entry(fold(line.words)).or_default() += 1;
        }
        let mut ends_it = |line: &Line| {
            if let Some(left @ 1..) = repeats.get_mut(&fold(line.words)) {
                *left -= 1;
                return false;
            }
            match line.section() {
                Some((_, Some(Kind::Card))) => false,
                Some((kind, _)) => narrative.is_some() || kind > SectionKind::Gameplay,
                None => narrative.is_some() || is_tagged_line(line),
            }
        };
        let count = lines.iter().position(|line| is_boundary(line) && ends_it(line));
        let mut own = &lines[..count.unwrap_or(lines.len())];
        if let [before @ .., last] = own
            && is_words(last.words, fixed::STATE_NOTE)
            && !narrative.is_some_and(|text| text.contains(fixed::STATE_NOTE))
        {
            own = before;
        }
        self.parts.gameplay = self.verbatim(own);
        self.parts.gameplay_steps = self.steps(own);
        own.len()
    }

    /// Reads what follows the gameplay text.
    pub(super) fn tags(&mut self, lines: &[Line]) {
        match lines.split_first() {
            Some((first, rows)) if is_tagged_line(first) && self.parts.tagged.is_none() => {
                self.parts.tagged = Some(span(self.text, first.whole));
                self.rows(rows, Group::find, |parts| &mut parts.tags);
            }
            _ => self.stray(lines),
        }
    }

    pub(super) fn feedback(&mut self, lines: &[Line]) {
        for entry in lines.chunk_by(|_, next| !next.is_heading()) {
            let [heading @ Line { shape: Shape::Heading(..), .. }, narration @ ..] = entry else {
                self.stray(entry);
                continue;
            };
            let range = span(self.text, heading.whole);
            let nothing = || Text { range: range.end..range.end, value: String::new() };
            let narration = self.verbatim(narration).unwrap_or_else(nothing);
            self.parts.feedback.push(Feedback {
                range,
                heading: self.words(heading.words),
                narration,
            });
        }
    }

    fn verbatim(&self, lines: &[Line]) -> Option<Text> {
        let slice = trim(&self.text[extent(self.text, lines)?]);
        Some(Text { range: span(self.text, slice), value: with_line_feeds(slice) })
    }
}
