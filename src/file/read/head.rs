//! What comes before the first section: the title, the header rows and the introduction.

use super::Reader;
use super::lines::{Line, Shape, extent};
use super::lists::split_label;
use crate::file::parts::fixed;
use crate::file::text::{after_words, fold, is_space, is_words, one_line, span, trim};
use crate::file::{Field, Item, Kind, Saved};

/// The version that a `Made with …` line names, and what follows it.
pub(super) fn version(line: &str) -> Option<(&str, &str)> {
    let rest = trim(after_words(line, fixed::MADE_WITH)?);
    let (version, rest) = rest.split_at(rest.find(is_space).unwrap_or(rest.len()));
    Some((version.trim_end_matches('.'), rest))
}

/// How many lines of front matter the file starts with.
fn front_matter(lines: &[Line]) -> usize {
    let Some(opener @ ("---" | "+++")) = lines.first().map(Line::trimmed) else { return 0 };
    let mut inside = lines[1..].iter().take_while(|line| line.section().is_none());
    inside.position(|line| [opener, "..."].contains(&line.trimmed())).map_or(0, |last| last + 2)
}

impl<'a> Reader<'a> {
    /// Reads the title, and says where the lines below it start.
    pub(super) fn title(&mut self, lines: &[Line]) -> usize {
        let start = front_matter(lines);
        let is_top = |line: &Line| matches!(line.shape, Shape::Heading(1, _));
        let head =
            lines[start..].iter().take_while(|line| line.section().is_none() || is_top(line));
        let of_design = head.clone().position(|line| is_words(line.words, fixed::DESIGN_TITLE));
        self.parts.is_marked |= of_design.is_some();
        // Of several, as under "# Homework 3", the title is the one just above the header rows.
        let mut pairs = head.clone().zip(head.clone().skip(1));
        let above_rows = pairs.position(|(line, next)| is_top(line) && field(next).is_some());
        let found =
            of_design.or(above_rows).or_else(|| head.clone().position(is_top)).or_else(|| {
                // A title of another level, or one that lost its hash, is still the first line.
                let mut head = head.clone();
                let (first, second) = (head.next()?, head.next());
                let is_bare = first.shape == Shape::Plain && field(first).is_none();
                (first.is_heading() || (is_bare && second.and_then(field).is_some())).then_some(0)
            });
        let above = start + found.unwrap_or(0);
        self.parts.preamble = extent(self.text, &lines[..above]);
        self.parts.title = found.map(|_| Item {
            range: span(self.text, lines[above].whole),
            text: self.words(lines[above].words),
        });
        above + usize::from(found.is_some())
    }

    pub(super) fn head(&mut self, lines: &[Line<'a>]) {
        if self.parts.kind == Kind::Design {
            let first = lines.iter().position(|line| after_words(line.words, "Saved").is_some());
            let saved = first.and_then(|first| Some(first..first + self.saved(&lines[first..])?));
            let saved = saved.unwrap_or_default();
            self.parts.introduction =
                self.prose(&[&lines[..saved.start], &lines[saved.end..]].concat());
            return;
        }
        let made_with = lines.iter().position(|line| version(line.words).is_some());
        let mut introduction = Vec::new();
        let mut index = 0;
        while let Some(line) = lines.get(index) {
            let rest = &lines[index..];
            let above_made_with = made_with.is_some_and(|at| index < at);
            let in_header = introduction.is_empty() && (above_made_with || made_with.is_none());
            let is_row = match field(line) {
                Some(_) => line.is_item() || in_header,
                None => line.is_item() && in_header && split_label(line.words).is_some(),
            };
            index += if made_with == Some(index) {
                self.made_with(rest)
            } else if is_row {
                self.header_row(rest, above_made_with)
            } else {
                introduction.extend(Some(*line).filter(|line| line.shape != Shape::Silent));
                1
            };
        }
        self.parts.introduction = self.prose(&introduction);
    }

    /// Reads a row, and says how many lines it takes up.
    fn header_row(&mut self, lines: &[Line<'a>], above_made_with: bool) -> usize {
        let wraps = |line: &&Line| {
            let is_new = line.after_blank || field(line).is_some() || version(line.words).is_some();
            line.shape == Shape::Plain
                && !is_new
                && (above_made_with || line.indent() > lines[0].indent())
        };
        let count = 1 + lines[1..].iter().take_while(wraps).count();
        let row = self.row(&lines[..count], Field::find);
        self.parts.header.extend(row);
        count
    }

    /// Reads the `Made with …` line, and says how many lines it was wrapped to.
    fn made_with(&mut self, lines: &[Line]) -> usize {
        let is_cut = is_words(lines[0].words, fixed::MADE_WITH)
            && lines.get(1).is_some_and(|next| next.words.starts_with(char::is_numeric));
        let mut count = 1 + usize::from(is_cut);
        let Some((version, rest)) = version(self.content(&lines[..count])) else { return 1 };
        if !fixed::AFTER_VERSION.eq_ignore_ascii_case(trim(rest)) {
            let whole = fold(fixed::AFTER_VERSION);
            let mut so_far = rest.to_owned();
            for line in &lines[count..] {
                so_far = fold(&format!("{so_far} {}", line.trimmed()));
                if !whole.starts_with(&so_far) {
                    break;
                }
                count += 1;
            }
        }
        let range = extent(self.text, &lines[..count]).unwrap_or_default();
        self.parts.made_with = Some(Item { range, text: self.words(version) });
        count
    }

    /// Reads the `Saved …` line, and says how many lines it was wrapped to.
    fn saved(&mut self, lines: &[Line]) -> Option<usize> {
        const MOST_LINES: usize = 6;

        (1..=lines.len().min(MOST_LINES)).find(|&count| {
            let range = extent(self.text, &lines[..count]).unwrap_or_default();
            let line = one_line(&self.text[range.clone()]);
            self.parts.saved = (line.strip_prefix("Saved "))
                .and_then(|rest| rest.strip_suffix(" and choose Open game."))
                .and_then(|rest| rest.split_once(". To carry on, open "))
                .map(|(date, origin)| Saved { range, date: date.into(), origin: origin.into() });
            self.parts.saved.is_some()
        })
    }
}

fn field(line: &Line) -> Option<Field> {
    split_label(line.words).and_then(|(label, _)| Field::find(label))
}
