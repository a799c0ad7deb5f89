//! Turns the marks on a sentence into facts, in the light of the sentences before it.

mod board;
pub mod coinages;
mod ending;
pub mod facts;
pub mod marked;
mod moves;
mod voice;

use std::ops::Range;

use self::marked::Marked;
use crate::game::{Corner, Measure, Part, Player};
use crate::rules::grammar::tags::{self, Detail, Event, Tag};
use crate::rules::interpret::facts::{Fact, Force, Party, Said};
use crate::rules::parse::parser::Mark;
use crate::rules::text::tokens::Words;

/// Words that fit the grammar but make no sense where they stand, and why.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub range: Range<usize>,
    pub why: String,
}

impl Doubt {
    /// About words that are in no phrase.
    pub fn unknown(range: Range<usize>) -> Doubt {
        Doubt { range, why: "bgb does not know what this means here".into() }
    }
}

/// What "it" and "that player" would mean next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Referent {
    #[default]
    Nothing,
    Poison,
    Move,
    Scoring,
}

/// What the sentences so far have set up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    topic: Referent,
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
    /// The last sentence that said how many games to play.
    games: Option<usize>,
}

impl Context {
    /// A title stands alone, and a bare limit in it is about the move.
    pub fn for_title() -> Context {
        Context { topic: Referent::Move, ..Context::default() }
    }

