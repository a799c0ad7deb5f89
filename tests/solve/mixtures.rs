//! The solver and the opponents against the plain search, on any mixture of parts.

use bgb::game::*;
use bgb::solve::{Budget, Level, Opponent, Solver, glance, quick_win, review};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::plain::{Plain, after};

/// The plain search starts once so few cells are open.
fn within_reach(position: &Position) -> bool {
    let most = match &position.game().rules().action {
        Action::Mark(Marks::Letters(letters)) if letters.len() > 1 => 9 - letters.len(),
        Action::Mark(_) => 8,
        Action::Take(_) => 11,
        _ => 16,
    };
    position.cells().iter().filter(|&&cell| cell == Cell::Open).count() <= most
}

/// Mostly small, and now and then past each width of set that the solver has.
fn size() -> impl Strategy<Value = Size> {
    let sides =
        prop_oneof![12 => (1..5u32, 1..5u32), 3 => (1..9u32, 1..9u32), 1 => (8..25u32, 8..25u32)];
    sides.prop_map(|(rows, columns)| Size::new(rows, columns))
}

fn verdict() -> impl Strategy<Value = Verdict> {
    select(vec![Verdict::Wins, Verdict::Loses])
}

fn amounts() -> impl Strategy<Value = Amounts> {
    let range = (1..4u64, prop::option::of(0..3u64));
    prop_oneof![
        range.prop_map(|(least, more)| Amounts::Between { least, most: more.map(|n| least + n) }),
        prop::collection::vec(1..7u64, 1..4).prop_map(Amounts::one_of),
    ]
}

fn straight() -> impl Strategy<Value = Board> {
    prop_oneof![3 => size().prop_map(Board::Squares), 1 => (1..30u32).prop_map(Board::Row)]
}

fn poset() -> impl Strategy<Value = Poset> {
    prop::collection::vec((0..10usize, 1..5usize), 1..16).prop_map(|steps| {
        let names: Vec<String> = (0..15).map(|i| format!("e{i}")).collect();
        let pairs = steps
            .iter()
            .flat_map(|&(low, up)| [("least", &*names[low]), (&names[low], &names[low + up])]);
        Poset::from_relations(pairs).unwrap()
    })
}

fn bites() -> impl Strategy<Value = Rules> {
    let bar = (size(), select(Corner::ALL.to_vec()), 0..4).prop_map(|(size, poison, kind)| {
        let action = if kind == 0 { Action::Strike { poison } } else { Action::Bite { poison } };
        (Board::Squares(size), action)
    });
    let order = poset()
        .prop_map(|poset| (Board::Poset(poset), Action::Bite { poison: Corner::BottomLeft }));
    let measure = select(vec![Measure::Squares, Measure::Rows, Measure::Columns]);
    let cap = prop::option::weighted(0.3, (1..5u32, measure));
    (prop_oneof![3 => bar, 1 => order], verdict(), cap).prop_map(
        |((board, action), verdict, cap)| {
            let mut rules = Rules::new(board, action, Ending::Poison(verdict));
            rules.limits.extend(cap.map(|(most, measure)| Limit::AtMost(most, measure)));
            rules
        },
    )
}

fn removals() -> impl Strategy<Value = Rules> {
    let lie = || select(vec![Lie::Upright, Lie::Flat, Lie::Either]);
    let heaps = prop::collection::vec(1..9u64, 1..4).prop_map(Board::Heaps);
    let cover =
        (2..4u32, lie(), lie()).prop_map(|(length, a, b)| Action::Cover { length, lies: [a, b] });
    let parts = prop_oneof![
        2 => (heaps, amounts().prop_map(Action::Take)),
        3 => (straight(), amounts().prop_map(Action::Take)),
        5 => (straight(), cover),
        1 => (straight(), Just(Action::Mark(Marks::Own))),
    ];
    (parts, verdict())
        .prop_map(|((board, action), verdict)| Rules::new(board, action, Ending::LastMove(verdict)))
}

