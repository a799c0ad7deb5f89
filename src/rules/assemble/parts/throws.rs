//! One seat's rules in a game of throws.

use super::Facts;
use crate::game::provision::{Consequence, Event, Rule, Tally, Trigger};
use crate::game::{Board, Seat, Size, Square};
use crate::rules::assemble::statements::{Statements, pick};
use crate::rules::assemble::{Fallback, gap, gap_among, gap_in};
use crate::rules::interpret::facts::{Fact, Gloss, Leg};
use crate::rules::obstacle::{About, Gap};

pub fn board(facts: Facts, fallback: Option<Fallback>) -> Result<(Board, Option<Size>), Gap> {
    let said = facts.said;
    if said.value(pick!(Fact::Gloss(Gloss::Leg(_)) => ())).is_some() {
        return crate::rules::assemble::board::grid(said, fallback)
            .map(|it| (it.board, it.written));
    }
    let track = pick!(Fact::Gloss(Gloss::Track(it)) => *it);
    let races = said.each(pick!(Fact::Gloss(Gloss::Advances(true)) | Fact::Provides(Rule::SendBack | Rule::End(Event::Finish(_), _)) => ())).next().is_some();
    let goal = said.value(pick!(Fact::Provides(Rule::End(Event::Total(it), _)) => *it));
    let implied = || goal.or_else(|| facts.kit().value(track));
    match said.value(track).or_else(|| races.then(implied)?) {
        Some(spaces) => Ok((Board::Track(spaces), None)),
        None if races => {
            gap_in(About::Size, "says how long the track is", "Draw a track of 30 spaces.")
        }
        None => Ok((Board::Absent, None)),
    }
}

/// What is thrown. The steps may leave the number of dice, or their faces, to the equipment.
fn thrown(facts: Facts, seat: Seat) -> Result<Rule, Gap> {
    fn kit(kit: Statements<'_>) -> impl Iterator<Item = &Rule> + Clone {
        kit.0
            .iter()
            .filter_map(|it| if let Fact::Provides(rule) = &it.fact { Some(rule) } else { None })
    }
    let all = facts.rules(seat).map(|it| it.1).chain(kit(facts.kit()));
    let coins = all
        .clone()
        .find(|it| matches!(it, Rule::Dice { .. } | Rule::Coins(_)))
        .map(|it| matches!(it, Rule::Coins(_)));
    let count = all.clone().find_map(|it| match *it {
        Rule::Dice { count: count @ 1.., .. } | Rule::Coins(count @ 1..) => Some(count),
        _ => None,
    });
    let faces = all.clone().find_map(|it| {
        if let Rule::Dice { faces: faces @ 1.., .. } = *it { Some(faces) } else { None }
    });
    match (coins, count) {
        (Some(true), Some(count)) => Ok(Rule::Coins(count)),
        (Some(false), Some(count)) => Ok(Rule::Dice { count, faces: faces.unwrap_or(6) }),
        _ => gap_among(
            About::Move,
            "says what is thrown",
            "On your turn, roll one die.",
            &["On your turn, roll two dice."],
        ),
    }
}

pub fn rules(facts: Facts, seat: Seat, players: u32, board: &Board) -> Result<Vec<Rule>, Gap> {
    let mut rules = vec![thrown(facts, seat)?];
    let others = facts.rules(seat).map(|it| it.1).filter(|it| {
        !it.is_ending() && !matches!(it, Rule::Dice { .. } | Rule::Coins(_) | Rule::StartAt(0))
    });
    rules.extend(others.cloned());
    if facts.said.mention(&Fact::Gloss(Gloss::EntersAtFirst)) {
        rules.iter_mut().for_each(|it| {
            if let Rule::Enter { at_first, .. } = it {
                *at_first = true
            }
        });
    }
    let guarded: Vec<_> = rules
        .iter()
        .filter_map(|it| {
            if let Rule::On(at, Consequence::Guarded) = it {
                Some(Rule::On(at.clone(), Consequence::Safe))
            } else {
                None
            }
        })
        .collect();
    rules.retain(|it| !guarded.contains(it));
    if rules.contains(&Rule::Bounce) {
        rules.retain(|it| *it != Rule::Exact);
    }
    if let Some(size) = board.size() {
        let leg = |(leg, _): (Leg, _)| match leg {
            Leg::Squares(squares) => squares,
            Leg::OwnRow(columns) => columns.into_iter().map(|it| Square::new(0, it)).collect(),
            Leg::MiddleRow => {
                (0..size.columns.min(100)).map(|it| Square::new(size.rows / 2, it)).collect()
            }
        };
        rules.push(Rule::Path(
            facts
                .said
                .each(pick!(Fact::Gloss(Gloss::Leg(it)) => it.clone()))
                .flat_map(leg)
                .collect(),
        ));
    }
    rules.extend(facts.count(seat, players).filter(|&it| it > 1).map(Rule::Stock));
    let has_shortcuts =
        rules.iter().any(|it| matches!(it, Rule::On(Trigger::Lands(_), Consequence::GoTo(_))));
    if facts.said.mention(&Fact::Gloss(Gloss::Shortcuts)) && !has_shortcuts {
        return gap(
            "says where the ladders and snakes are",
            "If you land on 4, go to 14. If you land on 17, go to 7.",
        );
    }
    let complete = |_, event: &Event| match (event, board) {
        // A counter that is moved throw by throw finishes as soon as it gets there.
        (&Event::Total(total), &Board::Track(spaces))
            if total == spaces && rules.contains(&Rule::Push) =>
        {
            Event::Holding(total)
        }
        (Event::Total(total), Board::Track(spaces)) if total == spaces => Event::Finish(None),
        _ => event.clone(),
    };
    let mut endings = facts.endings(seat, Tally::Points, complete)?;
    // Whoever need not bank first has no use for the rule that says they win once they have.
    let held: Vec<_> = endings
        .iter()
        .filter_map(|it| {
            if let Rule::End(Event::Holding(total), ends) = *it {
                Some(Rule::End(Event::Total(total), ends))
            } else {
                None
            }
        })
        .collect();
    endings.retain(|it| !held.contains(it));
    rules.extend(endings);
    // With one counter, to go past the last space is to reach the one after it.
    if let Board::Track(spaces) = *board
        && rules
            .iter()
            .any(|it| matches!(*it, Rule::End(Event::Total(total), _) if Some(total) == spaces.checked_add(1)))
    {
        rules.push(Rule::BearOff);
    }
    Ok(rules)
}