    /// Takes in facts that were read as clauses.
    pub fn follow(&mut self, facts: &[Said]) {
        for said in facts {
            match said.fact {
                Fact::PoisonAt(_) => self.topic = Referent::Poison,
                Fact::Verb(_) | Fact::Sweep(_) => self.topic = Referent::Move,
                Fact::Scores(_) => self.topic = Referent::Scoring,
                Fact::Goal(event) | Fact::Ending(event, _) => {
                    (self.deed, self.unowned) = (Some((event, said.sentence)), false);
                }
                _ => {}
            }
        }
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
    by: Option<Party>,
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

    /// Every tag is named here, so that a new one does not compile until it is handled.
    fn read(&mut self, marked: Marked) -> Result<(), Doubt> {
        use Tag::*;
        let fact = match marked.tag() {
            Rows => Some(Fact::Rows(marked.number())),
            Columns => Some(Fact::Columns(marked.number())),
            LineTotal => Some(Fact::Total(marked.number(), Some(tags::Unit::Line))),
            Length => Some(Fact::Length(marked.number())),
            Ring => Some(Fact::Ring(marked.number())),
            HeapCount => Some(Fact::HeapCount(marked.number())),
            EachHeap => Some(Fact::EachHeap(marked.number())),
            Joined => Some(Fact::Joined(marked.number())),
            Least => Some(Fact::Least(marked.number())),
            Most(measure) => Some(Fact::Most(marked.number(), measure)),
            Below => Some(Fact::Most(marked.number().saturating_sub(1), Measure::Squares)),
            Run => Some(Fact::Run(marked.number())),
            Longer => Some(Fact::Longer(marked.number())),
            Distance => Some(Fact::Distance(marked.number())),
            Half => Some(Fact::Half(marked.number())),
            Shows | Bites => Some(example(marked)?),
            Opener => marked.seat().map(|seat| Fact::Plays(seat, Player::First)),
            Players => Some(Fact::Players(marked.number())),
            Games => {
                self.context.games = Some(self.sentence);
                Some(Fact::Games(marked.number()))
            }
            Needed => Some(Fact::Needed(marked.amounts())),
            Verb(verb) => Some(Fact::Verb(verb)),
            Beside | Stacked => Some(Fact::Detail(tags::Detail::Adjacent)),
            Lie => marked.ways(true).map(Fact::Lie),
            Spelt => Some(Fact::Word(marked.spelling().replace('-', ""))),
            Event(tags::Event::Line | tags::Event::Word) => marked.ways(false).map(Fact::LineWays),
            Goal => marked.event().map(Fact::Goal),
            Overlong => marked.verdict().map(Fact::Verdict),
            Heading(verdict) => Some(Fact::Verdict(verdict)),
            Joins(upright) => Some(Fact::Joins(upright)),
            Name => Some(Fact::Named(marked.name())),
            Starter(starter) => Some(Fact::Starter(starter)),
            Lot => Some(Fact::Detail(tags::Detail::Always)),
            Detail(detail) => Some(Fact::Detail(detail)),
            Letters => Some(Fact::Letters(marked.letters())),
            Exceeds => {
                let sides = marked.numbers(Number);
                sides.first().zip(sides.last()).map(|(a, b)| Fact::Exceeds(*a, *b))
            }

            Board | Total | Unit(_) | Cut | Missing | Unusable | PoisonAt | ItIsPoison
            | ItAsPoison | ItIsFlagged => return self.board(marked),
            Move | Sweep | EitherWay | TwoArms | Origin | Coordinates | Beyond | Strike
            | Trailing | Opening => return self.movement(marked),
            Ending | Aim | Occasion | Anaphor | Scoring | AgainThen => return self.ending(marked),
            Starts | Follows | Swapper | Alias | Naming => self.players(marked),
            Smalltalk | Counsel => return self.counsel(marked),
            By | Everyone | Sequel | Contrast | Apart | Hedged | Always => {
                self.scope(marked);
                None
            }
            Statement => {
                self.qualifiers(marked)?;
                self.scope(marked);
                self.movement(marked)?;
                self.one_mover(marked)?;
                self.players(marked)
            }

            // Values that the mark around them reads.
            Number | Heap | Amount | Pair | Ordinal(_) | Toward(_) | At(_) | Way(_) | Letter
            | Event(_) | Verdict(_) | Other | You | They | Mover | First | Seat(_) | Both
            | Barred | Nth | Takes | Removes | Addressed | Prepares | Count | Variable
            | Unowned | PerTurn | Phase | Setup | EachGame | Should | Replay => None,
            // Words that a card makes up, which `coinages` checks.
            Piece | Tile | Role | Does | DoesAway | Did | Called | Quality | Scene | Cast
            | Label(_) => None,
            // For `reading`, `prose`, `surroundings` and `clauses`.
            Variation | Remark | Filler | Provided(_) | Cue(_) | Lacks(_) => None,
            Goes(_) | Owned(_) | King | Zone(_) | Tallies(_) | Denies(_) => None,
        };
        fact.into_iter().for_each(|fact| self.say(marked, fact));
        Ok(())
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

    fn players(&self, marked: Marked) -> Option<Fact> {
        Some(match (marked.tag(), self.by.clone()) {
            (Tag::Starts, Some(seat)) => Fact::Plays(seat, Player::First),
            (Tag::Follows, Some(seat)) => Fact::Plays(seat, Player::Second),
            (Tag::Swapper, _) => Fact::Plays(marked.seat()?, Player::Second),
            (Tag::Alias, Some(Party::Numbered(player))) => {
                Fact::Plays(Party::Named(marked.all(Tag::Name).last()?.name()), player)
            }
            (Tag::Statement, _)
                if marked.has(Tag::EachGame)
                    && (marked.has(Tag::Lot) || marked.has(Tag::Starts)) =>
            {
                Fact::Detail(Detail::EveryStart)
            }
            (Tag::Naming, _) => Fact::Detail(Detail::TwoPlayers),
            _ => return None,
        })
    }
}

/// What an example says that a bite takes.
fn example(marked: Marked) -> Result<Fact, Doubt> {
    match (marked.tag(), &marked.spots()[..], &marked.numbers(Tag::Count)[..]) {
        (Tag::Shows, [Some(chosen), Some(taken)], _) => Ok(Fact::Shows(*chosen, *taken)),
        (Tag::Bites, [Some(chosen)], [count]) => Ok(Fact::Bites(*chosen, *count)),
        _ => doubt(marked, "this names no place on the board"),
    }
}
