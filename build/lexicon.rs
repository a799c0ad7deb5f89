//! Gives each word of the grammar a number, and spells out its forms.

use std::collections::BTreeMap;

use crate::notation::{Grammar, Vocabulary};

/// Tokens that are no word of the lexicon. They take the first numbers.
pub const KINDS: [&str; 13] = [
    "NEW", "SIGN", "NUMBER", "LETTER", "SPELT", "CELL", "TAG", "PIECE", "SIDE", "AREA", "SPACE",
    "POINTS", "COINED",
];
/// The kinds of a card's own words. `COINED` comes after them, and stands for any of them.
pub const COINED_KINDS: std::ops::Range<usize> = 7..12;

#[derive(Default)]
pub struct Lexicon {
    /// Each word's plain form, by number.
    pub words: Vec<String>,
    /// Each spelling's word, and the name of its `Form`.
    pub spellings: BTreeMap<String, (usize, &'static str)>,
    /// The words from this number on are known only to clauses.
    pub first_of_clauses: usize,
}

impl Lexicon {
    pub fn new(grammar: &Grammar) -> Result<Lexicon, String> {
        let mut lexicon = Lexicon { words: KINDS.map(String::from).into(), ..Lexicon::default() };
        for vocabulary in &grammar.vocabularies {
            lexicon.first_of_clauses = lexicon.words.len();
            lexicon.add(vocabulary)?;
        }
        Ok(lexicon)
    }

    fn add(&mut self, vocabulary: &Vocabulary) -> Result<(), String> {
        for directive in &vocabulary.directives {
            self.obey(directive)?;
        }
        // Shortest first, so that "remaining" turns out to be a form of "remain".
        let mut words: Vec<_> = vocabulary.words.iter().collect();
        words.sort_by_key(|word| word.len());
        for word in words {
            let number = self.word(word);
            if self.words[number] == *word && word.len() > 2 {
                for (spelling, form) in inflections(word) {
                    self.spellings.entry(spelling).or_insert((number, form));
                }
            }
        }
        Ok(())
    }

    /// A guess at how often a sentence has one of these words.
    pub fn commonness(&self, words: impl Iterator<Item = usize>) -> usize {
        let weight = |word: usize| match self.words.get(word).map_or("a stop", String::as_str) {
            "a" | "the" | "and" | "it" | "to" | "of" | "be" | "square" | "take" | "NEW" => 200,
            short if short.len() <= 4 => 4,
            _ => 1,
        };
        words.map(weight).sum()
    }

    fn obey(&mut self, directive: &[String]) -> Result<(), String> {
        let form = match directive.first().map(String::as_str) {
            Some("apart") => {
                directive[1..].iter().for_each(|word| _ = self.word(word));
                return Ok(());
            }
            Some("same") => "Plain",
            Some("plural") => "Plural",
            Some("past") => "Past",
            Some("ing") => "Ing",
            _ => return Err(format!("unknown directive: @{}", directive.join(" "))),
        };
        for entry in &directive[1..] {
            let (word, spellings) = entry.split_once(':').ok_or(format!("no `:` in {entry}"))?;
            let number = self.word(word);
            self.spellings.extend(spellings.split(',').map(|it| (it.to_owned(), (number, form))));
        }
        Ok(())
    }

    fn word(&mut self, spelling: &str) -> usize {
        let new = || {
            self.words.push(spelling.to_owned());
            (self.words.len() - 1, "Plain")
        };
        self.spellings.entry(spelling.to_owned()).or_insert_with(new).0
    }
}

fn inflections(word: &str) -> [(String, &'static str); 3] {
    let is_vowel = |c| "aeiou".contains(c);
    let shape: String = word.chars().map(|c| if is_vowel(c) { 'v' } else { 'c' }).collect();
    let (start, last) = word.split_at(word.len() - 1);
    let short = shape.ends_with("cvc") && shape.matches('v').count() == 1 && !"wxy".contains(last);
    let stem = match last {
        "e" if !word.ends_with("ee") => start.to_owned(),
        _ if short => format!("{word}{last}"),
        _ => word.to_owned(),
    };
    let hisses = ["s", "x", "z", "ch", "sh"].iter().any(|end| word.ends_with(end));
    let (plural, past) = match last {
        "y" if shape.ends_with("cc") => (format!("{start}ies"), format!("{start}ied")),
        "e" => (format!("{word}s"), format!("{word}d")),
        _ => (format!("{word}{}", if hisses { "es" } else { "s" }), format!("{stem}ed")),
    };
    [(plural, "Plural"), (past, "Past"), (format!("{stem}ing"), "Ing")]
}
