//! Puts the facts of a game of pieces or of throws together.

mod choices;
mod holds;
mod pieces;
mod throws;

use std::ops::Range;

use super::statements::{Statements, pick};
use super::{About, Draft, Fallback, Gap, gap, gap_among, gap_in, order};
use crate::game::provision::{Ends, Event, Provision, Rule, Tally};
use crate::game::{Action, Ending, Part, Provisions, Rules, Seat, TurnRule};
use crate::rules::clauses::names::{Names, Setting};
use crate::rules::interpret::facts::{Fact, Force, Gloss, Party, Said};
pub use choices::choices;
pub use holds::holds;

/// What the list of equipment says. It only fills gaps, so it is read when one is found.
pub type Kit<'a> = &'a dyn std::ops::Deref<Target = Vec<Said>>;

/// The facts, and whom they are about.
#[derive(Clone, Copy)]
struct Facts<'a> {
    said: Statements<'a>,
    kit: Kit<'a>,
    names: &'a [Option<String>],
}

impl<'a> Facts<'a> {
    fn kit(self) -> Statements<'a> {
        Statements(self.kit)
    }
}

/// The seat of a party, among those with these names.
pub fn seat(party: &Party, names: &[Option<String>]) -> Option<Seat> {
    match party {
        Party::Numbered(player) => Some((*player).into()),
        Party::Later(seat) => Some(*seat),
        Party::Named(name) => {
            Seat::ALL.into_iter().zip(names).find(|it| it.1.as_ref() == Some(name)).map(|it| it.0)
        }
    }
}

impl<'a> Facts<'a> {
    /// The facts that set a rule for a seat, each with its place among all.
    fn facts(self, own: Seat) -> impl DoubleEndedIterator<Item = (usize, &'a Fact)> + Clone {
        let binds = move |said: &Said| {
            said.force == Force::Sets
                && said.by.as_ref().is_none_or(|by| seat(by, self.names) == Some(own))
        };
        self.said
            .0
            .iter()
            .enumerate()
            .filter(move |it| binds(it.1))
            .map(|(at, said)| (at, &said.fact))
    }

    fn rules(self, own: Seat) -> impl Iterator<Item = (usize, &'a Rule)> + Clone {
        self.facts(own).filter_map(|(at, fact)| {
            if let Fact::Provides(rule) = fact { Some((at, rule)) } else { None }
        })
    }

    fn glosses(self, own: Seat) -> impl DoubleEndedIterator<Item = (usize, &'a Gloss)> + Clone {
        self.facts(own).filter_map(|(at, fact)| {
            if let Fact::Gloss(gloss) = fact { Some((at, gloss)) } else { None }
        })
    }

    /// How many pieces a seat has, if the steps say.
    fn count(self, own: Seat, players: u32) -> Option<u32> {
        let each = self
            .glosses(own)
            .find_map(|it| if let Gloss::Each(count) = *it.1 { Some(count) } else { None });
        each.or(self.said.value(pick!(Fact::Gloss(Gloss::InAll(all)) => all / players)))
    }

    /// A seat's endings. `complete` fills in what an event leaves to other sentences.
    fn endings(
        self,
        own: Seat,
        usual: Tally,
        complete: impl Fn(usize, &Event) -> Event,
    ) -> Result<Vec<Rule>, Gap> {
        let mut rules: Vec<Rule> = Vec::new();
        for (at, rule) in self.rules(own).filter(|it| it.1.is_ending()) {
            let rule = match rule {
                Rule::End(event, ends) => {
                    let mut later = self.said.0[at + 1..]
                        .iter()
                        .take_while(|it| !matches!(it.fact, Fact::Provides(Rule::End(..))));
                    let winner = later
                        .find_map(|it| {
                            pick!(Fact::Gloss(Gloss::WonBy(party)) => seat(party, self.names))(
                                &it.fact,
                            )
                        })
                        .flatten();
                    Rule::End(
                        complete(at, event),
                        winner.filter(|_| *ends == Ends::Counted).map_or(*ends, Ends::WonBy),
                    )
                }
                &Rule::Most(Tally::Points | Tally::Pieces, verdict)
                    if let Some(tally) =
                        self.said.value(pick!(Fact::Gloss(Gloss::Scoring(it)) => *it)) =>
                {
                    Rule::Most(tally, verdict)
                }
                &Rule::Most(tally, verdict) if tally == Tally::Points || usual == Tally::Points => {
                    Rule::Most(usual, verdict)
                }
                other => other.clone(),
            };
            // "The game ends when…" gives way to a sentence that says how.
            let is_same = |it: &Rule| {
                matches!((it, &rule), (Rule::End(a, _), Rule::End(b, _)) if a == b)
                    || matches!((it, &rule), (Rule::Most(..), Rule::Most(..)))
            };
            match rules.iter().position(is_same) {
                Some(known) if matches!(rules[known], Rule::End(_, Ends::Counted)) => {
                    rules[known] = rule
                }
                Some(_) => {}
                None => rules.push(rule),
            }
        }
        if !rules.iter().any(|it| matches!(it, Rule::Most(..))) {
            if self.said.value(pick!(Fact::Gloss(Gloss::Scoring(_)) | Fact::Provides(Rule::Bonus(_) | Rule::EqualTurns) => ())).is_some() {
                return gap_among(About::Ending, "says who wins the count", "The higher score wins.", &["The lower score wins."]);
            }
            for rule in &mut rules {
                if let Rule::End(_, ends @ Ends::Counted) = rule {
                    *ends = Ends::Drawn;
                }
            }
        }
        Ok(rules)
    }
}

