//! One seat's rules in a game of pieces, with what each sentence left open filled in from the others.

use super::Facts;
use crate::game::provision::{Event, Jump, Onto, Reach, Rule, Sandwich, Step, Tally, Whose};
use crate::game::{Area, Board, Diagram, Directions, Seat, Size, Ways};
use crate::rules::assemble::statements::pick;
use crate::rules::assemble::{Fallback, gap, gap_among, gap_in};
use crate::rules::interpret::facts::{Fact, Gloss, Topic, UNSAID, UNSAID_REACH, Whereabouts};
use crate::rules::obstacle::{About, Gap};

pub fn board(facts: Facts, fallback: Option<Fallback>) -> Result<(Board, Option<Size>), Gap> {
    let draws = pick!(Fact::Rows(_) | Fact::Gloss(Gloss::Line(_) | Gloss::Nested(_) | Gloss::Lattice(_)) => ());
    let is_in_kit = facts.said.value(draws).is_none() && facts.kit().value(draws).is_some();
    let is_figure = || facts.kit().value(pick!(Fact::Rows(_) => ())).is_none();
    let said =
        if is_in_kit && (is_figure() || fallback.is_none()) { facts.kit() } else { facts.said };
    let has = |gloss| said.mention(&Fact::Gloss(gloss));
    let lines: Vec<_> =
        said.each(pick!(Fact::Gloss(Gloss::Line(it)) => it.clone())).map(|it| it.0).collect();
    let joined = said
        .each(pick!(Fact::Gloss(Gloss::Ways(Topic::Board, it)) => *it))
        .map(|it| it.0)
        .reduce(|a, b| a | b);
    let side = said.value(pick!(Fact::Gloss(Gloss::Lattice(it)) => *it));
    let side = side.or(joined.and(said.value(pick!(Fact::Rows(it) => (*it).min(100) as u32))));
    let diagram = match (said.value(pick!(Fact::Gloss(Gloss::Nested(it)) => *it)), side) {
        _ if !lines.is_empty() => Diagram::new(lines),
        (Some(_), _) if !has(Gloss::Spokes(true)) => {
            return gap("says how the squares are joined", "Join the middles of their sides.");
        }
        (Some(squares), _) => Diagram::nested(squares.min(40), has(Gloss::Spokes(false))),
        (_, Some(side)) => {
            Diagram::lattice(side.min(100), joined.is_some_and(|it| it.has(Ways::DIAGONAL)))
        }
        _ => {
            return crate::rules::assemble::board::grid(said, fallback)
                .map(|it| (it.board, it.written));
        }
    };
    let size = diagram.size();
    Ok((Board::Points(diagram), Some(size)))
}

/// The ways of a rule, by its own sentence at this place and by the glosses on its topic.
fn settled(
    facts: Facts,
    seat: Seat,
    (at, own): (usize, Ways),
    topics: &[Topic],
    usual: Ways,
) -> Ways {
    let added = facts.glosses(seat).filter_map(|it| match *it.1 {
        Gloss::Ways(topic, ways) if topic == topics[0] => Some(ways),
        _ => None,
    });
    let mut ways = added.fold(own, |a, b| a | b);
    for (_, gloss) in facts.glosses(seat).filter(|_| topics.contains(&Topic::Move)) {
        if let Gloss::Only(only) = *gloss {
            let wide = if only == Ways::FORWARD { only | Ways::FORWARD_DIAGONAL } else { only };
            ways = if ways == Ways::NONE { only } else { ways - (Ways::ALL - wide) };
        }
    }
    let ways = if ways == Ways::NONE { usual } else { ways };
    facts.glosses(seat).fold(ways, |ways, (place, gloss)| match *gloss {
        // "Never diagonally" is about what came before it, and about what is left open.
        Gloss::NotWays(topic, barred)
            if topic == topics[0]
                || topics.contains(&topic) && (place > at || own == Ways::NONE) =>
        {
            ways - barred
        }
        _ => ways,
    })
}

