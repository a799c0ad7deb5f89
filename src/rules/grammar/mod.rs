//! The lexicon and the grammar. They are the `.grammar` files here, which `build/` compiles: whole
//! sentences of `rules` and of `advice`, and the phrases that `clauses` are made of, with
//! those of games of pieces and throws in `parts`.
//!
//! | Notation | Matches |
//! |---|---|
//! | `Name = …` | defines a rule; an indented line continues it |
//! | `take` | any form of the word: takes, taking, took |
//! | `a b`, `a \| b`, `a/b` | both in order; either; either, binding tighter |
//! | `[a]`, `a*`, `a+` | at most one; any number; at least one |
//! | `!a`, `!!a` | nothing, where `a` does not follow; where it does |
//! | `a{Tag}`, `a{=Detail}` | `a`, leaving a [`Tag`] on its words for `interpret` |
//! | `a{:Cue}` | `a`, as a phrase that some clause must account for |
//! | `PIECE`, `SIDE`, `AREA`, `SPACE`, `POINTS` | in a clause, a word that the card introduces |
//! | `#+ text`, `#- text` | a test: the rule below matches this text, or does not |
//! | `,` | nothing, at a comma, dash, colon or bracket; these are otherwise passed over |
//! | `NEW`, `ANY` | a word that the lexicon lacks; any word |
//! | `NUMBER`, `LETTER`, `SPELT`, `CELL`, `TAG` | `12`, `X`, `S-O-S`, `c3`, `@abstract` |
//! | `PLAIN`, `PLURAL`, `SINGULAR`, `PAST`, `ING` | nothing, after a word in that form |
//! | `END`, `ASKED`, `EXCLAIMED` | the end of any sentence, of a question, of an exclamation |
//! | `@past take:took` | irregular forms; also `@plural`, `@ing`, `@same` and `@apart` |
//!
//! Where a sentence can be read in two ways, earlier choices and longer matches come first.

pub mod cues;
pub(super) mod spelling;
pub mod tags;

use self::cues::{Cue, Lacks};
use self::tags::{At, Denies, Detail, Event, Goes, Provided, Tag, Unit, Verb, Way, Zone};
use crate::game::provision::{Tally as Tallies, Whose as Owned};
use crate::game::{
    Measure as Most, Player as Seat, Side as Toward, Starter, Verdict, Verdict as Heading,
};

/// How a word is inflected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    Plural,
    Past,
    Ing,
}

/// A test that takes no word.
#[derive(Clone, Copy)]
pub enum Check {
    Pause,
    End,
    Asked,
    Exclaimed,
    Plain,
    Plural,
    Singular,
    Past,
    Ing,
}

/// What a node matches. The numbers are other nodes, but for a word's set.
#[derive(Clone, Copy)]
pub enum Step {
    Word(u16),
    Is(Check),
    Sequence(Children),
    Choice(Choice),
    /// A choice that takes long enough that what it matched is worth remembering, and its number.
    Rule(Choice, u16),
    Repeat(u16),
    Not(u16),
    /// Nothing, where the node follows.
    Ahead(u16),
}

/// Which tags a node leaves. The first numbers are the nodes that leave the rest.
#[derive(Clone, Copy, PartialEq)]
pub enum Marking {
    None,
    /// Those of the nodes in its step.
    Within,
    Optional(u16),
    Tagged(u16, u16),
}

pub struct Node {
    pub step: Step,
    /// Whether it also matches nothing.
    pub optional: bool,
    pub marking: Marking,
}

impl Node {
    const fn new(step: Step, optional: bool, marking: Marking) -> Node {
        Node { step, optional, marking }
    }
}

pub fn tag(number: u16) -> Tag {
    TAGS[usize::from(number)]
}

#[inline]
pub fn node(number: u16) -> &'static Node {
    &NODES[usize::from(number)]
}

/// The number of the first, and how many they are.
#[derive(Clone, Copy)]
pub struct Children(pub u16, u8);

impl Children {
    #[inline]
    pub fn nodes(self) -> &'static [Node] {
        &NODES[usize::from(self.0)..][..usize::from(self.1)]
    }
}

/// Its children have a bit each in the masks of a group of choices.
#[derive(Clone, Copy)]
pub struct Choice {
    pub children: Children,
    pub group: u8,
    pub bit: u8,
}

impl Choice {
    const fn new(children: Children, group: u8, bit: u8) -> Choice {
        Choice { children, group, bit }
    }

    /// Its own part of a mask of its group.
    #[inline]
    pub fn own(self, mask: u64) -> u64 {
        mask >> self.bit & u64::MAX >> (64 - self.children.1)
    }
}

/// The choices of a group that can have a word at each of their first places, and then those whose
/// each need it meets.
pub type Filters = [u64; LOOKAHEAD + NEEDS];

/// What the grammar allows a word: the number of its filters in each group, then a bit for each set.
pub struct Row([u8; ROW_BYTES]);

impl Row {
    #[inline]
    pub fn of(word: u16) -> &'static Row {
        &ROWS[usize::from(word)]
    }

    /// That of the places past the last word, by the number of the sentence's stop.
    pub fn end(stop: usize) -> &'static Row {
        &ROWS[WORD_COUNT + stop]
    }

    #[inline]
    pub fn is_in(&self, set: u16) -> bool {
        self.0[2 * GROUPS + usize::from(set / 8)] >> (set % 8) & 1 == 1
    }

    #[inline]
    pub fn filters(&self, group: u8) -> &'static Filters {
        &FILTERS[usize::from(u16::from_le_bytes(self.0.as_chunks().0[usize::from(group)]))]
    }
}

/// Whether a match of the rule can start with the word.
#[inline(always)]
pub fn starts(rule: u16, word: u16) -> bool {
    match node(rule).step {
        Step::Word(set) => Row::of(word).is_in(set),
        Step::Choice(choice) | Step::Rule(choice, _) => {
            choice.own(Row::of(word).filters(choice.group)[0]) != 0
        }
        _ => unreachable!("a rule is a set of words or a choice"),
    }
}

/// Whether a phrase of some kind of game names the word.
pub fn is_in_phrases(word: u16) -> bool {
    IN_PHRASES[usize::from(word)]
}

/// The word that these letters spell, in either case.
pub fn look_up(word: &str) -> Option<(u16, Form)> {
    let key = spelling::key(word)?;
    let mut entries = spelling::slots(key).map_while(|slot| ENTRIES.get(usize::from(SLOTS[slot])));
    entries.find(|entry| entry.0 == key).map(|entry| (entry.1, entry.2))
}

/// Every word of the lexicon in its plain form, with its number.
pub fn words() -> impl Iterator<Item = (u16, &'static str)> {
    (0..).zip(WORDS.split(' ')).filter(|(_, word)| word.starts_with(char::is_lowercase))
}

include!(concat!(env!("OUT_DIR"), "/grammar.rs"));

#[cfg(test)]
mod tests {
    use crate::rules::parse::parser::Parser;
    use crate::rules::text::tokens;

    #[test]
    fn each_rule_accepts_and_refuses_the_examples_beside_it() {
        let wrong = super::EXAMPLES.iter().filter(|&&(_, rule, matches, text)| {
            let words = tokens::sentences(text, 0..text.len()).remove(0);
            let views =
                [words.tokens.clone(), words.tokens.iter().map(|it| it.in_clause()).collect()];
            views.iter().any(|it| Parser::new(it, words.stop).whole(rule).is_some()) != matches
        });
        assert_eq!(wrong.collect::<Vec<_>>(), [] as [&(&str, u16, bool, &str); 0]);
    }
}
