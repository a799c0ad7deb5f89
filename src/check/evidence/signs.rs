//! Finds the phrases of `signs.txt` in a card.

use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// `..` passes over at most so many words.
const GAP: usize = 5;
/// A denial counts for so many words after it, within its clause.
const DENIAL_REACH: usize = 6;
/// "Don't" is two words here.
const DENIALS: [&str; 11] = [
    "no", "not", "t", "never", "nobody", "nothing", "none", "neither", "without", "cannot",
    "instead",
];
/// A phrase is looked for at so many places.
const MOST_PLACES: usize = 200;

/// What `#` stands for, beside digits.
const NUMBERS: &str = "one/two/three/four/five/six/seven/eight/nine/ten/eleven/twelve/thirteen/fifteen/twenty/hundred";

/// Its first word, and the rest.
type Phrase = (&'static str, &'static str);

#[derive(Default)]
pub struct Sign {
    /// What it is a trace of.
    pub noun: &'static str,
    phrases: Vec<Phrase>,
    /// The signs whose phrases it has too.
    includes: Vec<&'static str>,
    /// The sign that takes the force out of it, in the same sentence.
    excuse: Option<&'static str>,
}

/// Each sign, by its name.
pub static SIGNS: LazyLock<FxHashMap<&str, Sign>> = LazyLock::new(|| {
    let (mut signs, mut name) = (FxHashMap::<&str, Sign>::default(), "");
    let lines = include_str!("signs.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let (head, phrases) = line.split_once(": ").unwrap_or(("", line));
        if !head.is_empty() {
            let noun;
            (name, noun) = head.trim_end_matches(')').split_once(" (").unwrap_or((head, ""));
            signs.insert(name, Sign { noun, ..Sign::default() });
        }
        let sign = signs.entry(name).or_default();
        for phrase in phrases.split('|').map(str::trim).filter(|it| !it.is_empty()) {
            match phrase.split_at(1) {
                ("@", other) => sign.includes.push(other),
                ("~", other) => sign.excuse = Some(other),
                _ => {
                    let (first, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
                    sign.phrases.extend(first.split('/').map(|first| (first, rest)));
                }
            }
        }
    }
    signs
});

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Break {
    None,
    Clause,
    Sentence,
}

struct Word {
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
    first: [u32; BUCKETS],
}

const BUCKETS: usize = 256;

/// Words are sorted into buckets by their first two letters.
fn bucket(word: &[u8]) -> usize {
    let letter = |at| word.get(at).map_or(0, |it: &u8| usize::from(it & 31));
    (letter(0) * 29 + letter(1)) % BUCKETS
}

impl<'a> Passages<'a> {
    pub fn new(text: &'a str, ranges: impl Iterator<Item = Range<usize>>) -> Passages<'a> {
        let (text, mut words) = (text.as_bytes(), Vec::with_capacity(256));
        for Range { start: mut at, end } in ranges {
            let (text, mut after) = (&text[..end], Break::Sentence);
            while let Some(byte) = text.get(at) {
                let length = text[at..].iter().take_while(|it| it.is_ascii_alphanumeric()).count();
                match byte {
                    _ if length > 0 => {
                        let after = std::mem::replace(&mut after, Break::None);
                        words.push(Word { range: at..at + length, after, next: 0 });
                    }
                    b'.' | b'?' | b'!' => after = Break::Sentence,
                    b',' | b';' | b':' | b'(' if after == Break::None => after = Break::Clause,
                    _ => {}
                }
                at += length.max(1);
            }
        }
        let mut first = [0; BUCKETS];
        for (at, word) in words.iter_mut().enumerate().rev() {
            word.next =
                std::mem::replace(&mut first[bucket(&text[word.range.clone()])], at as u32 + 1);
        }
        Passages { text, words, first }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    fn is(&self, at: usize, pattern: &str) -> bool {
        let word = &self.text[self.words[at].range.clone()];
        match pattern.strip_suffix('*') {
            Some(stem) => {
                word.get(..stem.len()).is_some_and(|it| it.eq_ignore_ascii_case(stem.as_bytes()))
            }
            None if pattern == "#" => word[0].is_ascii_digit() || self.is_any(at, NUMBERS),
            None => word.eq_ignore_ascii_case(pattern.as_bytes()),
        }
    }

    fn is_any(&self, at: usize, patterns: &str) -> bool {
        patterns.split('/').any(|it| self.is(at, it))
    }

    /// Where the rest of a phrase ends, if it follows this word within the sentence.
    fn end(&self, last: usize, rest: &str) -> Option<usize> {
        if rest.is_empty() {
            return Some(last);
        }
        let (reach, rest) = rest.strip_prefix(".. ").map_or((1, rest), |rest| (GAP + 1, rest));
        let (next, rest) = rest.split_once(' ').unwrap_or((rest, ""));
        let mut within = (last + 1..self.len())
            .take(reach)
            .take_while(|&at| self.words[at].after < Break::Sentence);
        match next.strip_prefix('-') {
            Some(refused) if within.any(|at| self.is_any(at, refused)) => None,
            Some(_) => self.end(last, rest),
            None => within.filter(|&at| self.is_any(at, next)).find_map(|at| self.end(at, rest)),
        }
    }

    /// The first and last word of each place that has the phrase.
    fn places(&self, (start, rest): Phrase) -> impl Iterator<Item = (usize, usize)> {
        let word = |number: u32| (number as usize).checked_sub(1);
        let first = word(self.first[bucket(start.as_bytes())]);
        std::iter::successors(first, move |&at| word(self.words[at].next))
            .filter(move |&at| self.is(at, start))
            .take(MOST_PLACES)
            .filter_map(move |at| Some((at, self.end(at, rest)?)))
    }

    /// A place that asserts the sign.
    pub fn find(&self, sign: &str) -> Option<Range<usize>> {
        let (first, last) = self.find_among(sign, &(0..self.len()))?;
        Some(self.words[first].range.start..self.words[last].range.end)
    }

    fn find_among(&self, sign: &str, words: &Range<usize>) -> Option<(usize, usize)> {
        let Sign { phrases, includes, excuse, .. } = &SIGNS[sign];
        let is_excused =
            |at| excuse.is_some_and(|it| self.find_among(it, &self.sentence(at)).is_some());
        let own = phrases.iter().find_map(|&phrase| {
            self.places(phrase).find(|&it| {
                words.contains(&it.0) && !self.is_denied(phrase, it) && !is_excused(it.0)
            })
        });
        own.or_else(|| includes.iter().find_map(|it| self.find_among(it, words)))
    }

    fn is_denied(&self, (start, rest): Phrase, (first, last): (usize, usize)) -> bool {
        let clause = (0..first)
            .rev()
            .take(DENIAL_REACH)
            .take_while(|&at| self.words[at + 1].after == Break::None);
        // In "the player with no cards wins", the denial is about the cards alone.
        let is_spent = |at: usize| {
            at > 0 && first > at + 1 && self.is_any(at - 1, "with/has/have") && self.is(at, "no")
        };
        let denies = |at| DENIALS.iter().any(|it| self.is(at, it)) && !is_spent(at);
        let is_a_denial = || rest.split([' ', '/']).chain([start]).any(|it| DENIALS.contains(&it));
        clause.chain(first + 1..last).any(denies) && !is_a_denial()
    }

    /// The words of the sentence that has this one, or those near it in a very long one.
    fn sentence(&self, at: usize) -> Range<usize> {
        const NEAR: usize = 60;
        let starts = |at: &usize| self.words[*at].after == Break::Sentence;
        let start = (0..=at).rev().take(NEAR).find(starts).unwrap_or(at);
        start..(at + 1..self.len()).take(NEAR).find(starts).unwrap_or(self.len().min(at + NEAR))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sign_that_another_names_exists_and_every_phrase_can_be_found() {
        for (name, sign) in SIGNS.iter() {
            let mut others = sign.includes.iter().chain(&sign.excuse);
            assert!(others.all(|it| SIGNS.contains_key(it)), "{name}");
            // Words are looked up by their first two letters.
            let is_short = |it: &Phrase| it.0.len() < 3 && it.0.ends_with('*') || it.0 == "#";
            assert_eq!(sign.phrases.iter().find(|it| is_short(it)), None);
        }
    }
}
