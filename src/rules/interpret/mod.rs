//! Turns the marks on a sentence into facts, in the light of the sentences before it.

mod board;
mod ending;
mod moves;
mod voice;

use std::ops::Range;

use super::facts::{Fact, Force, Said, Seat};
use super::marked::{self, Marked};
use super::parser::Mark;
use super::tags::{Detail, Event, Tag, Unit};
use super::tokens::Words;
use crate::game::{Corner, Measure, Part, Player};

/// Words that fit the grammar but make no sense where they stand, and why.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub range: Range<usize>,
    pub why: String,
}

/// What "it" and "that player" would mean next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Topic {
    #[default]
    Nothing,
    Poison,
    Move,
    Scoring,
}

/// What the sentences so far have set up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    topic: Topic,
    /// The last deed spoken of, and in which sentence.
    deed: Option<(Event, usize)>,
    /// The last sentence that described a move.
    moved: Option<usize>,
    /// Who has chosen a square that is still to be bitten.
    chooser: Option<voice::Voice>,
    laid: Option<board::Laid>,
    swept: bool,
    scored: bool,
    heaped: bool,
    /// The corner that coordinates count from.
    origin: Option<Corner>,
    /// The letters for the chosen square's row and column.
    coordinates: Option<[char; 2]>,
    /// Whether the last deed was no player's in particular.
    unowned: bool,
}

impl Context {
    /// A title stands alone, and a bare limit in it is about the move.
    pub fn for_title() -> Context {
        Context { topic: Topic::Move, ..Context::default() }
    }

    /// The facts in a sentence. A doubt leaves the context as it was.
    pub fn interpret(
        &mut self,
        text: &str,
        words: &Words,
        marks: &[Mark],
        sentence: usize,
        force: Force,
    ) -> Result<Vec<Said>, Doubt> {
        let mut reader = Interpreter {
            context: *self,
            sentence,
            force,
            by: None,
            sequel: false,
            contrast: false,
            said: Vec::new(),
            statement_start: 0,
        };
        marked::each(text, words, marks).try_for_each(|marked| reader.read(marked))?;
        *self = reader.context;
        Ok(reader.said)
    }
}

struct Interpreter {
    context: Context,
    sentence: usize,
    force: Force,
    by: Option<Seat>,
    sequel: bool,
    /// Whether a "but" has followed a rule of play.
    contrast: bool,
    said: Vec<Said>,
    /// Where the facts of the current statement start.
    statement_start: usize,
}

fn doubt<T>(marked: Marked, why: &str) -> Result<T, Doubt> {
    Err(Doubt { range: marked.range(), why: why.to_owned() })
}

impl Interpreter {
    fn say(&mut self, marked: Marked, fact: Fact) {
        let (force, by, sentence) = (self.force, self.by.clone(), self.sentence);
        self.said.push(Said { fact, force, by, range: marked.range(), sentence });
    }

    fn read(&mut self, marked: Marked) -> Result<(), Doubt> {
        match self.fact(marked) {
            Some(fact) => self.say(marked, fact),
            None => {
                self.qualifiers(marked)?;
                self.counsel(marked)?;
                self.scope(marked);
                self.board(marked)?;
                self.movement(marked)?;
                self.one_mover(marked)?;
                self.ending(marked)?;
                self.players(marked);
            }
        }
        Ok(())
    }

    /// The fact of a mark that needs no context.
    fn fact(&self, marked: Marked) -> Option<Fact> {
        Some(match marked.tag() {
            Tag::Rows => Fact::Rows(marked.number()),
            Tag::Columns => Fact::Columns(marked.number()),
            Tag::LineTotal => Fact::Total(marked.number(), Some(Unit::Line)),
            Tag::Length => Fact::Length(marked.number()),
            Tag::Ring => Fact::Ring(marked.number()),
            Tag::HeapCount => Fact::HeapCount(marked.number()),
            Tag::EachHeap => Fact::EachHeap(marked.number()),
            Tag::Joined => Fact::Joined(marked.number()),
            Tag::Least => Fact::Least(marked.number()),
            Tag::Most(measure) => Fact::Most(marked.number(), measure),
            Tag::Below => Fact::Most(marked.number().saturating_sub(1), Measure::Squares),
            Tag::Run => Fact::Run(marked.number()),
            Tag::Longer => Fact::Longer(marked.number()),
            Tag::Distance => Fact::Distance(marked.number()),
            Tag::Half => Fact::Half(marked.number()),
            Tag::Shows => match marked.spots()[..] {
                [Some(chosen), Some(taken)] => Fact::Shows(chosen, taken),
                _ => return None,
            },
            Tag::Bites => match (&marked.spots()[..], &marked.numbers(Tag::Count)[..]) {
                ([Some(chosen)], [count]) => Fact::Bites(*chosen, *count),
                _ => return None,
            },
            Tag::Opener => Fact::Plays(marked.seat()?, Player::First),
            Tag::Players => Fact::Players(marked.number()),
            Tag::Games => Fact::Games(marked.number()),
            Tag::Needed => Fact::Needed(marked.amounts()),
            Tag::Verb(verb) => Fact::Verb(verb),
            Tag::Beside | Tag::Stacked => Fact::Detail(Detail::Adjacent),
            Tag::Lie => Fact::Lie(marked.ways(true)?),
            Tag::Spelt => Fact::Word(marked.spelling().replace('-', "")),
            Tag::Event(Event::Line | Event::Word) => Fact::LineWays(marked.ways(false)?),
            Tag::Goal => Fact::Goal(marked.event()?),
            Tag::Overlong => Fact::Verdict(marked.verdict()?),
            Tag::Heading(verdict) => Fact::Verdict(verdict),
            Tag::Joins(upright) => Fact::Joins(upright),
            Tag::Name => Fact::Named(marked.name()),
            Tag::Starter(starter) => Fact::Starter(starter),
            Tag::Lot => Fact::Detail(Detail::Always),
            Tag::Detail(detail) => Fact::Detail(detail),
            Tag::Letters => {
                let letters = marked.all(Tag::Letter).filter_map(|it| it.name().chars().next());
                Fact::Letters(letters.collect())
            }
            Tag::Exceeds => {
                let sides = marked.numbers(Tag::Number);
                Fact::Exceeds(*sides.first()?, *sides.last()?)
            }
            _ => return None,
        })
    }

