//! Lists of items, and of `Label: value` rows.

use super::Reader;
use super::lines::{Line, Shape, extent};
use crate::file::parts::Parts;
use crate::file::text::{is_space, span, trim};
use crate::file::{Block, BlockRow, Feeling, FeelingRow, Group, Item, Name, Row};

/// Splits `Label: value`, where the label may be bold.
pub(super) fn split_label(row: &str) -> Option<(&str, &str)> {
    let (label, value) = row.split_once(':')?;
    let bold = ["**", "__"].into_iter().find(|bold| label.starts_with(bold));
    let value = bold.and_then(|bold| value.strip_prefix(bold)).unwrap_or(value);
    Some((trim(label.trim_matches(['*', '_'])), value))
}

/// The lines of each item. An item goes on over wrapped lines, unless one `starts_anew`.
fn entries<'l, 'a>(
    lines: &'l [Line<'a>],
    starts_anew: impl Fn(&Line) -> bool,
) -> impl Iterator<Item = &'l [Line<'a>]> {
    let mut rest = lines;
    std::iter::from_fn(move || {
        rest = &rest[rest.iter().position(|line| line.shape != Shape::Silent)?..];
        let (first, indent) = (rest[0], rest[0].indent());
        let bulleted = first.shape == Shape::Bullet;
        let wraps = |line: &&Line| match line.shape {
            Shape::Plain if line.after_blank => first.is_item() && line.indent() > indent,
            Shape::Plain => first.is_item() && !starts_anew(line),
            // A wrapped line may happen to start with a number and a full stop.
            Shape::Numbered => bulleted && !line.after_blank,
            _ => false,
        };
        let entry;
        (entry, rest) = rest.split_at(1 + rest[1..].iter().take_while(wraps).count());
        Some(entry)
    })
}

impl<'a> Reader<'a> {
    /// All that follows the bullet of an entry.
    pub(super) fn content(&self, entry: &[Line]) -> &'a str {
        let start = span(self.text, entry[0].words).start;
        let end = span(self.text, entry[entry.len() - 1].trimmed()).end;
        &self.text[start..end.max(start)]
    }

    fn item(&self, entry: &[Line]) -> Item {
        let range = extent(self.text, entry).unwrap_or_default();
        Item { range, text: self.words(self.content(entry)) }
    }

    pub(super) fn stray(&mut self, entry: &[Line]) {
        let stray = extent(self.text, entry).map(|range| self.words(&self.text[range]));
        self.parts.strays.extend(stray);
    }

    pub(super) fn items(&mut self, lines: &[Line], list: fn(&mut Parts) -> &mut Vec<Item>) {
        for entry in entries(lines, |_| false) {
            if entry[0].is_heading() || entry[0].shape == Shape::Fence {
                self.stray(entry);
            } else {
                let item = self.item(entry);
                list(&mut self.parts).push(item);
            }
        }
    }

    pub(super) fn feelings(&mut self, lines: &[Line]) {
        for entry in entries(lines, |line| Feeling::find(line.words).is_some()) {
            let Item { range, text } = self.item(entry);
            let known = Feeling::find(&text.value);
            if entry[0].is_item() || known.is_some() {
                self.parts.feelings.push(FeelingRow { range, feeling: Name { text, known } });
            } else {
                self.stray(entry);
            }
        }
    }

    /// A row needs a bullet or a known label.
    pub(super) fn row<K>(&self, entry: &[Line], find: fn(&str) -> Option<K>) -> Option<Row<K>> {
        let (label, value) = split_label(self.content(entry))?;
        let key = find(label);
        (key.is_some() || entry[0].is_item()).then(|| Row {
            range: extent(self.text, entry).unwrap_or_default(),
            label: self.words(label),
            key,
            value: self.words(value),
        })
    }

    fn read_rows<K>(&mut self, lines: &[Line], find: fn(&str) -> Option<K>) -> Vec<Row<K>> {
        let is_row = |line: &Line| split_label(line.words).is_some_and(|row| find(row.0).is_some());
        let mut rows = Vec::new();
        for entry in entries(lines, is_row) {
            match self.row(entry, find) {
                Some(row) => rows.push(row),
                None => self.stray(entry),
            }
        }
        rows
    }

    pub(super) fn rows<K>(
        &mut self,
        lines: &[Line],
        find: fn(&str) -> Option<K>,
        list: fn(&mut Parts) -> &mut Vec<Row<K>>,
    ) {
        let rows = self.read_rows(lines, find);
        list(&mut self.parts).extend(rows);
    }

    pub(super) fn block_rows(&mut self, lines: &[Line]) {
        for Row { range, label, key, value } in self.read_rows(lines, Group::find) {
            let names = self.text[value.range].split(';');
            let blocks = names.filter(|name| !name.chars().all(is_space)).map(|name| {
                let text = self.words(name);
                Name { known: Block::find_in(key, &text.value), text }
            });
            let blocks = blocks.collect();
            let group = Name { text: label, known: key };
            self.parts.block_rows.push(BlockRow { range, group, blocks });
        }
    }
}
