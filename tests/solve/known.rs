//! Games whose answers are known, and games too large for the plain search.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use bgb::game::*;
use bgb::solve::{Budget, Heaps, HeapsError, Solver, glance, quick_win, review};

use crate::cards::*;
use crate::plain::Plain;

const FIRST: Outcome = Outcome::Win(Player::First);
const SECOND: Outcome = Outcome::Win(Player::Second);

fn solve(rules: Rules, steps: u64) -> (Outcome, Vec<String>) {
    let game = game(rules);
    let solution = Solver::new(&game, Budget::steps(steps)).solve(&game.start()).unwrap();
    (solution.outcome, names(&game, &solution.best))
}

/// The steps are about twice what each takes, so that a loss of pruning shows.
#[test]
fn the_small_games_are_solved_with_all_their_first_moves() {
    let cases = [
        (nim(&[3, 4, 5], Amounts::ANY, Verdict::Wins), 1_000, FIRST, 1),
        (kayles(12, Verdict::Wins), 1_000, FIRST, 1),
        (cram(5, 5), 3_000_000, SECOND, 0),
        (domineering(6), 25_000_000, FIRST, 18),
        (sim(), 4_000_000, SECOND, 0),
        (hex(5, true), 25_000_000, FIRST, 2),
        (sos(4), 25_000_000, Outcome::Draw, 20),
        (dots_and_boxes(4), 50_000_000, SECOND, 0),
        (in_a_row(3, 3, false), 20_000, Outcome::Draw, 9),
        (in_a_row(4, 4, false), 200_000, Outcome::Draw, 16),
    ];
    for (rules, steps, outcome, best) in cases {
        let solution = solve(rules.clone(), steps);
        assert_eq!((solution.0, solution.1.len()), (outcome, best), "{rules:?}");
    }
}

#[test]
fn without_the_swap_the_short_diagonal_wins_small_hex() {
    assert_eq!(solve(hex(4, false), 1_000_000).1, ["d1", "c2", "b3", "a4"]);
}

#[test]
fn chomp_is_answered_by_the_sieve_or_a_strategy() {
    let chomp = |rows, columns| Rules::chomp(Size::new(rows, columns));
    assert_eq!(solve(chomp(8, 10), 100_000).1.len(), 2);
    assert_eq!(solve(chomp(100, 100), 100_000).1, ["b2"]);
    let mut barred = chomp(9, 9);
    barred.limits.push(Limit::Barred(1, Place::Inside(Corner::BottomLeft)));
    assert_eq!(solve(barred, 1_000_000), (SECOND, Vec::new()));
}

#[test]
fn a_slender_shape_on_a_huge_bar_is_solved() {
    let (huge, small) =
        (game(Rules::chomp(Size::new(60, 70))), game(Rules::chomp(Size::new(9, 4))));
    let mut solver = Solver::new(&huge, Budget::steps(1_000_000));
    // Two arms of 30 and a knob: too wide and tall for the sieve, and no known strategy.
    let knobbed = position(&huge, "a31 ae1 b3 c2");
    assert_eq!(solver.outcome(&knobbed), Ok(FIRST));
    assert!(names(&huge, &solver.solve(&knobbed).unwrap().best).contains(&"b2".into()));
    // A position of another game is answered too.
    assert_eq!(
        solver.solve(&small.start()),
        Solver::new(&small, Budget::default()).solve(&small.start())
    );
}

#[test]
fn copying_wins_cram_on_a_large_board() {
    for (columns, outcome) in [(12, SECOND), (13, FIRST)] {
        assert_eq!(glance(&cram(12, columns)), Some(outcome));
    }
}

#[test]
fn kayles_has_its_published_values() {
    let period = [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7];
    for length in 900..912 {
        let game = game(kayles(length, Verdict::Wins));
        let value = Solver::new(&game, Budget::steps(1_000_000)).grundy(&game.start());
        assert_eq!(value, Ok(Some(period[length as usize % 12])));
    }
}