fn lines(
    facts: Facts,
    seat: Seat,
    (at, own): (usize, Directions),
    topic: Topic,
    usual: Ways,
) -> Directions {
    let parts =
        [(own.across, Ways::SIDEWAYS), (own.down, Ways::VERTICAL), (own.diagonal, Ways::DIAGONAL)];
    let own = parts.into_iter().filter(|it| it.0).fold(Ways::NONE, |ways, it| ways | it.1);
    let ways = settled(facts, seat, (at, own), &[topic], usual).both_ways();
    Directions {
        across: ways.has(Ways::SIDEWAYS),
        down: ways.has(Ways::VERTICAL),
        diagonal: ways.has(Ways::DIAGONAL),
    }
}

/// The steps of ordinary pieces or of kings. Those that lack a distance or a way borrow the others'.
fn steps(facts: Facts, seat: Seat, king: bool, board: &Board) -> Vec<Step> {
    let said = facts.rules(seat).filter_map(|(at, rule)| match *rule {
        Rule::Step(step) if step.king == king => Some((at, step)),
        _ => None,
    });
    let usual =
        if matches!(board, Board::Points(_) | Board::Hexagons(_)) { Ways::ALL } else { Ways::NONE };
    let mut steps: Vec<Step> = Vec::new();
    for onto in [Onto::Empty, Onto::Enemy] {
        let own = || said.clone().filter(|it| it.1.onto == onto);
        let quiet = steps.clone();
        for (at, step) in own() {
            let (topics, mut models) = match onto {
                Onto::Empty => {
                    (&[Topic::Move, Topic::Quiet][..], own().map(|it| it.1).collect::<Vec<_>>())
                }
                Onto::Enemy => (
                    &[Topic::Landing, Topic::Move][..],
                    own().map(|it| it.1).filter(|it| it.ways != Ways::NONE).collect(),
                ),
            };
            if step.ways == Ways::NONE && step.reach == UNSAID_REACH && own().any(|it| it.1 != step)
            {
                continue;
            }
            if onto == Onto::Enemy && models.is_empty() && !quiet.is_empty() {
                let copy = |it: &Step| Step {
                    onto,
                    ways: settled(facts, seat, (at, it.ways), &[Topic::Landing], it.ways),
                    ..*it
                };
                steps.extend(quiet.iter().map(copy));
                continue;
            }
            models.extend(&quiet);
            // "Any distance along a row, over empty squares" may be cut in two.
            if step.ways == Ways::NONE
                && models
                    .iter()
                    .any(|it| it.reach == step.reach && it.ways != Ways::NONE && it.onto == onto)
            {
                continue;
            }
            let reach = [step]
                .iter()
                .chain(&models)
                .map(|it| it.reach)
                .find(|&it| it != UNSAID_REACH)
                .unwrap_or(Reach::UpTo(1));
            let borrowed =
                models.iter().map(|it| it.ways).find(|&it| it != Ways::NONE).unwrap_or(usual);
            let ways = if king && step.ways != Ways::NONE {
                step.ways
            } else {
                settled(facts, seat, (at, step.ways), topics, borrowed)
            };
            steps.push(Step {
                king,
                onto,
                ways,
                reach: if ways == Ways::ANYWHERE { Reach::Any } else { reach },
            });
        }
    }
    let merged = |step: &Step| {
        let alike = steps.iter().filter(|it| (it.onto, it.reach) == (step.onto, step.reach));
        Step { ways: alike.fold(step.ways, |ways, it| ways | it.ways), ..*step }
    };
    steps.iter().map(merged).collect()
}

fn jump(facts: Facts, seat: Seat, king: bool, steps: &[Step]) -> Option<Jump> {
    let said = facts.rules(seat).filter_map(|(at, rule)| match *rule {
        Rule::Jump(jump) if jump.king == king => Some((at, jump)),
        _ => None,
    });
    let (at, mut jump) = said.reduce(|(at, a), (_, b)| {
        (
            at,
            Jump {
                king,
                ways: a.ways | b.ways,
                over: if a.over == b.over { a.over } else { Whose::Any },
                captures: a.captures || b.captures,
            },
        )
    })?;
    let usual = steps
        .iter()
        .filter(|it| it.onto == Onto::Empty)
        .fold(Ways::NONE, |ways, it| ways | it.ways)
        - Ways::ANYWHERE;
    if !king || jump.ways == Ways::NONE {
        jump.ways = settled(facts, seat, (at, jump.ways), &[Topic::Jump, Topic::Move], usual);
    }
    for (_, gloss) in facts.glosses(seat) {
        match gloss {
            Gloss::JumpCaptures => jump.captures = true,
            Gloss::NotOver(whose) if jump.over == Whose::Any => {
                jump.over = if *whose == Whose::Own { Whose::Enemy } else { Whose::Own }
            }
            _ => {}
        }
    }
    Some(jump)
}

