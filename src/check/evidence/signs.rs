//! Reads `signs.txt`.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;

use crate::rules::packed;

/// `..` passes over at most so many words.
const GAP: usize = 5;
/// What `#` stands for, beside digits.
const NUMBERS: &str = "one/two/three/four/five/six/seven/eight/nine/ten/eleven/twelve/thirteen/\
    fifteen/twenty/hundred/0*/1*/2*/3*/4*/5*/6*/7*/8*/9*";
/// "Don't" is two words here.
const DENIALS: &str = "no/not/t/never/nobody/nothing/none/neither/without/cannot/instead";

pub static DENIAL: LazyLock<Vec<Pattern>> = LazyLock::new(|| patterns(DENIALS));

/// The first eight letters or digits of a word, in lower case, as one number.
#[inline]
pub fn key(word: &[u8]) -> u64 {
    packed(&word[..word.len().min(8)])
}

/// A word, or the start of one.
pub struct Pattern {
    pub key: u64,
    /// The part of a word's key that must be the same.
    mask: u64,
    text: &'static [u8],
    is_stem: bool,
}

impl Pattern {
    fn new(text: &'static str) -> Pattern {
        let (text, is_stem) = (text.trim_end_matches('*').as_bytes(), text.ends_with('*'));
        let mask = if is_stem && text.len() < 8 { (1 << (8 * text.len())) - 1 } else { u64::MAX };
        Pattern { key: key(text), mask, text, is_stem }
    }

    pub fn matches<'a>(&self, key: u64, word: impl FnOnce() -> &'a [u8]) -> bool {
        key & self.mask == self.key
            && (self.text.len() < 8 || {
                let word = word();
                let start = if self.is_stem { word.get(..self.text.len()) } else { Some(word) };
                start.is_some_and(|it| it.eq_ignore_ascii_case(self.text))
            })
    }
}

fn patterns(choices: &'static str) -> Vec<Pattern> {
    let words = choices.split('/').flat_map(|it| if it == "#" { NUMBERS } else { it }.split('/'));
    words.map(Pattern::new).collect()
}

/// One place in a phrase, after its first word.
pub struct Slot {
    pub any_of: Vec<Pattern>,
    /// How many of the next words may fill it.
    pub reach: usize,
    /// The phrase counts only if none of them does.
    pub is_refused: bool,
}

pub struct Phrase {
    pub rest: Vec<Slot>,
    /// It has a denial of its own, such as "no turns".
    pub denies: bool,
}

impl Phrase {
    /// The words that may start it, and the rest.
    fn new(text: &'static str) -> (Vec<Pattern>, Phrase) {
        let (mut words, mut rest) = (text.split(' '), Vec::new());
        let first = patterns(words.next().unwrap_or_default());
        let mut reach = 1;
        for word in words {
            if word == ".." {
                reach = GAP + 1;
            } else {
                let (any_of, is_refused) =
                    (patterns(word.trim_start_matches('-')), word.starts_with('-'));
                rest.push(Slot { any_of, reach: std::mem::replace(&mut reach, 1), is_refused });
            }
        }
        let wanted = rest.iter().filter(|it| !it.is_refused).flat_map(|it| &it.any_of);
        let denies = wanted.chain(&first).any(|it| DENIAL.iter().any(|no| no.text == it.text));
        (first, Phrase { rest, denies })
    }
}

#[derive(Default)]
pub struct Row {
    /// Each word that may start a phrase, with the number of that phrase.
    pub starts: Vec<(Pattern, usize)>,
    pub phrases: Vec<Phrase>,
    /// The signs whose phrases it has too.
    pub includes: Vec<&'static Sign>,
    /// The signs that take the force out of it, in the same sentence.
    pub excuses: Vec<&'static Sign>,
}

#[derive(Default)]
pub struct Sign {
    /// What it is a trace of.
    pub noun: &'static str,
    lines: Vec<&'static str>,
    /// One card needs few of the rows, so each is read on first use.
    row: OnceLock<Row>,
}

impl Sign {
    pub fn row(&self) -> &Row {
        self.row.get_or_init(|| {
            let mut row = Row::default();
            let entries = self.lines.iter().flat_map(|it| it.split('|')).map(str::trim);
            for entry in entries.filter(|it| !it.is_empty()) {
                match entry.split_at(1) {
                    ("@", other) => row.includes.push(&SIGNS[other]),
                    ("~", other) => row.excuses.push(&SIGNS[other]),
                    _ => {
                        let (first, phrase) = Phrase::new(entry);
                        row.starts.extend(first.into_iter().map(|it| (it, row.phrases.len())));
                        row.phrases.push(phrase);
                    }
                }
            }
            row
        })
    }
}

/// Each sign, by its name.
pub static SIGNS: LazyLock<FxHashMap<&str, Sign>> = LazyLock::new(|| {
    let (mut signs, mut name) = (FxHashMap::<&str, Sign>::default(), "");
    let lines = include_str!("signs.txt").lines();
    for mut line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            let (head, noun);
            (head, line) = line.split_once(": ").unwrap_or_default();
            (name, noun) = head.trim_end_matches(')').split_once(" (").unwrap_or((head, ""));
            let old = signs.insert(name, Sign { noun, ..Sign::default() });
            debug_assert!(old.is_none(), "{name} has two rows");
        }
        signs.entry(name).or_default().lines.push(line);
    }
    signs
});

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sign_that_another_names_exists_and_every_phrase_can_be_found() {
        for (name, sign) in SIGNS.iter() {
            // Words are looked up by their first three letters.
            let mut starts = sign.row().starts.iter();
            assert!(starts.all(|(it, _)| it.text.len() > 2 || !it.is_stem), "{name}");
        }
    }

    #[test]
    fn a_pattern_matches_as_a_plain_comparison_does() {
        let words = ["a", "roll", "Rolls", "rolling", "opponent", "OPPONENTS", "opponents2", "d6"];
        let patterns = ["a", "roll", "roll*", "opponent", "opponent*", "opponents", "opponents*"];
        for (word, text) in words.iter().flat_map(|word| patterns.map(|it| (word, it))) {
            let lower = word.to_lowercase();
            let plain = text.strip_suffix('*').map_or(lower == text, |it| lower.starts_with(it));
            let fast = Pattern::new(text).matches(key(word.as_bytes()), || word.as_bytes());
            assert_eq!(fast, plain, "{text} {word}");
        }
    }
}