fn patterns() -> impl Strategy<Value = Rules> {
    let directions = || {
        let some = any::<[bool; 3]>().prop_map(|[across, down, diagonal]| Directions {
            across,
            down,
            diagonal,
        });
        prop_oneof![Just(Directions::ALL), some]
    };
    let grid = || prop_oneof![3 => straight(), 1 => size().prop_map(Board::Hexagons)];
    let letters = |letters: &str| Marks::Letters(letters.chars().collect());
    let line = (2..5u32, any::<bool>(), directions())
        .prop_map(|(length, exact, directions)| Pattern::Line { length, exact, directions });
    let word = (select(vec!["SOS", "OO", "SOOS"]), directions())
        .prop_map(|(word, directions)| Pattern::Word(word.into(), directions));
    let parts = prop_oneof![
        4 => (grid(), select(vec![Marks::Own, Marks::Own, letters("X"), letters("XO")]), line),
        2 => (grid(), select(vec![letters("SO"), letters("SOX")]), word),
        1 => ((3..8u32).prop_map(Board::Ring), Just(Marks::Own), Just(Pattern::Triangle)),
        1 => (size().prop_map(Board::Dots), Just(Marks::Own), Just(Pattern::Box)),
    ];
    (parts, verdict(), 0..4).prop_map(|((board, marks, pattern), verdict, kind)| {
        let ending = if kind < 2 { Ending::Pattern } else { Ending::Score };
        let mut rules = Rules::new(board, Action::Mark(marks), ending(pattern, verdict));
        rules.turns.extend((kind == 3).then_some(TurnRule::AgainAfterScore));
        rules
    })
}

fn connections() -> impl Strategy<Value = Rules> {
    let board = prop_oneof![size().prop_map(Board::Hexagons), size().prop_map(Board::Squares)];
    let verdict = prop_oneof![Just(Verdict::Wins), verdict()];
    (board, verdict).prop_map(|(board, verdict)| {
        Rules::new(board, Action::Mark(Marks::Own), Ending::Connection(verdict))
    })
}

fn limit() -> impl Strategy<Value = Limit> {
    let place = || {
        prop_oneof![
            (0..3u32, 0..3u32).prop_map(|(row, column)| Place::Square(Square::new(row, column))),
            select(Corner::ALL.to_vec()).prop_map(Place::Corner),
            select(vec![Place::Corners, Place::Centre(1), Place::Side(Side::Top)]),
        ]
    };
    let number = || prop_oneof![Just(1), 1..5u32];
    prop_oneof![
        place().prop_map(Limit::Missing),
        (number(), place()).prop_map(|(number, place)| Limit::Forced(number, place)),
        (number(), place()).prop_map(|(number, place)| Limit::Barred(number, place)),
    ]
}

/// Rules from one family, with whichever of some limits and the swap go with them.
fn rules() -> impl Strategy<Value = Rules> {
    let family = prop_oneof![2 => bites(), 3 => removals(), 4 => patterns(), 2 => connections()];
    let mixed = (family, prop::collection::vec(limit(), 0..3), prop::bool::weighted(0.3));
    let mixed = mixed.prop_map(|(mut rules, limits, swap)| {
        let mut attempt = |change: &dyn Fn(&mut Rules)| {
            let mut changed = rules.clone();
            change(&mut changed);
            if changed.validate().is_ok() {
                rules = changed;
            }
        };
        attempt(&|rules| rules.turns.extend(swap.then_some(TurnRule::Swap)));
        limits.iter().for_each(|limit| attempt(&|rules| rules.limits.push(limit.clone())));
        rules
    });
    mixed.prop_filter("the parts must go together", |rules| Game::new(rules.clone()).is_ok())
}

/// A random game that is not cut short while it can go on: its positions, and the moves between.
fn play(game: &Game, picks: &[Index]) -> (Vec<Position>, Vec<Move>) {
    let (mut positions, mut moves) = (vec![game.start()], Vec::new());
    for pick in picks.iter().cycle() {
        let position = positions.last().unwrap();
        let mut legal: Vec<Move> = position.legal().collect();
        let Some(&last) = legal.last() else { break };
        let first = pick.index(legal.len());
        legal.rotate_left(first);
        let goes_on = |&mv: &Move| after(position, mv).outcome().is_none();
        moves.push(legal.into_iter().find(goes_on).unwrap_or(last));
        positions.push(after(position, *moves.last().unwrap()));
    }
    (positions, moves)
}