fn gaits(facts: Facts, seat: Seat, board: &Board) -> Result<Vec<Rule>, Gap> {
    let mut men = steps(facts, seat, false, board);
    let leap = jump(facts, seat, false, &men);
    let mut kings = steps(facts, seat, true, board);
    if leap.is_some_and(|it| it.ways != Ways::NONE) {
        men.retain(|it| it.ways != Ways::NONE);
    }
    if men
        .iter()
        .chain(&kings)
        .map(|it| it.ways)
        .chain(leap.map(|it| it.ways))
        .any(|it| it == Ways::NONE)
    {
        return gap_among(
            About::Move,
            "says which ways the pieces move",
            "A piece moves up, down, left or right.",
            &["A piece moves in any direction.", "A piece moves diagonally."],
        );
    }
    let mut royal = jump(facts, seat, true, &kings);
    if facts.rules(seat).any(|it| matches!(it.1, Rule::Crown | Rule::StartKing(_))) {
        if facts.glosses(seat).any(|it| *it.1 == Gloss::KingsBothWays) {
            kings.extend(men.iter().map(|it| Step {
                king: true,
                ways: it.ways.both_ways(),
                ..*it
            }));
            royal = royal.or(leap.map(|it| Jump { king: true, ways: it.ways.both_ways(), ..it }));
        }
        let Some(&model) = kings.first() else {
            return gap(
                "says how a king moves",
                "A king moves and jumps backward as well as forward.",
            );
        };
        // A king captures as any piece does, in its own ways, unless the card says how.
        if royal.is_none()
            && facts.rules(seat).any(|it| *it.1 == Rule::Crown)
            && kings.iter().all(|it| it.onto == Onto::Empty)
        {
            royal = leap.map(|it| Jump { king: true, ways: model.ways, ..it });
            kings.extend(
                men.iter()
                    .any(|it| it.onto == Onto::Enemy)
                    .then_some(Step { onto: Onto::Enemy, ..model }),
            );
        }
    }
    Ok(men
        .into_iter()
        .chain(kings)
        .map(Rule::Step)
        .chain(leap.into_iter().chain(royal).map(Rule::Jump))
        .collect())
}