    fn scope(&mut self, marked: Marked) {
        match marked.tag() {
            Tag::By => self.by = marked.seat(),
            Tag::Everyone => (self.by, self.sequel) = (None, false),
            Tag::Sequel => self.sequel = true,
            Tag::Contrast => {
                self.contrast = self.said.iter().any(|it| it.fact.part() != Part::Board)
            }
            Tag::Apart | Tag::Hedged if self.force == Force::Sets => self.force = Force::Echoes,
            Tag::Always if self.force == Force::Echoes => self.force = Force::Sets,
            Tag::Statement => self.statement_start = self.said.len(),
            _ => {}
        }
    }

    /// Doubts advice that could as well be about the rule before it.
    fn counsel(&self, marked: Marked) -> Result<(), Doubt> {
        let moves = |said: &Said| matches!(said.fact, Fact::Verb(_) | Fact::Scores(_));
        match marked.tag() {
            Tag::Smalltalk if self.contrast => {
                doubt(marked, "this could be an exception to the rule before it")
            }
            Tag::Counsel if marked.has(Tag::Apart) && self.said.iter().any(moves) => {
                doubt(marked, "this could mean another turn or another game")
            }
            _ => Ok(()),
        }
    }

    /// Doubts a statement that qualifies what bgb can only play outright and for a whole game.
    fn qualifiers(&self, marked: Marked) -> Result<(), Doubt> {
        if marked.tag() != Tag::Statement {
            return Ok(());
        }
        let says = |test: fn(&Fact) -> bool| {
            self.said[self.statement_start..].iter().any(|it| test(&it.fact))
        };
        let replays = marked.has(Tag::Replay) || says(|it| matches!(it, Fact::Games(_)));
        let once = marked.has(Tag::Lot)
            || says(|it| {
                matches!(it, Fact::Starter(_) | Fact::Missing(_) | Fact::Detail(Detail::Swap))
            });
        let limits = says(|it| matches!(it, Fact::Most(..) | Fact::Detail(Detail::OneHeap)));
        let moves =
            says(|it| matches!(it, Fact::Amounts(_) | Fact::Several | Fact::Detail(Detail::Vague)));
        if replays && marked.has(Tag::By) || (replays || once) && marked.has(Tag::PerTurn) {
            doubt(marked, "bgb cannot play this as part of a turn")
        } else if limits && marked.has(Tag::Phase) || (limits || moves) && marked.has(Tag::Setup) {
            doubt(marked, "bgb cannot play this for only a part of the game")
        } else if marked.has(Tag::Should)
            && says(|it| matches!(it, Fact::Most(..) | Fact::Opening(_)))
        {
            doubt(marked, "\"should\" may be only advice; write \"must\" or \"may not\" for a rule")
        } else {
            Ok(())
        }
    }

    fn players(&mut self, marked: Marked) {
        let fact = match (marked.tag(), self.by.clone()) {
            (Tag::Starts, Some(seat)) => Fact::Plays(seat, Player::First),
            (Tag::Follows, Some(seat)) => Fact::Plays(seat, Player::Second),
            (Tag::Swapper, _) => match marked.seat() {
                Some(seat) => Fact::Plays(seat, Player::Second),
                None => return,
            },
            (Tag::Alias, Some(Seat::Numbered(player))) => match marked.all(Tag::Name).last() {
                Some(name) => Fact::Plays(Seat::Named(name.name()), player),
                None => return,
            },
            (Tag::Statement, _)
                if marked.has(Tag::EachGame)
                    && (marked.has(Tag::Lot) || marked.has(Tag::Starts)) =>
            {
                Fact::Detail(Detail::EveryStart)
            }
            (Tag::Naming, _) => Fact::Detail(Detail::TwoPlayers),
            _ => return,
        };
        self.say(marked, fact);
    }
}
