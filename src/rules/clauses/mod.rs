//! Reads a sentence as clauses: who, when, verb, object, where.
//!
//! The words are cut into phrases, each of which leaves cues. The sentence is then cut at its
//! commas and conjunctions so that a pattern accounts for every cue of each clause, in any order.
//! [`guess`] runs the same patterns past unknown words and spare cues, and decides nothing.

mod board;
mod clause;
mod endings;
mod moves;
pub mod names;
pub mod parts;
mod players;
mod recall;

use std::cmp::Reverse;
use std::ops::Range;

pub use self::clause::Memory;
use self::clause::{Clause, Reader, SharedMemory};
use self::names::{Names, Setting};
use crate::rules::grammar;
use crate::rules::grammar::cues::Cue;
use crate::rules::grammar::tags::Tag;
use crate::rules::interpret::facts::Said;
use crate::rules::interpret::marked::{self, Marked};
use crate::rules::parse::parser::{MAX_WORDS, Mark, Parser};
use crate::rules::text::tokens::{Stop, Token, Words};

/// Where several fit, the first is taken.
const PATTERNS: &[&[Reader]] =
    &[board::PATTERNS, players::PATTERNS, moves::PATTERNS, endings::PATTERNS];

/// A sentence is cut in at most so many places.
const MOST_JOINTS: usize = 16;

/// What a sentence says, and what later ones may refer to.
#[derive(Clone, Default)]
pub struct Clauses {
    pub facts: Vec<Said>,
    memory: SharedMemory,
    /// The cues that no clause took.
    spare: Vec<usize>,
    score: i32,
}

impl Clauses {
    pub fn memory(&self) -> Memory {
        Memory::clone(&self.memory)
    }
}

/// A sentence, cut into phrases.
pub struct Phrased {
    pub words: Words,
    pub marks: Vec<Mark>,
    /// The tokens at which a clause may start, each with how likely that is.
    joints: Vec<(usize, i32)>,
    /// The tokens that are in no phrase.
    strays: Vec<usize>,
}

impl Phrased {
    pub fn new(text: &str, words: &Words, names: &Names) -> Phrased {
        Phrased::of(names.applied(text, words), names, false)
    }

    /// The sentence if it is all phrases, or else the first run of words that are in none.
    pub fn whole(text: &str, words: &Words, names: &Names) -> Result<Phrased, Range<usize>> {
        let phrased = Phrased::of(names.applied(text, words), names, true);
        match phrased.strays.first() {
            Some(&first) => Err(words.span(&(first..first + phrased.strays.len()))),
            None => Ok(phrased),
        }
    }

    fn of(words: Words, names: &Names, stops_at_strays: bool) -> Phrased {
        let (mut marks, mut joints, mut strays) = (Vec::with_capacity(24), Vec::new(), Vec::new());
        let (mut parser, mut next) = (Parser::new(&words.tokens, words.stop), 0);
        let length = words.tokens.len();
        while next < length && (strays.is_empty() || !stops_at_strays) {
            let phrase =
                parser.next(names.setting.phrase(), next, &mut marks).unwrap_or(length..length);
            strays.extend(next..phrase.start);
            let first = words.tokens.get(phrase.start);
            let is = |rule: u16| first.is_some_and(|it| grammar::starts(rule, it.word));
            let (pause, joins) = (first.is_some_and(|it| it.pause), is(grammar::CONJUNCTION));
            if phrase.start > next || pause || joins || is(grammar::SUBORDINATOR) {
                joints.push((phrase.start, i32::from(pause) + 2 * i32::from(joins)));
            }
            next = phrase.end;
        }
        Phrased { words, marks, joints, strays }
    }

    pub fn cues<'a>(&'a self, text: &'a str) -> Vec<Marked<'a>> {
        let marks = marked::each(text, &self.words, &self.marks);
        let mut cues: Vec<_> = marks.filter(|it| matches!(it.tag(), Tag::Cue(_))).collect();
        cues.sort_by_key(|it| (it.mark.words.start, Reverse(it.mark.words.end)));
        // One phrase may say a thing twice over.
        cues.dedup_by(|a, b| a.tag() == b.tag() && a.mark.words == b.mark.words);
        cues
    }

    /// What the sentence says, if every word of it is accounted for.
    pub fn read(&self, text: &str, names: &Names, memory: &Memory) -> Option<Clauses> {
        // "Rolled a 4?" may be the first half of a rule.
        let asks = self.words.stop == Stop::Question && !names.setting.has_parts();
        let cues = self.cues(text);
        if !self.strays.is_empty() || asks || self.words.tokens.len() > MAX_WORDS || cues.is_empty()
        {
            return None;
        }
        self.cut(&cues, names, self.recalling(memory), false)
    }