pub fn rules(facts: Facts, seat: Seat, players: u32, board: &Board) -> Result<Vec<Rule>, Gap> {
    let mut rules = gaits(facts, seat, board)?;
    let gloss = |wanted: Gloss| facts.glosses(seat).any(|it| *it.1 == wanted);
    let mill = facts
        .said
        .value(pick!(Fact::Gloss(Gloss::MillIs(it)) | Fact::Provides(Rule::Mill(it @ 1..)) => *it));
    for (at, rule) in facts.rules(seat).filter(|it| !it.1.is_ending()) {
        rules.push(match *rule {
            Rule::Step(_) | Rule::Jump(_) => continue,
            Rule::Near { must, whose, directions } => Rule::Near {
                must,
                whose,
                directions: lines(facts, seat, (at, directions), Topic::Near, Ways::STRAIGHT),
            },
            Rule::Convert(directions) => {
                Rule::Convert(lines(facts, seat, (at, directions), Topic::Sandwich, Ways::STRAIGHT))
            }
            Rule::Sandwich(own) => {
                // A second sentence on it adds to the first, and is no second rule.
                let all = facts
                    .rules(seat)
                    .filter_map(|it| if let Rule::Sandwich(it) = *it.1 { Some(it) } else { None });
                let directions =
                    all.clone().map(|it| it.directions).find(|&it| it != UNSAID).unwrap_or(UNSAID);
                let run = all.clone().next().unwrap_or(own).run;
                Rule::Sandwich(Sandwich {
                    directions: lines(facts, seat, (at, directions), Topic::Sandwich, Ways::ALL),
                    run,
                    flips: own.flips || gloss(Gloss::Flips(true)),
                })
            }
            Rule::Surround { groups } => Rule::Surround { groups: groups || gloss(Gloss::Groups) },
            Rule::Mill(_) => match mill {
                Some(length) => Rule::Mill(length),
                None => {
                    return gap("says what a mill is", "Three of your pieces in a line is a mill.");
                }
            },
            Rule::Chain { .. } => Rule::Chain {
                must: facts.rules(seat).any(|it| *it.1 == Rule::Chain { must: true }),
            },
            ref other => other.clone(),
        });
    }
    let missing = pick!(Fact::Missing(Whereabouts::Place(it)) | Fact::Unusable(Whereabouts::Place(it)) => Rule::Blocked(Area::Place(*it)));
    rules.extend(facts.said.each(missing).map(|it| it.0));
    if !rules.iter().any(|it| matches!(it, Rule::Crown | Rule::StartKing(_)))
        && rules.iter().any(|it| {
            matches!(it, Rule::Step(Step { king: true, .. }) | Rule::Jump(Jump { king: true, .. }))
        })
    {
        return gap(
            "says which pieces are kings",
            "A piece that reaches the far row becomes a king.",
        );
    }
    let moves = rules.iter().any(|it| matches!(it, Rule::Step(_) | Rule::Jump(_)));
    let is_diagonal = |it: &Rule| match it {
        Rule::Step(Step { ways, .. }) | Rule::Jump(Jump { ways, .. }) => Ways::DIAGONAL.has(*ways),
        other => *other != Rule::Place,
    };
    // Pieces that start on dark squares and move diagonally never see a light one.
    rules.extend(
        (facts.said.mention(&Fact::Gloss(Gloss::OnDark)) && rules.iter().all(is_diagonal))
            .then_some(Rule::Blocked(Area::Light)),
    );
    let starts = rules.iter().any(|it| matches!(it, Rule::Start(_) | Rule::StartKing(_)));
    // A rule about where a piece may be placed implies that pieces are placed.
    let places = rules.iter().any(|it| matches!(it, Rule::Place | Rule::Gravity))
        || !moves && rules.iter().any(|it| matches!(it, Rule::Near { .. }));
    let count = facts.count(seat, players);
    let runs_out = moves && !rules.contains(&Rule::PlaceOrMove)
        || facts.rules(seat).any(|it| matches!(it.1, Rule::End(Event::AllPlaced, _)));
    let in_kit = || facts.kit().value(pick!(Fact::Gloss(Gloss::Each(it)) => *it));
    match count.or_else(|| runs_out.then(in_kit)?) {
        _ if !places && !moves => {
            return gap_in(
                About::Move,
                "says what a move does",
                "On your turn, put a piece on an empty square.",
            );
        }
        _ if !places && !starts => {
            return gap(
                "says where the pieces start",
                "Each player's pieces start on their own back row.",
            );
        }
        _ if !places => rules.retain(|it| *it != Rule::PlaceOrMove),
        Some(count) => rules.extend([Rule::Place, Rule::Stock(count)]),
        // Only the other side has a hand.
        None if runs_out
            && rules.iter().any(|it| matches!(it, Rule::Start(_) | Rule::StartKing(_)))
            && Seat::all(players).any(|it| facts.count(it, players).is_some()) => {}
        None if runs_out => {
            return gap(
                "says how many pieces each player places",
                "Each player has 4 pieces in hand.",
            );
        }
        None => rules.push(Rule::Place),
    }
    let complete = |at: usize, event: &Event| match *event {
        Event::Line { length, exact, directions } => {
            let stated = facts.rules(seat).find_map(|it| match *it.1 {
                Rule::End(Event::Line { length: own, directions, .. }, _)
                    if own == length && directions != UNSAID =>
                {
                    Some(directions)
                }
                _ => None,
            });
            Event::Line {
                length,
                exact,
                directions: lines(
                    facts,
                    seat,
                    (at, stated.unwrap_or(directions)),
                    Topic::Line,
                    Ways::ALL,
                ),
            }
        }
        // "All your pieces" are as many as a player has.
        Event::Reach(0, ref area) => {
            count.map_or(Event::Fill(area.clone()), |it| Event::Reach(it, area.clone()))
        }
        ref other => other.clone(),
    };
    rules.extend(facts.endings(seat, Tally::Pieces, complete)?);
    Ok(rules)
}
