//! The library's fast path.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bgb::game::{Corner, Ending, Limit, Measure, Rules, Size, Square, Verdict};
use bgb::solve::chomp::{self, Effort, Grundy, Shape, Sieve, Slender, Stop, Strategy};

use crate::plain::{self, Judge};

fn ample() -> Effort<'static> {
    Effort::new(1 << 30).threads(2)
}

/// Holds every answer about every shape of the bar to the judge's.
fn agree(size: Size) {
    let (sieve, grundy) =
        (Sieve::new(size, &ample()).unwrap(), Grundy::new(size, &ample()).unwrap());
    let (judge, shapes) = (Judge::new(size), plain::shapes(size));
    let (mut lost, mut by_squares) = (HashSet::new(), vec![0; size.area() as usize + 1]);
    for rows in &shapes {
        let (shape, best) = (Shape::from_rows(rows), judge.winning_bites(rows));
        assert_eq!(grundy.value(&shape), judge.value(rows), "{size} {rows:?}");
        assert_eq!(sieve.is_lost(&shape), judge.value(rows) == Some(0), "{size} {rows:?}");
        assert_eq!(sieve.winning_bites(&shape), best, "{size} {rows:?}");
        assert!(chomp::known(&shape).is_none_or(|known| known.bites == best), "{rows:?}");
        by_squares[shape.squares() as usize] += 1;
        lost.extend((judge.value(rows) == Some(0)).then_some(shape));
    }
    assert_eq!(chomp::positions(size), Some(shapes.len() as u64));
    assert_eq!(chomp::positions_by_squares(size), Some(by_squares));
    assert_eq!(sieve.lost_count(), lost.len() as u64);
    assert_eq!(sieve.lost_shapes().count(), lost.len());
    assert_eq!(sieve.lost_shapes().collect::<HashSet<_>>(), lost);
}

#[test]
fn every_shape_of_every_bar_up_to_8x8_agrees_with_the_plain_solver() {
    (1..=8).for_each(|rows| (1..=8).for_each(|columns| agree(Size::new(rows, columns))));
}

#[test]
fn thin_bars_agree_with_the_plain_solver_past_128_values() {
    for (rows, columns) in [(1, 600), (2, 100), (3, 33), (70, 2)] {
        agree(Size::new(rows, columns));
    }
}

#[test]
fn bars_that_are_cut_into_blocks_have_value_zero_just_where_they_are_lost() {
    for (rows, columns) in [(11, 12), (7, 22), (4, 70), (190, 3)] {
        let size = Size::new(rows, columns);
        let (sieve, grundy) =
            (Sieve::new(size, &ample()).unwrap(), Grundy::new(size, &ample()).unwrap());
        assert!(sieve.lost_shapes().all(|shape| grundy.value(&shape) == Some(0)), "{size}");
        for shape in sieve.lost_shapes().step_by(97) {
            for left in shape.bites().skip(1).map(|at| shape.bitten(at)) {
                assert!(!sieve.winning_bites(&left).is_empty(), "{left:?}");
                assert_ne!(grundy.value(&left), Some(0), "{left:?}");
            }
        }
    }
}

#[test]
fn slender_shapes_agree_with_the_plain_solver() {
    let size = Size::new(7, 8);
    let (judge, shapes) = (Judge::new(size), plain::shapes(size));
    for outer in shapes.iter().step_by(211) {
        let slender = Slender::new(&Shape::from_rows(outer), &ample()).unwrap();
        for rows in &shapes {
            let fits = rows.iter().zip(outer).all(|(row, most)| row <= most);
            let value = judge.value(rows).filter(|_| fits);
            assert_eq!(slender.value(&Shape::from_rows(rows)), value, "{rows:?} in {outer:?}");
        }
    }
    let bar = Shape::full(Size::new(40, 40));
    assert!(!Slender::suits(&bar) && Slender::suits(&bar.bitten(Square::new(2, 2))));
}

#[test]
fn two_long_rows_are_lost_just_when_the_second_is_one_shorter() {
    let sieve = Sieve::new(Size::new(2, 3000), &ample()).unwrap();
    assert!(sieve.lost_shapes().eq((1..=3000).map(|first| Shape::from_rows(&[first, first - 1]))));
}

#[test]
#[ignore = "needs ../shared/truth"]
fn known_answers_are_reproduced() {
    // The benchmark checks the larger ones.
    let bars = crate::truth::bars(&crate::common::read("../shared/truth/chomp.tsv"));
    let small: Vec<_> = bars.iter().filter(|bar| bar.positions < 100_000_000).collect();
    assert!(small.len() > 30);
    small.iter().for_each(|bar| bar.check());
}