/// The card's name for each seat. Where it gives no order, they play in the order in which it names them.
fn seat_names(said: Statements, names: &Names, players: u32) -> Vec<Option<String>> {
    let mut seats = vec![None; (players as usize).max(names.sides.len()).max(2)];
    let placed = |fact: &Fact| match fact {
        Fact::Gloss(Gloss::Order(Party::Named(name), seat)) => Some((name.clone(), seat.index())),
        Fact::Plays(Party::Named(name), player) => Some((name.clone(), player.index())),
        _ => None,
    };
    for ((name, at), _) in said.each(placed) {
        if seats.get(at) == Some(&None) && !seats.contains(&Some(name.clone())) {
            seats[at] = Some(name);
        }
    }
    let first = names.sides.iter().position(|it| Some(it) == seats[0].as_ref()).unwrap_or(0);
    for name in names.sides.iter().cycle().skip(first).take(names.sides.len()) {
        if let Some(free) =
            seats.iter().position(Option::is_none).filter(|_| !seats.contains(&Some(name.clone())))
        {
            seats[free] = Some(name.clone());
        }
    }
    seats
}

/// Each seat's rules, with those that all have given once.
fn shared(each: &[Vec<Rule>]) -> Vec<Provision> {
    let own = |(seat, rules): (Seat, &'_ Vec<Rule>)| {
        let provision = |rule: &Rule| {
            let is_personal = matches!(rule, Rule::WinsTies | Rule::Bonus(_));
            Provision {
                rule: rule.clone(),
                seat: (is_personal || !each.iter().all(|it| it.contains(rule))).then_some(seat),
            }
        };
        rules.iter().map(provision).collect::<Vec<_>>()
    };
    Seat::ALL.into_iter().zip(each).flat_map(own).collect()
}

pub fn draft(
    said: Statements,
    kit: Kit,
    names: &Names,
    players: u32,
    fallback: Option<Fallback>,
    places: &[Range<usize>],
) -> Result<Draft, Vec<Gap>> {
    let seats = seat_names(said, names, players);
    let facts = Facts { said, kit, names: &seats };
    let throws = names.setting == Setting::Throws;
    let board =
        if throws { throws::board(facts, fallback) } else { pieces::board(facts, fallback) };
    let rules_of = |seat| match &board {
        Ok((board, _)) if throws => throws::rules(facts, seat, players, board),
        Ok((board, _)) => pieces::rules(facts, seat, players, board),
        Err(gap) => Err(*gap),
    };
    let each = Seat::all(players).map(rules_of).collect::<Result<Vec<_>, _>>();
    let decides =
        |it: &Rule| matches!(it, Rule::Most(..) | Rule::End(_, Ends::With(_) | Ends::WonBy(_)));
    let ending = match said.each(pick!(Fact::Provides(it) if decides(it) => ())).next().is_some()
        || each.iter().flatten().flatten().any(decides)
    {
        true => Ok(()),
        false if throws => {
            gap_in(About::Ending, "says who wins or loses", "The first player to reach 30 wins.")
        }
        false => gap_among(
            About::Ending,
            "says who wins or loses",
            "If you cannot move, you lose.",
            &[
                "Whoever has the most pieces on the board wins.",
                "If you have no pieces left, you lose.",
            ],
        ),
    };
    let named = said
        .0
        .iter()
        .filter_map(|it| it.by.as_ref())
        .all(|it| seat(it, &seats).is_some_and(|it| it.index() < seats.len()));
    let known =
        if named { Ok(()) } else { gap("says how many play", "The game is for three players.") };
    let ((board, written), each, turns) = match (board, each, ending, known, order::turns(said)) {
        (Ok(board), Ok(each), Ok(()), Ok(()), Ok(turns)) => (board, each, turns),
        (_, each, ending, known, turns) => {
            return Err([each.err(), ending.err(), known.err(), turns.err()]
                .into_iter()
                .flatten()
                .collect());
        }
    };
    let (endings, others): (Vec<_>, Vec<_>) =
        shared(&each).into_iter().partition(|it| it.rule.is_ending());
    let action = if throws {
        Action::Throw(Provisions::new(others))
    } else {
        Action::Pieces(Provisions::new(others))
    };
    let mut rules = Rules::new(board, action, Ending::FirstOf(Provisions::new(endings)));
    rules.players = players;
    rules.turns.extend(
        turns
            .into_iter()
            .map(|it| it.0)
            .filter(|it| matches!(it, TurnRule::Match(_)) && players == 2),
    );
    let source = |part| {
        Some((
            part,
            places[said
                .0
                .iter()
                .find(|it| {
                    it.force == Force::Sets
                        && it.meaning().is_some()
                        && it.fact.part() == part
                        && !matches!(
                            it.fact,
                            Fact::Detail(_) | Fact::Gloss(Gloss::Plain | Gloss::Order(..))
                        )
                })?
                .sentence]
                .clone(),
        ))
    };
    let sources =
        [Part::Board, Part::Action, Part::Ending].into_iter().filter_map(source).collect();
    Ok(Draft {
        rules,
        written,
        sources,
        seats: seats.clone(),
        circumstances: super::holds::Circumstances::of(said),
    })
}