    /// What the sentence may say.
    pub fn guess(&self, text: &str, names: &Names, memory: &Memory) -> Clauses {
        let whole = self.guess_as_it_stands(text, names, memory);
        if !names.setting.has_parts()
            || self.strays.is_empty()
            || self.strays.len() == self.words.tokens.len()
        {
            return whole;
        }
        // Without the words that are not known, those around them may make a phrase.
        let (mut words, mut pause) = (self.words.with(Vec::new()), false);
        for (at, token) in self.words.tokens.iter().enumerate() {
            pause |= token.pause;
            if !(self.strays.contains(&at) && token.open) {
                words.tokens.push(Token { pause: std::mem::take(&mut pause), ..token.clone() });
            }
        }
        let trimmed = Phrased::of(words, names, false);
        let trimmed = trimmed.guess_as_it_stands(text, names, memory);
        if trimmed.facts.len() >= whole.facts.len() { trimmed } else { whole }
    }

    fn recalling(&self, memory: &Memory) -> SharedMemory {
        let mut memory = memory.next_sentence();
        let cues = [
            Cue::Bank,
            Cue::Reroll,
            Cue::Adds,
            Cue::Advance,
            Cue::Reckon,
            Cue::Enters,
            Cue::AtFirst,
        ]
        .map(Tag::Cue);
        memory.parts.goes_on = self.marks.iter().any(|it| cues.contains(&it.tag));
        memory.parts.asks = self.words.stop == Stop::Question;
        SharedMemory(memory.into())
    }

    fn guess_as_it_stands(&self, text: &str, names: &Names, memory: &Memory) -> Clauses {
        let mut cues = self.cues(text);
        cues.truncate(Clause::MOST_CUES);
        let mut first = self.cut(&cues, names, self.recalling(memory), true).unwrap_or_default();
        let spare: Vec<_> = first.spare.iter().map(|&at| cues[at]).collect();
        if let Some(second) = self.cut(&spare, names, first.memory.clone(), true) {
            first.facts.extend(second.facts);
        }
        first
    }

    /// The best way to cut the cues into clauses.
    fn cut(
        &self,
        cues: &[Marked],
        names: &Names,
        memory: SharedMemory,
        guessing: bool,
    ) -> Option<Clauses> {
        let at_joint =
            |joint: &(usize, i32)| cues.partition_point(|it| it.mark.words.start < joint.0);
        let likelihood =
            |cut| self.joints.iter().filter(|it| at_joint(it) == cut).map(|it| it.1).max();
        let mut cuts: Vec<_> = [0].into_iter().chain(self.joints.iter().map(at_joint)).collect();
        cuts.dedup();
        cuts.truncate(if guessing { 2 * MOST_JOINTS } else { MOST_JOINTS });
        cuts.retain(|&cut| cut < cues.len());
        cuts.push(cues.len());
        let patterns = match names.setting {
            Setting::Pieces => parts::PIECES,
            Setting::Throws => parts::THROWS,
            _ => PATTERNS,
        };
        let mut best: Vec<Option<Clauses>> = vec![None; cuts.len()];
        best[0] = Some(Clauses { memory, ..Clauses::default() });
        for start in 0..cuts.len() - 1 {
            let Some(before) = best[start].take() else { continue };
            for end in start + 1..cuts.len() {
                let span = cuts[start]..cuts[end];
                let clause = Clause::best(
                    patterns,
                    parts::scope,
                    &cues[span.clone()],
                    names,
                    &before.memory,
                    guessing,
                );
                if clause.is_none() && !guessing {
                    continue;
                }
                let mut after = before.clone();
                match clause.filter(|it| !guessing || it.score() > 0) {
                    Some(clause) => {
                        after.score += 4 * clause.score() + likelihood(span.start).unwrap_or(0);
                        after.spare.extend(clause.spare().map(|at| span.start + at));
                        after.facts.extend(clause.facts);
                        after.memory = clause.memory;
                    }
                    None => after.spare.extend(span),
                }
                if best[end].as_ref().is_none_or(|other| after.score > other.score) {
                    best[end] = Some(after);
                }
            }
        }
        best.pop().flatten()
    }

    /// Whether it has a phrase that rules are made of.
    pub fn looks_like_a_rule(&self) -> bool {
        use Cue::*;
        let has = |cues: &[Cue]| {
            self.marks.iter().any(|it| cues.iter().any(|&cue| it.tag == Tag::Cue(cue)))
        };
        let thing =
            has(&[Piece, Cell, Heap, Domino, Segment, Poison, Last, Place, Turn, Count, Opponent]);
        has(&[
            Area, Distance, Jump, Flip, Trap, Pass, Dice, Throws, Lands, GoTo, Miss, Draw, Turns,
            Wins, Loses, Stuck, Again, Size, Heaps, Sweep, Point, Must,
        ]) || thing && has(&[May, Not, Only, If, Put, Take, Move, Capture, Join])
    }
}
