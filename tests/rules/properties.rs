//! Any rules, written out, read back the same; and no text makes the reader panic.

use bgb::game::*;
use bgb::rules::describe;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use crate::read_steps;

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        max_local_rejects: 1_000_000,
        ..Config::default()
    }
}

fn size() -> impl Strategy<Value = Size> {
    (1..12u32, 1..30u32).prop_map(|(rows, columns)| Size::new(rows, columns))
}

fn board() -> impl Strategy<Value = Board> {
    prop_oneof![
        3 => size().prop_map(Board::Squares),
        1 => size().prop_map(Board::Crossings),
        1 => size().prop_map(Board::Hexagons),
        1 => size().prop_map(Board::Dots),
        1 => (2..12u32).prop_map(Board::Ring),
        1 => (1..300u32).prop_map(Board::Row),
        1 => prop::collection::vec(1..5000u64, 1..6).prop_map(Board::Heaps),
    ]
}

fn action() -> impl Strategy<Value = Action> {
    let corner = || select(&Corner::ALL[..]);
    let lie = || select(&[Lie::Upright, Lie::Flat, Lie::Either][..]);
    prop_oneof![
        corner().prop_map(|poison| Action::Bite { poison }),
        corner().prop_map(|poison| Action::Strike { poison }),
        (1..4u64).prop_map(|least| Action::Take(Amounts::Between { least, most: None })),
        prop::collection::vec(1..7u64, 1..4).prop_map(|it| Action::Take(Amounts::one_of(it))),
        (2..5u32, lie(), lie()).prop_map(|(length, a, b)| Action::Cover { length, lies: [a, b] }),
        Just(Action::Mark(Marks::Own)),
        subsequence(vec!['S', 'O', 'A', 'I'], 1..=4)
            .prop_map(|it| Action::Mark(Marks::Letters(it))),
    ]
}

fn ending() -> impl Strategy<Value = Ending> {
    let ways = || {
        any::<[bool; 3]>().prop_map(|[across, down, diagonal]| Directions {
            across,
            down,
            diagonal,
        })
    };
    let pattern = prop_oneof![
        (2..7u32, any::<bool>(), ways()).prop_map(|(length, exact, directions)| {
            Pattern::Line { length, exact, directions }
        }),
        (select(&["SOS", "OSO", "SOOS", "OOO", "ASA"][..]), ways())
            .prop_map(|(word, ways)| Pattern::Word(word.into(), ways)),
        Just(Pattern::Triangle),
        Just(Pattern::Box),
    ];
    (0..5, pattern, select(&[Verdict::Wins, Verdict::Loses][..])).prop_map(
        |(kind, pattern, verdict)| match kind {
            0 => Ending::Poison(verdict),
            1 => Ending::LastMove(verdict),
            2 => Ending::Connection(verdict),
            3 => Ending::Pattern(pattern, verdict),
            _ => Ending::Score(pattern, verdict),
        },
    )
}

fn limit() -> impl Strategy<Value = Limit> {
    let place = prop_oneof![
        (0..4u32, 0..4u32).prop_map(|(row, column)| Place::Square(Square::new(row, column))),
        select(&Corner::ALL[..]).prop_map(Place::Corner),
        select(&Corner::ALL[..]).prop_map(Place::Inside),
        Just(Place::Corners),
        select(&[Side::Top, Side::Bottom, Side::Left, Side::Right][..]).prop_map(Place::Side),
        select(&[1, 3][..]).prop_map(Place::Centre),
    ];
    let measure = select(&[Measure::Squares, Measure::Rows, Measure::Columns][..]);
    (0..4, 1..9u32, place, measure).prop_map(|(kind, number, place, measure)| match kind {
        0 => Limit::Missing(place),
        1 => Limit::AtMost(number, measure),
        2 => Limit::Forced(number.div_ceil(2), place),
        _ => Limit::Barred(number, place),
    })
}

/// Parts are drawn at random, and the limits and turn rules that fit are kept.
fn rules() -> impl Strategy<Value = Rules> {
    let starter = select(&[Starter::Alternate, Starter::Loser, Starter::Winner][..]);
    let turns = (2..9u32, starter).prop_flat_map(|(games, starter)| {
        subsequence(
            vec![
                TurnRule::AgainAfterScore,
                TurnRule::Swap,
                TurnRule::Match(Match::new(games, starter)),
            ],
            0..=3,
        )
    });
    let game = (board(), action(), ending())
        .prop_map(|(board, action, ending)| Rules::new(board, action, ending));
    let game = game.prop_filter("the parts must fit", |rules| rules.validate().is_ok());
    (game, prop::collection::vec(limit(), 0..3), turns).prop_map(|(mut rules, limits, turns)| {
        for rule in turns {
            rules.turns.push(rule);
            if rules.validate().is_err() {
                rules.turns.pop();
            }
        }
        for limit in limits {
            rules.limits.push(limit);
            if rules.validate().is_err() {
                rules.limits.pop();
            }
        }
        rules.limits.sort();
        rules.limits.dedup();
        rules
    })
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn rules_written_out_read_back_the_same(rules in rules()) {
        let steps: Vec<_> = describe(&rules).into_iter().map(|part| part.1).collect();
        let reading = read_steps(&steps);
        prop_assert_eq!(reading.rules(), Some(&rules), "{:?} {:?}", steps, reading.obstacles());
    }
}

const SCRAPS: &[&str] = &[
    "take",
    "turns",
    "the",
    "a",
    "square",
    "top-left",
    "poison",
    "whoever",
    "loses",
    "rows",
    "by",
    "of",
    "and",
    "it",
    "above",
    "0",
    "4",
    "x",
    "99999999999999999999",
    "4294967295",
    "twenty-one",
    "million",
    "1,000",
    "2.5",
    "n't",
    "'s",
    "S-O-S",
    "@abstract",
    "(",
    ")",
    ".",
    "?",
    ",",
    "**",
    "\n",
    "\r",
    "é",
    "🍫",
    "northeast",
    "c3",
    "heaps",
    "line",
    "Draw",
    "A",
    "≥",
    "\u{a0}",
];

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn any_text_is_a_game_or_has_an_obstacle(words in prop::collection::vec((select(SCRAPS), select(&["", " ", " "][..])), 0..40)) {
        let text: String = words.into_iter().flat_map(|(word, gap)| [word, gap]).collect();
        let reading = read_steps([text]);
        prop_assert_eq!(reading.rules().is_some(), reading.obstacles().is_empty());
    }
}
