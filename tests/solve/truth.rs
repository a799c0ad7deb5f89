//! The known answers for the cards and the posets.

use bgb::game::{Game, Poset, Position};
use bgb::solve::{Budget, Solver};

use crate::cards::{game, names, poset_chomp};
use crate::common::{parse, read};
use crate::plain::after;

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn sequences(position: &Position, length: u32) -> usize {
    match length {
        1 => position.legal().count(),
        _ => position.legal().map(|mv| sequences(&after(position, mv), length - 1)).sum(),
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_cards_have_the_known_move_counts_and_results() {
    let mut played = Vec::new();
    for row in rows(&read("../shared/truth/games.tsv")) {
        let [card, counts, result, best, ..] = row[..] else { panic!("{row:?}") };
        let file = parse(read(format!("../shared/corpus/{card}")));
        let Some(rules) = bgb::rules::read(&file).rules().cloned() else { continue };
        let start = Game::new(rules).unwrap().start();
        let counted = [1, 2, 3, 4].map(|length| sequences(&start, length).to_string());
        assert_eq!(counted.join(" "), counts, "{card}");
        if !result.is_empty() {
            let solution = Solver::new(start.game(), Budget::default()).solve(&start).unwrap();
            assert_eq!(solution.outcome.to_string(), result, "{card}");
            assert_eq!(solution.best.len().to_string(), best, "{card}");
        }
        played.push(card.to_owned());
    }
    assert_eq!(played.len(), 10, "{played:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn the_posets_have_the_known_winning_moves() {
    let table = read("../shared/truth/posets.tsv");
    assert!(rows(&table).count() > 0);
    for row in rows(&table) {
        let poset = match row[0].split_once(' ').unwrap() {
            ("box", sides) => Poset::boxed(
                &sides.split('x').map(|side| side.parse().unwrap()).collect::<Vec<_>>(),
            ),
            (_, number) => Poset::divisors(number.parse().unwrap()),
        };
        let game = game(poset_chomp(poset.unwrap()));
        let solution = Solver::new(&game, Budget::default()).solve(&game.start()).unwrap();
        assert_eq!(
            [solution.outcome.to_string(), names(&game, &solution.best).join(" ")],
            row[1..],
            "{row:?}"
        );
    }
}
