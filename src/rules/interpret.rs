//! Turns the marks on a sentence into facts, in the light of the sentences before it.

use std::ops::Range;

use super::facts::{Fact, Force, Opening, Said, Seat, Spot};
use super::marked::{self, Marked};
use super::parser::Mark;
use super::tags::{Detail, Event, Tag, Unit, Verb};
use super::tokens::Words;
use crate::game::{Corner, Measure, Part, Player, Verdict};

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
    swept: bool,
    scored: bool,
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

fn corner(marked: Marked) -> Result<Corner, Doubt> {
    let why = "a bite needs one of above and below, and one of left and right";
    marked.corner().map_or_else(|| doubt(marked, why), Ok)
}

fn variables(marked: Marked) -> Vec<char> {
    marked.all(Tag::Variable).filter_map(|it| it.spelling().chars().next()).collect()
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
                self.timing(marked)?;
                self.scope(marked);
                self.board(marked)?;
                self.movement(marked)?;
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

    /// Doubts a statement that ties to a turn or a phase what can only hold for a whole game.
    fn timing(&self, marked: Marked) -> Result<(), Doubt> {
        if marked.tag() != Tag::Statement {
            return Ok(());
        }
        let says = |test: fn(&Fact) -> bool| {
            self.said[self.statement_start..].iter().any(|it| test(&it.fact))
        };
        let replays = marked.has(Tag::Replay) || says(|it| matches!(it, Fact::Games(_)));
        let once = says(|it| matches!(it, Fact::Starter(_) | Fact::Detail(Detail::Swap)));
        let limits = says(|it| matches!(it, Fact::Most(..) | Fact::Detail(Detail::OneHeap)));
        if replays && marked.has(Tag::By) || (replays || once) && marked.has(Tag::PerTurn) {
            doubt(marked, "bgb cannot play this as part of a turn")
        } else if limits && marked.has(Tag::Phase) {
            doubt(marked, "bgb cannot play this for only a part of the game")
        } else {
            Ok(())
        }
    }

    fn spot(&mut self, marked: Marked) -> Result<Option<Spot>, Doubt> {
        let Some(spots) = marked.spots().into_iter().collect::<Option<Vec<_>>>() else {
            return doubt(marked, "this names no place on the board");
        };
        for pair in spots.windows(2) {
            self.say(marked, Fact::SameSpot(pair[0], pair[1]));
        }
        Ok(spots.first().copied())
    }

    fn board(&mut self, marked: Marked) -> Result<(), Doubt> {
        match marked.tag() {
            Tag::Board => self.layout(marked),
            Tag::Total => {
                // Its noun, if it has one, is the next word.
                self.say(marked, Fact::Total(marked.number(), None));
            }
            Tag::Unit(unit) => self.name_total(marked, unit),
            Tag::Cut if self.context.moved.is_some() => {
                return doubt(marked, "it does not say whether this is part of setting up");
            }
            Tag::Missing | Tag::Cut => {
                if let Some(spot) = self.spot(marked)? {
                    self.say(marked, Fact::Missing(spot));
                }
                self.context.topic = Topic::Nothing;
            }
            Tag::Unusable => {
                if let Some(spot) = self.spot(marked)? {
                    self.say(marked, Fact::Unusable(spot));
                }
            }
            Tag::PoisonAt => {
                if let Some(spot) = self.spot(marked)? {
                    self.say(marked, Fact::PoisonAt(spot));
                }
                self.context.topic = Topic::Poison;
            }
            Tag::ItIsPoison | Tag::ItAsPoison if self.context.topic != Topic::Poison => {
                return doubt(marked, "it is not clear which piece this is");
            }
            Tag::ItIsPoison => self.say(marked, Fact::Detail(Detail::OnePoison)),
            Tag::ItIsFlagged => self.say(marked, Fact::Detail(Detail::Flagged)),
            _ => {}
        }
        Ok(())
    }

    fn name_total(&mut self, noun: Marked, unit: Unit) {
        let Some(before) = noun.mark.words.start.checked_sub(1) else { return };
        if let Some(Said { fact: Fact::Total(_, counted), range, .. }) = self.said.last_mut()
            && *range == noun.words.tokens[before].range
        {
            *counted = Some(unit);
        }
    }

    fn layout(&mut self, marked: Marked) {
        let heaps = marked.numbers(Tag::Heap);
        if !heaps.is_empty() {
            self.say(marked, Fact::Heaps(heaps));
        }
        let sized = marked.has(Tag::Rows) || marked.has(Tag::Columns) || !marked.has(Tag::Total);
        if let Some(unit) = marked.unit().filter(|_| sized && !marked.has(Tag::Ring)) {
            self.say(marked, Fact::MadeOf(unit));
        }
        if !marked.has(Tag::PoisonAt) {
            self.context.topic = Topic::Nothing;
        }
    }

    fn movement(&mut self, marked: Marked) -> Result<(), Doubt> {
        match marked.tag() {
            Tag::Move if !marked.has(Tag::Move) => self.target(marked)?,
            Tag::Sweep => self.say(marked, Fact::Sweep(corner(marked)?)),
            Tag::EitherWay => {
                return doubt(
                    marked,
                    "this could mean one way or the other; write \"and\", \"and/or\" or \"or both\"",
                );
            }
            Tag::TwoArms => {
                return doubt(marked, "this leaves open whether the squares in between go too");
            }
            Tag::Statement
                if self.context.topic == Topic::Poison
                    && marked.has(Tag::Verb(Verb::Take))
                    && !marked.has(Tag::Needed)
                    && !marked.has(Tag::Detail(Detail::Vague)) =>
            {
                return doubt(marked, "this would take the poison away");
            }
            Tag::Bites | Tag::Shows => return doubt(marked, "this names no place on the board"),
            Tag::Origin => self.context.origin = marked.corner(),
            Tag::Coordinates => self.context.coordinates = variables(marked).try_into().ok(),
            Tag::Beyond => {
                let ordered = match (&variables(marked)[..], self.context.coordinates) {
                    ([], _) => true,
                    (names @ [_, _], Some(chosen)) => names == chosen,
                    (&[k, l, a, b, c, d], Some([i, j])) => [a, b, c, d] == [k, i, l, j],
                    _ => false,
                };
                match self.context.origin.filter(|_| ordered) {
                    Some(origin) => self.say(marked, Fact::Sweep(origin.opposite())),
                    None => return doubt(marked, "it is not clear which way these numbers run"),
                }
            }
            Tag::Strike => self.say(marked, Fact::Strike(corner(marked)?)),
            Tag::Trailing if self.context.topic != Topic::Move => {
                return doubt(marked, "it does not say what this is a limit on");
            }
            Tag::Opening => self.opening(marked)?,
            _ => {}
        }
        if matches!(marked.tag(), Tag::Move | Tag::Sweep | Tag::Strike) {
            self.context.topic = Topic::Move;
        }
        if marked.tag() == Tag::Statement {
            self.context.swept |= marked.has(Tag::Sweep);
        }
        Ok(())
    }

    fn target(&mut self, marked: Marked) -> Result<(), Doubt> {
        let amounts = marked.amounts();
        let open = |tag| matches!(tag, Tag::Least | Tag::Most(_) | Tag::Detail(Detail::AnyAmount));
        let several = marked.tags().any(open);
        if self.by.is_none() && (several || !amounts.is_empty()) {
            let alternates = |said: &Said| said.fact == Fact::Detail(Detail::Alternate);
            let new_turn = self.said[self.statement_start..].iter().any(alternates);
            let besides = self.context.swept && !marked.has(Tag::Verb(Verb::Choose));
            let again = self.context.moved.is_some_and(|at| at == self.sentence || self.sequel);
            if (again || (besides && !marked.has(Tag::Sweep))) && !new_turn {
                return doubt(marked, "this would be a second move in one turn");
            }
            self.context.moved = Some(self.sentence);
        }
        let joins = |it: &Marked| matches!(it.tag(), Tag::Detail(Detail::Adjacent) | Tag::Beside);
        let after_joined = marked.inner().rev().take_while(|it| !joins(it));
        if marked.inner().any(|it| joins(&it))
            && after_joined.into_iter().any(|it| it.tag() == Tag::Amount && it.number() > 1)
        {
            return doubt(marked, "it is not clear whether all of these must be neighbours");
        }
        // What is swept away with the target is no part of it.
        let swept = marked.all(Tag::Sweep).next().map(|sweep| sweep.mark.words.start);
        let units = marked.inner().filter(|it| swept.is_none_or(|at| it.mark.words.start < at));
        let unit =
            units.filter_map(|it| if let Tag::Unit(unit) = it.tag() { Some(unit) } else { None });
        let facts = [
            unit.max().map(Fact::Target),
            several.then_some(Fact::Several),
            marked.ways(self.by.is_some()).map(Fact::Lie),
            Some(amounts).filter(|it| !it.is_empty()).map(if several {
                Fact::Needed
            } else {
                Fact::Amounts
            }),
        ];
        facts.into_iter().flatten().for_each(|fact| self.say(marked, fact));
        Ok(())
    }

    fn opening(&mut self, marked: Marked) -> Result<(), Doubt> {
        let Some(spot) = self.spot(marked)? else { return Ok(()) };
        let nth = marked.all(Tag::Nth).flat_map(Marked::ordinals).next();
        let opening = Opening {
            nth: nth.unwrap_or(1),
            both: marked.has(Tag::Both) && self.by.is_none(),
            barred: marked.has(Tag::Barred),
            spot,
            takes: marked.has(Tag::Takes),
        };
        self.say(marked, Fact::Opening(opening));
        Ok(())
    }

    fn ending(&mut self, marked: Marked) -> Result<(), Doubt> {
        let recent = self.context.deed.filter(|&(_, at)| at + 1 >= self.sentence);
        match (marked.tag(), marked.event(), marked.verdict()) {
            (Tag::Ending | Tag::Scoring, ..) if marked.has(Tag::You) && marked.has(Tag::They) => {
                return doubt(
                    marked,
                    "this may speak of two players; write \"your opponent\" for the other",
                );
            }
            (Tag::Scoring, ..)
                if marked.has(Tag::First)
                    || (self.context.scored && marked.ways(false).is_some()) =>
            {
                return doubt(marked, "bgb cannot play a reward for only some of these");
            }
            (Tag::Ending | Tag::Aim, Some(event), Some(verdict)) => {
                self.say(marked, Fact::Ending(event, verdict));
                (self.context.deed, self.context.unowned) = (Some((event, self.sentence)), false);
                if marked.tag() == Tag::Aim {
                    let aims = self.said[self.statement_start..].iter_mut();
                    aims.filter(|it| it.force == Force::Sets)
                        .for_each(|it| it.force = Force::Echoes);
                }
            }
            (Tag::Occasion, Some(event), _) => {
                self.say(marked, Fact::Goal(event));
                self.context.deed = Some((event, self.sentence));
                self.context.unowned = marked.has(Tag::Unowned);
            }
            // In "when only the poison is left, you win", "you" may be either player.
            (Tag::Anaphor, _, Some(verdict)) => match recent {
                Some((event, _)) if !self.context.unowned || verdict == Verdict::Loses => {
                    self.say(marked, Fact::Ending(event, verdict));
                }
                _ => return doubt(marked, "it is not clear which player this is"),
            },
            (Tag::Scoring, Some(event), _) => {
                self.say(marked, Fact::Scores(event));
                (self.context.topic, self.context.scored) = (Topic::Scoring, true);
            }
            (Tag::AgainThen, ..) if self.context.topic == Topic::Scoring => {
                self.say(marked, Fact::Detail(Detail::Again));
            }
            (Tag::AgainThen, ..) => return doubt(marked, "an extra turn must be for scoring"),
            (Tag::Smalltalk, ..) if self.contrast => {
                return doubt(marked, "this could be an exception to the rule before it");
            }
            (Tag::Counsel, ..) if marked.has(Tag::Apart) && self.sequel_to_move() => {
                return doubt(marked, "this could mean another turn or another game");
            }
            _ => {}
        }
        Ok(())
    }

    fn sequel_to_move(&self) -> bool {
        let moves = |said: &Said| matches!(said.fact, Fact::Verb(_) | Fact::Scores(_));
        self.said.iter().any(moves)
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
            (Tag::Naming, _) => Fact::Detail(Detail::TwoPlayers),
            _ => return,
        };
        self.say(marked, fact);
    }
}