/// Whether the player to move wins misère Kayles with these runs, which are sorted.
fn wins_misere_kayles(
    runs: Vec<u32>,
    memo: &mut std::collections::HashMap<Vec<u32>, bool>,
) -> bool {
    if let Some(&wins) = memo.get(&runs) {
        return wins;
    }
    let mut wins = runs.is_empty();
    for (i, &run) in runs.iter().enumerate() {
        for left in [1, 2].into_iter().filter_map(|taken| run.checked_sub(taken)) {
            for part in 0..=left / 2 {
                let mut next = [&runs[..i], &runs[i + 1..], &[part, left - part]].concat();
                next.retain(|&run| run > 0);
                next.sort_unstable();
                wins = wins || !wins_misere_kayles(next, memo);
            }
        }
    }
    memo.insert(runs, wins);
    wins
}

#[test]
fn the_rule_for_misere_kayles_agrees_with_a_search() {
    let mut memo = std::collections::HashMap::new();
    let special = [
        &[25, 9, 1][..],
        &[25, 4],
        &[25, 1, 1, 1],
        &[17, 12, 1],
        &[17, 9],
        &[20, 4],
        &[20, 9, 9],
        &[12, 12, 4],
    ];
    for runs in (1..=26).map(|run| vec![run]).chain(special.map(<[u32]>::to_vec)) {
        wins_misere_kayles(runs.into_iter().rev().collect(), &mut memo);
    }
    let game = game(kayles(64, Verdict::Loses));
    let mut solver = Solver::new(&game, Budget::default());
    let coins: Vec<Move> = (1..=64).map(|coin| game.parse(&coin.to_string()).unwrap()).collect();
    for (runs, wins) in memo.into_iter().filter(|(runs, _)| runs.len() < 12) {
        let stays = runs.iter().flat_map(|&run| (0..=run).map(move |i| i < run)).chain([false; 64]);
        let mut position = game.start();
        coins
            .iter()
            .zip(stays)
            .filter(|(_, stays)| !stays)
            .for_each(|(&coin, _)| position.play(coin).unwrap());
        let Some(mover) = position.to_move() else { continue };
        assert_eq!(solver.outcome(&position) == Ok(Outcome::Win(mover)), wins, "{runs:?}");
    }
}

#[test]
fn heaps_in_the_millions_take_a_few_steps() {
    let solve = |sizes: &[u64], amounts, verdict| {
        let solution = Heaps::new(&nim(sizes, amounts, verdict))
            .unwrap()
            .solve(Budget::steps(10_000))
            .unwrap();
        (solution.outcome, solution.best.join(" "), solution.grundy)
    };
    let (up_to_three, gaps) = (Amounts::one_of(vec![1, 2, 3]), Amounts::one_of(vec![1, 3, 4]));
    assert_eq!(
        solve(&[5_000_000, 7_000_000], Amounts::ANY, Verdict::Wins),
        (FIRST, "h2:2000000".into(), Some(5_000_000 ^ 7_000_000))
    );
    assert_eq!(
        solve(&[u64::MAX, 1], Amounts::ANY, Verdict::Loses),
        (FIRST, format!("h1:{}", u64::MAX), None)
    );
    assert_eq!(solve(&[4_000_001], up_to_three, Verdict::Loses), (SECOND, String::new(), None));
    // These values go 0 1 0 1 2 3 2, over and over.
    assert_eq!(solve(&[7_000_000_005], gaps, Verdict::Wins), (FIRST, "h1:3".into(), Some(3)));
}

#[test]
fn values_past_the_period_agree_with_the_plain_search() {
    for amounts in [vec![2, 4, 7], vec![1, 8, 27], vec![3, 5, 9], vec![6, 7, 8], vec![70, 100]] {
        let mut plain = Plain::default();
        let amounts = Amounts::one_of(amounts);
        let game = game(nim(&[300], amounts.clone(), Verdict::Wins));
        let mut solver = Solver::new(&game, Budget::default());
        let mut position = game.start();
        while let Some(mv) = position.clone().legal().next() {
            assert_eq!(solver.grundy(&position), Ok(Some(plain.grundy(&position))), "{amounts:?}");
            assert_eq!(solver.solve(&position).unwrap().best, plain.best(&position), "{amounts:?}");
            position.play(mv).unwrap();
        }
    }
}