#[test]
fn a_shape_is_bitten_as_its_rows_are() {
    for rows in plain::shapes(Size::new(5, 5)) {
        let shape = Shape::from_rows(&rows);
        assert!(shape.rows().eq(rows.iter().copied().filter(|&length| length > 0)));
        assert!(shape.bites().eq(plain::bites(&rows)));
        for at in Size::new(5, 6).squares() {
            assert_eq!(shape.contains(at), at.column < rows[at.row as usize]);
            assert_eq!(shape.bitten(at), Shape::from_rows(&plain::bitten(&rows, at)), "{at}");
        }
    }
    assert_eq!(Shape::from_rows(&[2, 5, 0, 1]), Shape::full(Size::new(2, 2)));
}

#[test]
fn known_strategies_answer_at_any_size() {
    const N: u32 = u32::MAX;
    let known = |shape: Shape| chomp::known(&shape).map(|known| (known.strategy, known.bites));
    let full = |rows, columns| Shape::full(Size::new(rows, columns));
    let by = |strategy, row, column| Some((strategy, vec![Square::new(row, column)]));
    assert_eq!(known(full(N, N)), by(Strategy::Square, 1, 1));
    assert_eq!(known(full(1, N)), by(Strategy::Line, 0, 1));
    assert_eq!(known(full(2, N)), by(Strategy::TwoRows, 1, N - 1));
    assert_eq!(known(full(N, 2)), by(Strategy::TwoColumns, N - 1, 1));
    assert_eq!(known(full(9, N).bitten(Square::new(1, 1))), by(Strategy::Arms, 0, 9));
    assert_eq!(known(full(3, 4)), None);
    assert_eq!(known(Shape::default()), None);
}

#[test]
fn a_sieve_covers_smaller_bars_only() {
    let sieve = Sieve::new(Size::new(6, 3), &ample()).unwrap();
    let covers = |rows, columns| sieve.covers(&Shape::full(Size::new(rows, columns)));
    assert_eq!(
        [covers(6, 3), covers(2, 2), covers(7, 3), covers(3, 4)],
        [true, true, false, false]
    );
}

#[test]
fn a_bar_is_refused_just_when_it_needs_more_than_is_allowed() {
    let size = Size::new(9, 14);
    let needs = Sieve::memory(size).unwrap();
    assert_eq!(Sieve::new(size, &Effort::new(needs - 1)).unwrap_err(), Stop::Memory { needs });
    assert!(Sieve::new(size, &Effort::new(needs).threads(8)).is_ok());
    assert!(matches!(Grundy::new(size, &Effort::new(needs)), Err(Stop::Memory { .. })));
    assert!(Sieve::memory(Size::new(18, 18)).unwrap() < 160 << 20);
    assert!(Sieve::memory(Size::new(20, 20)).unwrap() < 1536 << 20);
}

#[test]
fn huge_bars_are_refused_and_nothing_overflows() {
    let sides = [1, 2, 3, 5, 20, 33, 34, 70_000, 4_000_000, u32::MAX];
    for size in sides.iter().flat_map(|&rows| sides.map(|columns| Size::new(rows, columns))) {
        assert!(Sieve::new(size, &Effort::new(100)).is_err(), "{size}");
        assert!(Grundy::new(size, &Effort::new(100)).is_err(), "{size}");
    }
    assert_eq!(chomp::positions(Size::new(33, 34)), Some(14_226_520_737_620_288_370));
    assert_eq!(Sieve::new(Size::new(34, 34), &ample()).unwrap_err(), Stop::TooManyShapes);
    assert_eq!(Sieve::new(Size::new(0, 5), &ample()).unwrap().lost_count(), 0);
}

#[test]
fn progress_reaches_the_total_and_the_watcher_can_stop_the_work() {
    let (size, most) = (Size::new(12, 12), AtomicU64::new(0));
    let total = chomp::positions(size).unwrap();
    let until = |stop: u64| {
        most.store(0, Relaxed);
        let watch = |done, of| {
            assert_eq!(of, total);
            most.fetch_max(done, Relaxed);
            done < stop
        };
        (Sieve::new(size, &ample().watch(&watch)).err(), most.load(Relaxed))
    };
    assert_eq!(until(u64::MAX), (None, total));
    let (stop, done) = until(1000);
    assert!(stop == Some(Stop::Cancelled) && done < total / 2);
}

#[test]
fn only_plain_rules_take_the_fast_path() {
    let size = Size::new(3, 4);
    let (mut limited, mut sweet) = (Rules::chomp(size), Rules::chomp(size));
    limited.limits.push(Limit::AtMost(4, Measure::Squares));
    sweet.ending = Ending::Poison(Verdict::Wins);
    assert_eq!(chomp::bar(&Rules::chomp(size)), Some((size, Corner::BottomLeft)));
    assert_eq!([chomp::bar(&limited), chomp::bar(&sweet)], [None, None]);
}
