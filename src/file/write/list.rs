//! The fewest splices that change a separated list: of lines, of names in a row, or of JSON.

use std::ops::Range;

use crate::file::Splice;
use crate::file::text::is_space;

/// One place in the list as it should be.
#[derive(Clone, Debug)]
pub(crate) enum Slot {
    /// The element that has this index now. These come in rising order.
    Keep(usize),
    New(String),
}

impl Slot {
    /// Keeps the elements that pass.
    pub fn keeping(passes: impl IntoIterator<Item = bool>) -> Vec<Slot> {
        let kept = passes.into_iter().enumerate().filter(|&(_, passes)| passes);
        kept.map(|(index, _)| Slot::Keep(index)).collect()
    }
}

/// For each of `new`, the index of the equal one of `old` that can stay, in linear time.
pub(crate) fn align<T>(old: &[T], new: &[T], same: impl Fn(&T, &T) -> bool) -> Vec<Option<usize>> {
    let pairs = old.iter().rev().zip(new.iter().rev());
    let tail = pairs.take_while(|(old, new)| same(old, new)).count();
    let mut candidates = 0..old.len() - tail;
    let front = new[..new.len() - tail].iter();
    let front = front.map(|new| candidates.find(|&index| same(&old[index], new)));
    front.chain((old.len() - tail..old.len()).map(Some)).collect()
}

/// A list that has at least one element.
pub(crate) struct List<'a> {
    pub text: &'a str,
    pub elements: &'a [Range<usize>],
    /// The mark between elements, besides white space.
    pub delimiter: Option<char>,
    /// What goes between elements when the list does not show it.
    pub separator: &'a str,
}

impl List<'_> {
    /// Adding an element and then removing it restores every byte.
    pub fn splices(&self, plan: Vec<Slot>) -> Vec<Splice> {
        let mut splices = Vec::new();
        let mut stays = vec![false; self.elements.len()];
        let separator = self.gap_after(0).unwrap_or(self.separator);
        let mut next = 0;
        let mut plan = plan.into_iter().peekable();
        while plan.peek().is_some() {
            let mut new = Vec::new();
            let kept = plan.find_map(|slot| match slot {
                Slot::Keep(index) => Some(index),
                Slot::New(text) => {
                    new.push(text);
                    None
                }
            });
            for text in new {
                // New elements take the places of those that go, as far as these last.
                splices.push(if next < kept.unwrap_or(stays.len()) {
                    stays[next] = true;
                    next += 1;
                    Splice::replace(self.elements[next - 1].clone(), text)
                } else if next > 0 {
                    Splice::insert(self.elements[next - 1].end, format!("{separator}{text}"))
                } else {
                    Splice::insert(self.elements[0].start, format!("{text}{separator}"))
                });
            }
            if let Some(kept) = kept {
                stays[kept] = true;
                next = kept + 1;
            }
        }
        self.remove(&stays, &mut splices);
        splices
    }

    /// Removes each run of elements that go, with the separators on one side of it.
    fn remove(&self, stays: &[bool], splices: &mut Vec<Splice>) {
        let joined = |index: usize| self.gap_after(index).is_some();
        let indices: Vec<usize> = (0..stays.len()).filter(|&index| !stays[index]).collect();
        for run in indices.chunk_by(|&a, &b| a + 1 == b && joined(a)) {
            let (first, last) = (run[0], run[run.len() - 1]);
            let (start, end) = (self.elements[first].start, self.elements[last].end);
            splices.push(Splice::delete(if first > 0 && joined(first - 1) {
                self.elements[first - 1].end..end
            } else if joined(last) {
                start..self.elements[last + 1].start
            } else {
                end_of_line_above(self.text, start)..end
            }));
        }
    }

    /// What lies between an element and the next, if that is only a separator.
    fn gap_after(&self, index: usize) -> Option<&str> {
        let gap = &self.text[self.elements[index].end..self.elements.get(index + 1)?.start];
        gap.chars().all(|c| is_space(c) || Some(c) == self.delimiter).then_some(gap)
    }
}

/// Where the last line with words before `offset` ends, its trailing spaces included.
pub(crate) fn end_of_line_above(text: &str, offset: usize) -> usize {
    let words_end = text[..offset].trim_end_matches(is_space).len();
    text[words_end..offset].find(['\r', '\n']).map_or(offset, |spaces| words_end + spaces)
}
