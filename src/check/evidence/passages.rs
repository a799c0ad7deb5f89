//! Finds the phrases of a sign in a card.

use std::ops::Range;

use super::signs::{DENIAL, Pattern, Phrase, Sign, Slot, key};
use crate::file::text::run_length;

/// A denial counts for so many words after it, within its clause.
const DENIAL_REACH: usize = 6;
/// These start a clause without a comma: "if you cannot answer before the timer ends".
const CONJUNCTIONS: &[&str] = &["while", "before", "until", "but", "unless", "when"];
/// A phrase is looked for at so many places.
const MOST_PLACES: usize = 200;
const USUAL_WORDS: usize = 400;
const BUCKETS: usize = 1024;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Break {
    None,
    Clause,
    Sentence,
}

struct Word {
    key: u64,
    range: Range<usize>,
    /// What stands between it and the word before.
    after: Break,
    /// One more than the next word of its bucket, or 0.
    next: u32,
}

/// Some passages of a file, word by word.
pub struct Passages<'a> {
    text: &'a [u8],
    words: Vec<Word>,
    /// One more than the first word of each bucket, or 0.
    first: Vec<u32>,
}

/// Words are sorted into buckets by their first three letters.
fn bucket(key: u64) -> usize {
    (((key as u32) << 8).wrapping_mul(0x9e37_79b9) >> (32 - BUCKETS.ilog2())) as usize
}

impl<'a> Passages<'a> {
    pub fn new(text: &'a str, ranges: impl Iterator<Item = Range<usize>>) -> Passages<'a> {
        let (text, mut words) = (text.as_bytes(), Vec::with_capacity(USUAL_WORDS));
        for Range { start: mut at, end } in ranges {
            let mut after = Break::Sentence;
            while at < end {
                let length = run_length(&text[at..], u8::is_ascii_alphanumeric).min(end - at);
                if length > 0 {
                    let (range, key) = (at..at + length, key(&text[at..at + length]));
                    words.push(Word { key, range, after, next: 0 });
                    (at, after) = (at + length, Break::None);
                }
                match text.get(at) {
                    Some(b'.' | b'?' | b'!') => after = Break::Sentence,
                    Some(b',' | b';' | b':' | b'(') if after == Break::None => {
                        after = Break::Clause
                    }
                    _ => {}
                }
                at += 1;
            }
        }
        let mut first = vec![0; BUCKETS];
        for (at, word) in words.iter_mut().enumerate().rev() {
            word.next = std::mem::replace(&mut first[bucket(word.key)], at as u32 + 1);
        }
        Passages { text, words, first }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    fn is(&self, at: usize, pattern: &Pattern) -> bool {
        let word = &self.words[at];
        pattern.matches(word.key, || &self.text[word.range.clone()])
    }

    fn is_any(&self, at: usize, patterns: &[Pattern]) -> bool {
        patterns.iter().any(|it| self.is(at, it))
    }

    /// Where the rest of a phrase ends, if it follows this word within the sentence.
    fn end(&self, last: usize, rest: &[Slot]) -> Option<usize> {
        let Some((slot, rest)) = rest.split_first() else { return Some(last) };
        let mut found = (last + 1..self.len())
            .take(slot.reach)
            .take_while(|&at| self.words[at].after < Break::Sentence)
            .filter(|&at| self.is_any(at, &slot.any_of));
        match slot.is_refused {
            true if found.next().is_some() => None,
            true => self.end(last, rest),
            false => found.find_map(|at| self.end(at, rest)),
        }
    }

    /// The words that start as the pattern does.
    fn starts(&self, pattern: &Pattern) -> impl Iterator<Item = usize> {
        let word = |number: u32| (number as usize).checked_sub(1);
        let first = word(self.first[bucket(pattern.key)]);
        std::iter::successors(first, move |&at| word(self.words[at].next))
            .filter(|&at| self.is(at, pattern))
            .take(MOST_PLACES)
    }

    /// A place that asserts the sign.
    pub fn find(&self, sign: &Sign) -> Option<Range<usize>> {
        let (first, last) = self.find_among(sign, &(0..self.len()))?;
        Some(self.words[first].range.start..self.words[last].range.end)
    }

    fn find_among(&self, sign: &Sign, words: &Range<usize>) -> Option<(usize, usize)> {
        let row = sign.row();
        let is_excused =
            |at| row.excuses.iter().any(|it| self.find_among(it, &self.sentence(at)).is_some());
        for (pattern, phrase) in &row.starts {
            let phrase = &row.phrases[*phrase];
            for first in self.starts(pattern).filter(|at| words.contains(at)) {
                let Some(last) = self.end(first, &phrase.rest) else { continue };
                if !self.is_denied(phrase, first, last) && !is_excused(first) {
                    return Some((first, last));
                }
            }
        }
        row.includes.iter().find_map(|it| self.find_among(it, words))
    }

    fn is_denied(&self, phrase: &Phrase, first: usize, last: usize) -> bool {
        let is_one_of = |at: usize, words: &[&str]| {
            words.iter().any(|it| self.words[at].key == key(it.as_bytes()))
        };
        let clause = (0..first).rev().take(DENIAL_REACH).take_while(|&at| {
            self.words[at + 1].after == Break::None && !is_one_of(at, CONJUNCTIONS)
        });
        // In "the player with no cards wins", the denial is about the cards alone.
        let is_spent = |at: usize| {
            at > 0
                && first > at + 1
                && is_one_of(at - 1, &["with", "has", "have"])
                && is_one_of(at, &["no"])
        };
        let denies = |at| self.is_any(at, &DENIAL) && !is_spent(at);
        !phrase.denies && clause.chain(first + 1..last).any(denies)
    }

    /// The words of the sentence that has this one, or those near it in a very long one.
    fn sentence(&self, at: usize) -> Range<usize> {
        const NEAR: usize = 60;
        let starts = |at: &usize| self.words[*at].after == Break::Sentence;
        let start = (0..=at).rev().take(NEAR).find(starts).unwrap_or(at);
        start..(at + 1..self.len()).take(NEAR).find(starts).unwrap_or(self.len().min(at + NEAR))
    }
}