#[test]
fn a_move_on_heaps_is_made_or_explained() {
    let mut heaps =
        Heaps::new(&nim(&[2, 9], Amounts::one_of(vec![2, 3, 6]), Verdict::Wins)).unwrap();
    let refused = ["3", "h2", "h0:2", "h3:2", "h1:3", "h2:4", "h2:0"]
        .map(|name| heaps.play_named(name).unwrap_err());
    use HeapsError::*;
    assert_eq!(
        refused,
        [NotAMove, NotAMove, NoSuchHeap(2), NoSuchHeap(2), TooFew(2), NotAllowed(4), NotAllowed(0)]
    );
    heaps.play_named(" H2: 6").unwrap();
    assert_eq!((heaps.sizes(), heaps.to_move()), (&[2, 3][..], Some(Player::Second)));
    ["h1:2", "h2:2"].iter().for_each(|name| heaps.play_named(name).unwrap());
    assert_eq!(heaps.to_move(), None);
    assert_eq!(heaps.solve(Budget::default()).unwrap().outcome, FIRST);
    assert_eq!(Heaps::new(&sim()), None);
}

#[test]
fn past_its_budget_the_solver_does_not_know() {
    let game = game(five_in_a_row());
    let mut solver = Solver::new(&game, Budget::steps(3_000_000));
    let reported = Arc::new(AtomicU64::new(0));
    let shared = Arc::clone(&reported);
    solver.watch(move |steps| shared.store(steps, Ordering::Relaxed));
    assert!(solver.solve(&game.start()).is_err());
    assert!((2_000_000..=solver.spent()).contains(&reported.load(Ordering::Relaxed)));
    assert!(solver.spent() <= 3_000_000);
    // Four in a row with both ends open needs no search.
    let open_four = position(&game, "h8 a1 l8 a3 k8 a5 j8 a7 g2 a9 i8");
    assert_eq!(solver.outcome(&open_four), Ok(FIRST));
}

#[test]
fn little_memory_changes_no_answer() {
    for rules in [domineering(5), cram(4, 6), hex(4, true), sim()] {
        let game = game(rules);
        let [ample, little] = [u64::MAX, 0].map(|bytes| {
            Solver::new(&game, Budget::default().with_memory(bytes)).solve(&game.start())
        });
        assert_eq!(ample.unwrap(), little.unwrap());
    }
}

#[test]
fn only_impartial_games_in_normal_play_have_grundy_values() {
    let value = |rules, moves| {
        let game = game(rules);
        Solver::new(&game, Budget::default()).grundy(&position(&game, moves)).unwrap()
    };
    let chomp = Rules::chomp(Size::new(1, 7));
    assert_eq!([value(chomp.clone(), ""), value(chomp, "a1")], [Some(6), None]);
    assert_eq!(value(strike(1, 1, Corner::BottomLeft), ""), Some(0));
    assert_eq!(
        [domineering(3), sim(), kayles(5, Verdict::Loses)].map(|rules| value(rules, "")),
        [None; 3]
    );
}

#[test]
fn a_quick_win_is_found_on_a_bar_of_any_size() {
    let found = |rules: Rules| quick_win(&rules).map(|win| (win.name, win.on_reply));
    assert_eq!(found(strike(7, 10, Corner::BottomLeft)), Some(("b1".into(), true)));
    assert_eq!(found(strike(100, 100, Corner::TopRight)), Some(("cv99".into(), true)));
    assert_eq!(found(strike(5000, 5000, Corner::TopLeft)), Some(("a4999".into(), true)));
    assert_eq!(
        found(nim(&[1 << 40], Amounts::ANY, Verdict::Wins)),
        Some((format!("h1:{}", 1u64 << 40), false))
    );
    assert_eq!(found(Rules::chomp(Size::new(5000, 5000))), None);
    assert_eq!(glance(&Rules::chomp(Size::new(5000, 7000))), Some(FIRST));
}

#[test]
fn a_review_says_how_much_it_could_not_judge() {
    let game = game(Rules::chomp(Size::new(40, 50)));
    let moves = ["z30", "a4", "d1", "c3", "b2", "a2", "b1", "a1", "a1"]
        .map(|name| game.parse(name).unwrap());
    let review = review(&game.start(), &moves);
    assert_eq!(review.unjudged, 2);
    let slips: Vec<_> = review.slips.iter().map(|slip| (slip.number, slip.player)).collect();
    assert_eq!(slips, [(3, Player::First), (4, Player::Second)]);
    assert_eq!(names(&game, &review.slips[1].better), ["b2"]);
}
