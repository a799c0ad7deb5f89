//! Puts facts together into rules.
//!
//! Each part is built from the first facts that give it. Then [`Draft::holds`] tests every fact
//! against the whole, so that none is passed over.

mod action;
mod board;
mod choices;
mod ending;
mod holds;
mod order;
mod parts;
mod statements;

use std::mem::discriminant;
use std::ops::Range;

use crate::game::{Part, Rules, RulesError, Size, State};
use crate::rules::assemble::statements::Statements;
use crate::rules::clauses::names::Names;
use crate::rules::interpret::facts::{Fact, Force, Gloss, Said};
use crate::rules::obstacle::Obstacle;
use crate::rules::obstacle::{About, Gap};

pub use board::Fallback;

/// Rules, and how they were arrived at.
#[derive(Clone, Debug)]
pub struct Draft {
    pub rules: Rules,
    /// The size as the card counts it, which may be in lines or boxes.
    pub written: Option<Size>,
    /// The sentence that gave each part.
    pub sources: Vec<(Part, Range<usize>)>,
    /// The card's name for each seat. There are at least two.
    pub seats: Vec<Option<String>>,
    /// What else bears on whether a fact holds.
    circumstances: holds::Circumstances,
}

fn gap<T>(what: &'static str, example: &'static str) -> Result<T, Gap> {
    gap_in(About::Other, what, example)
}

fn gap_in<T>(about: About, what: &'static str, example: &'static str) -> Result<T, Gap> {
    gap_among(about, what, example, &[])
}

fn gap_among<T>(
    about: About,
    what: &'static str,
    example: &'static str,
    others: &'static [&'static str],
) -> Result<T, Gap> {
    Err(Gap { about, what, example, others })
}

/// What the rest of a card, and the reader's options, bring to its steps.
pub struct Surroundings<'a> {
    pub size: Option<Fallback>,
    pub players: u32,
    /// The card's words and the facts of its equipment, in a game of pieces or of throws.
    pub parts: Option<(&'a Names, parts::Kit<'a>)>,
}

/// `places` holds each sentence's range, and `heading` the place to point at when none will do.
pub fn assemble(
    said: &[Said],
    around: &Surroundings,
    places: &[Range<usize>],
    heading: &Range<usize>,
) -> Result<Draft, Vec<Obstacle>> {
    let statements = Statements(said);
    let draft = match &around.parts {
        Some((names, kit)) => {
            parts::draft(statements, *kit, names, around.players, around.size, places)
        }
        None => draft(statements, around.players, around.size, places),
    };
    let mut draft = draft.map_err(|gaps| {
        Vec::from_iter(gaps.into_iter().map(|gap| Obstacle::missing(gap, heading.clone())))
    })?;
    let conflicts = draft.conflicts(statements, places);
    draft.rules = draft.rules.for_players(around.players);
    let fit = if draft.rules.has_provisions() {
        State::new(draft.rules.clone()).map(drop)
    } else {
        draft.rules.validate()
    };
    let source = |part| draft.source(part).unwrap_or(heading.clone());
    match fit {
        _ if !conflicts.is_empty() => Err(conflicts),
        Err(RulesError::Unfit(part, why)) => Err(vec![Obstacle::unfit(why, source(part))]),
        Err(error) => Err(vec![Obstacle::unfit(error.to_string(), source(Part::Board))]),
        Ok(()) => Ok(draft),
    }
}

