//! Numbers, in digits or in words.

use std::sync::LazyLock;

use crate::rules::grammar::{self, NUMBER};

const UNITS: [&str; 20] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const SCALES: [(&str, u64); 4] =
    [("dozen", 12), ("hundred", 100), ("thousand", 1000), ("million", 1_000_000)];
/// The grammar can name the numbers up to this one.
const NAMED: u64 = 4;

/// A number below twenty as a word.
pub fn name(value: u64) -> Option<&'static str> {
    UNITS.get(usize::try_from(value).ok()?).copied()
}

/// The words that a number can start with, beside "a".
pub fn names() -> impl Iterator<Item = &'static str> {
    UNITS.into_iter().chain(TENS)
}

/// The word of the lexicon for a number.
pub fn word(value: u64) -> u16 {
    let named = name(value).filter(|_| value <= NAMED);
    named.and_then(grammar::look_up).map_or(NUMBER, |entry| entry.0)
}

pub fn is_number(token: u16) -> bool {
    static WORDS: LazyLock<Vec<u16>> = LazyLock::new(|| (0..=NAMED + 1).map(word).collect());
    WORDS.contains(&token)
}

/// Whether digits come next, perhaps after spaces or emphasis.
pub fn follows(text: &[u8]) -> bool {
    let mut rest = text.iter().skip_while(|b| b" *_\xc2\xa0".contains(b));
    rest.next().is_some_and(u8::is_ascii_digit)
}

/// The number that the text starts with, and its length. A fraction or an overflow has no value.
pub fn read(text: &str) -> Option<(Option<u64>, usize)> {
    let (value, rest) = digits(text).or_else(|| words(text))?;
    let next = past_gap(rest);
    let scale = SCALES.iter().find_map(|&(name, scale)| Some((scale, after(next, name)?)));
    match scale {
        Some((scale, rest)) => {
            Some((value.and_then(|it| it.checked_mul(scale)), text.len() - rest.len()))
        }
        None if after(text, "a").is_some() => None,
        None => Some((value, text.len() - rest.len())),
    }
}

fn digits(text: &str) -> Option<(Option<u64>, &str)> {
    let skip = |text| str::trim_start_matches(text, |c: char| c.is_ascii_digit());
    let mut rest = Some(skip(text)).filter(|rest| rest.len() < text.len())?;
    while let Some(group) = rest.strip_prefix(',').filter(|it| it.len() - skip(it).len() == 3) {
        rest = skip(group);
    }
    if let Some(fraction) = rest.strip_prefix('.').filter(|it| skip(it).len() < it.len()) {
        return Some((None, skip(fraction)));
    }
    Some((text[..text.len() - rest.len()].replace(',', "").parse().ok(), rest))
}

fn words(text: &str) -> Option<(Option<u64>, &str)> {
    let length = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (first, rest) = text.split_at(length);
    let among = |names: &[&str]| names.iter().position(|name| name.eq_ignore_ascii_case(first));
    if rest.starts_with(char::is_alphanumeric) {
        return None;
    }
    if let Some(value) = among(&["a"]).map(|_| 1).or_else(|| among(&UNITS)) {
        return Some((Some(value as u64), rest));
    }
    let tens = among(&TENS)? as u64 * 10 + 20;
    let unit = (1..10).find_map(|unit| Some((unit as u64, after(past_gap(rest), UNITS[unit])?)));
    let (unit, rest) = unit.unwrap_or((0, rest));
    Some((Some(tens + unit), rest))
}

fn past_gap(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || c == '-')
}

/// What follows `word`, if the text starts with it.
fn after<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    (start.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphanumeric)).then_some(rest)
}
