//! Chomp and its variants against a plain model: a list of the squares that are left.

use bgb::game::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::{after, legal};

struct Plain {
    rules: Rules,
    size: Size,
    left: Vec<Square>,
    played: u32,
}

impl Plain {
    fn new(rules: &Rules) -> Plain {
        let size = rules.board.size().unwrap();
        let there =
            |square: &Square| !rules.limits.contains(&Limit::Missing(Place::Square(*square)));
        Plain {
            rules: rules.clone(),
            size,
            left: size.squares().filter(there).collect(),
            played: 0,
        }
    }

    /// How many rows and columns from the poison a square is.
    fn distance(&self, square: Square) -> (u32, u32) {
        let poison = self.rules.poison().unwrap().square(self.size);
        (square.row.abs_diff(poison.row), square.column.abs_diff(poison.column))
    }

    fn taken(&self, chosen: Square) -> Vec<Square> {
        let (up, along) = self.distance(chosen);
        let goes = |square: &Square| match (&self.rules.action, self.distance(*square)) {
            (Action::Bite { .. }, (row, column)) => row >= up && column >= along,
            (_, (row, column)) => row > up || column > along || *square == chosen,
        };
        self.left.iter().copied().filter(goes).collect()
    }

    fn allows(&self, chosen: Square) -> bool {
        let distinct = |key: fn(&Square) -> u32| {
            self.taken(chosen).iter().map(key).collect::<std::collections::HashSet<_>>().len()
        };
        self.rules.limits.iter().all(|limit| match *limit {
            Limit::AtMost(most, Measure::Rows) => distinct(|it| it.row) <= most as usize,
            Limit::AtMost(most, Measure::Columns) => distinct(|it| it.column) <= most as usize,
            Limit::AtMost(most, _) => self.taken(chosen).len() <= most as usize,
            Limit::Barred(_, Place::Square(barred)) => self.played > 0 || chosen != barred,
            Limit::Forced(_, Place::Square(forced)) => self.played > 0 || chosen == forced,
            _ => true,
        })
    }
}

fn variant() -> impl Strategy<Value = Rules> {
    let square =
        || (0..5u32, 0..6u32).prop_map(|(row, column)| Place::Square(Square::new(row, column)));
    let measure = select(&[Measure::Squares, Measure::Rows, Measure::Columns][..]);
    let limit = prop_oneof![
        square().prop_map(Limit::Missing),
        square().prop_map(|place| Limit::Barred(1, place)),
        square().prop_map(|place| Limit::Forced(1, place)),
        (1..5u32, measure).prop_map(|(most, measure)| Limit::AtMost(most, measure)),
    ];
    let parts = (
        1..6u32,
        1..7u32,
        select(&Corner::ALL[..]),
        any::<[bool; 2]>(),
        prop::collection::vec(limit, 0..3),
    );
    let rules = parts.prop_map(|(rows, columns, poison, [strikes, wins], limits)| {
        let action = if strikes { Action::Strike { poison } } else { Action::Bite { poison } };
        let ending = Ending::Poison(if wins { Verdict::Wins } else { Verdict::Loses });
        let mut rules = Rules::new(Board::Squares(Size::new(rows, columns)), action, ending);
        rules.limits = limits;
        rules
    });
    rules.prop_filter("the parts must fit", |rules| Game::new(rules.clone()).is_ok())
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_variant_plays_as_the_plain_model_does(rules in variant(), picks in prop::collection::vec(any::<Index>(), 30)) {
        let mut plain = Plain::new(&rules);
        let mut position = after(rules.clone(), "");
        for pick in picks {
            let mut choices: Vec<_> = plain.left.iter().copied().filter(|&it| plain.allows(it)).collect();
            choices.sort_by_key(Square::to_string);
            prop_assert_eq!(legal(&position), choices.iter().map(Square::to_string).collect::<Vec<_>>());
            let mover = if plain.played.is_multiple_of(2) { Player::First } else { Player::Second };
            prop_assert_eq!((position.to_move(), position.outcome()), (Some(mover), None));

            let chosen = *pick.get(&choices);
            position.play_named(&chosen.to_string()).unwrap();
            let taken = plain.taken(chosen);
            plain.left.retain(|square| !taken.contains(square));
            plain.played += 1;
            if plain.distance(chosen) == (0, 0) {
                let winner = if rules.ending == Ending::Poison(Verdict::Wins) { mover } else { mover.other() };
                prop_assert_eq!(position.outcome(), Some(Outcome::Win(winner)));
                prop_assert_eq!((position.to_move(), position.legal().count()), (None, 0));
                break;
            }
        }
    }
}

#[test]
fn a_bitstring_sets_the_size_and_follows_the_bites() {
    let bits: Bitstring = "000001111".parse().unwrap();
    assert_eq!(bits.size(), Size::new(4, 5));
    let game = Game::new(Rules::chomp(bits.size())).unwrap();
    let mut position = game.start_from(&bits).unwrap();
    assert_eq!(position.legal().count(), 20);
    assert_eq!(game.name(game.parse("4,1").unwrap()), "a1");

    position.play_named("2,3").unwrap();
    let bitten = position.bitstring().unwrap();
    assert_eq!((bitten.to_string().as_str(), bitten.rows()), ("001100011", &[5, 5, 2, 2][..]));
    assert_eq!(legal(&game.start_from(&bitten).unwrap()), legal(&position));
    for wrong in ["", "0102", "000", "111"] {
        assert!(wrong.parse::<Bitstring>().is_err(), "{wrong}");
    }
}

#[test]
fn a_square_is_named_past_z_and_in_either_case() {
    let position = after(Rules::chomp(Size::new(2, 30)), "AB2");
    let names = legal(&position);
    assert!(
        names.contains(&"aa2".into())
            && names.contains(&"ad1".into())
            && !names.contains(&"ac2".into())
    );
}

#[test]
fn a_board_past_the_limit_is_refused_with_the_limit() {
    assert!(Game::new(Rules::chomp(Size::new(100, 100))).is_ok());
    let refusal = Game::new(Rules::chomp(Size::new(100, 101))).unwrap_err().to_string();
    assert!(refusal.contains("10100") || refusal.contains("10,100"), "{refusal}");
}