/// A game of the move table.
fn draft(
    statements: Statements,
    players: u32,
    fallback: Option<Fallback>,
    places: &[Range<usize>],
) -> Result<Draft, Vec<Gap>> {
    let seats = order::seats(statements);
    let board = board::board(statements, fallback);
    let action = action::action(statements, board.as_ref().ok().map(|it| &it.board), &seats);
    let ending = ending::ending(statements, action.as_ref().ok().map(|it| &it.0));
    let turns = order::turns(statements);
    let (layout, (action, acted), (ending, ended), turns) = match (board, action, ending, turns) {
        (Ok(board), Ok(action), Ok(ending), Ok(turns)) => (board, action, ending, turns),
        (board, action, ending, turns) => {
            let gaps = [board.err(), action.err(), ending.err(), turns.err()];
            return Err(gaps.into_iter().flatten().collect());
        }
    };

    let mut rules = Rules::new(layout.board, action, ending);
    let limits = order::limits(statements, &rules, &seats);
    let sources = [
        (Part::Board, layout.source),
        (Part::Action, Some(acted)),
        (Part::Limits, limits.first().map(|it| it.1)),
        (Part::Turns, turns.first().map(|it| it.1).or(order::alternation(statements))),
        (Part::Ending, Some(ended)),
    ];
    rules.limits = sorted(limits);
    rules.turns = sorted(turns);
    rules.players = players;
    Ok(Draft {
        rules,
        written: layout.written,
        sources: (sources.iter())
            .filter_map(|(part, said)| Some((*part, places[(*said)?.sentence].clone())))
            .collect(),
        seats: seats.into(),
        circumstances: holds::Circumstances::of(statements),
    })
}

fn sorted<T: Ord>(sourced: Vec<(T, &Said)>) -> Vec<T> {
    let mut values: Vec<_> = sourced.into_iter().map(|(value, _)| value).collect();
    values.sort();
    values.dedup();
    values
}

impl Draft {
    pub fn source(&self, part: Part) -> Option<Range<usize>> {
        self.sources.iter().find(|source| source.0 == part).map(|source| source.1.clone())
    }

    /// One obstacle for each sentence that the rules do not bear out.
    fn conflicts(&self, statements: Statements, places: &[Range<usize>]) -> Vec<Obstacle> {
        let mut false_facts: Vec<_> =
            statements.0.iter().filter(|it| it.force != Force::Hints && !self.holds(it)).collect();
        // The last fact of a sentence is its widest.
        false_facts.reverse();
        false_facts.dedup_by_key(|said| said.sentence);
        let conflict = |said: &&Said| {
            let rival = statements.each(|fact| rivals(&said.fact, fact).then_some(()));
            let rival = rival.map(|it| it.1).find(|it| self.holds(it));
            let rival = match rival {
                Some(rival) => Some((rival.range.clone(), rival.meaning())),
                None => {
                    let source = self.source(said.fact.part());
                    let source = source.filter(|it| *it != places[said.sentence]);
                    source.map(|range| (range, Some("this sets the game".to_owned())))
                }
            };
            Obstacle::conflict(said, rival, &self.rules)
        };
        false_facts.iter().rev().take(crate::rules::obstacle::MAX_EXPLAINED).map(conflict).collect()
    }
}

/// Whether the second fact is what the first would be at odds with.
fn rivals(fact: &Fact, other: &Fact) -> bool {
    use crate::rules::grammar::tags::Detail::{Again, NoAgain, NoSwap, Swap};
    match (fact, other) {
        (Fact::Sweep(_) | Fact::Strike(_), Fact::PoisonAt(_)) => true,
        (Fact::Detail(NoSwap), Fact::Detail(Swap))
        | (Fact::Detail(NoAgain), Fact::Detail(Again)) => true,
        (Fact::Provides(rule), Fact::Provides(other)) => discriminant(rule) == discriminant(other),
        (Fact::Gloss(gloss), Fact::Gloss(other)) => {
            discriminant(gloss) == discriminant(other) && !matches!(gloss, Gloss::Denies(_))
        }
        (Fact::Detail(_) | Fact::Sweep(_) | Fact::Strike(_) | Fact::Total(..), _) => false,
        _ => discriminant(fact) == discriminant(other),
    }
}

impl Draft {
    /// Whether a fact is true of these rules.
    pub fn holds(&self, said: &Said) -> bool {
        let own = self.rules.has_provisions().then(|| parts::holds(self, said)).flatten();
        own.unwrap_or_else(|| self.holds_in_common(said))
    }
}