fn picks() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 7)
}

fn config(cases: u32) -> ProptestConfig {
    let more = std::env::var("BGB_MORE_CASES").map_or(1, |times| times.parse().unwrap());
    ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        max_local_rejects: u32::MAX,
        ..ProptestConfig::with_cases(cases * more)
    }
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn the_solver_agrees_with_the_plain_search(rules in rules(), picks in picks()) {
        let game = Game::new(rules).unwrap();
        let (mut solver, mut plain) = (Solver::new(&game, Budget::default()), Plain::default());
        for position in play(&game, &picks).0.iter().filter(|position| within_reach(position)) {
            let solution = solver.solve(position).unwrap();
            prop_assert_eq!(solution.outcome, plain.outcome(position), "{:?}", position.cells());
            prop_assert_eq!(solution.best, plain.best(position), "{:?}", position.cells());
            if let Some(value) = solver.grundy(position).unwrap() {
                prop_assert_eq!(value, plain.grundy(position), "{:?}", position.cells());
            }
        }
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn every_level_moves_legally_and_is_right_when_sure(rules in rules(), picks in picks()) {
        let (game, mut plain) = (Game::new(rules).unwrap(), Plain::default());
        let positions = play(&game, &picks).0;
        for level in Level::ALL {
            let mut opponent = Opponent::new(&game, level, 1);
            for position in positions.iter().filter(|position| within_reach(position)) {
                let choice = opponent.choose(position);
                prop_assert_eq!(choice.is_some(), position.outcome().is_none());
                let Some(choice) = choice else { continue };
                let next = after(position, choice.mv);
                prop_assert!(choice.exact || level != Level::Perfect);
                if choice.exact {
                    prop_assert_eq!(choice.outcome, Some(plain.outcome(position)));
                    prop_assert_eq!(choice.outcome, Some(plain.outcome(&next)));
                }
            }
        }
    }

    #[test]
    fn a_review_lists_the_moves_that_changed_the_result(rules in rules(), picks in picks()) {
        let (game, mut plain) = (Game::new(rules).unwrap(), Plain::default());
        let (positions, moves) = play(&game, &picks);
        let from = positions.iter().position(within_reach).unwrap_or(moves.len());
        let (positions, moves) = (&positions[from..], &moves[from..]);
        let mut expected = Vec::new();
        for (number, pair) in (1..).zip(positions.windows(2)) {
            let (before, after) = (plain.outcome(&pair[0]), plain.outcome(&pair[1]));
            expected.extend((before != after).then(|| (number, before, after, plain.best(&pair[0]))));
        }
        let review = review(&positions[0], moves);
        prop_assert_eq!(review.unjudged, 0);
        let slips = review.slips.into_iter().map(|slip| (slip.number, slip.before, slip.after, slip.better));
        prop_assert_eq!(slips.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_glance_agrees_with_the_plain_search(rules in rules()) {
        let start = Game::new(rules.clone()).unwrap().start();
        if within_reach(&start) {
            prop_assert_eq!(glance(&rules), Some(Plain::default().outcome(&start)));
        }
        let won = |position: &Position| position.outcome() == Some(Outcome::Win(Player::First));
        let decided = |next: &Position| {
            next.outcome().is_none() && next.legal().all(|reply| won(&after(next, reply)))
        };
        let firsts: Vec<Position> = start.legal().map(|mv| after(&start, mv)).collect();
        let found = quick_win(&rules);
        prop_assert_eq!(found.is_some(), firsts.iter().any(|next| won(next) || decided(next)));
        if let Some(win) = found {
            let next = after(&start, start.game().parse(&win.name).unwrap());
            let holds = if win.on_reply { decided(&next) } else { won(&next) };
            prop_assert!(holds);
        }
    }
}
