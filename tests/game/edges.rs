//! The edges of the engine: shapes of a bar, lists of moves, final scores and limits.

use bgb::game::*;

use crate::{after, example, legal};

fn last_move(board: Board, action: Action) -> Rules {
    Rules::new(board, action, Ending::LastMove(Verdict::Wins))
}

fn squares(rows: u32, columns: u32) -> Board {
    Board::Squares(Size::new(rows, columns))
}

fn limited(mut rules: Rules, limit: Limit) -> Rules {
    rules.limits.push(limit);
    rules
}

/// The cells in order: `.` open, `-` gone, `1` and `2` owned, or a letter.
fn drawn(position: &Position) -> String {
    let mark = |cell: &Cell| match *cell {
        Cell::Open => '.',
        Cell::Owned(Player::First) => '1',
        Cell::Owned(Player::Second) => '2',
        Cell::Letter(letter) => letter.into(),
        _ => '-',
    };
    position.cells().iter().map(mark).collect()
}

#[test]
fn every_shape_of_a_bar_comes_back_as_its_bitstring() {
    for poison in Corner::ALL {
        let rules =
            Rules::new(squares(3, 4), Action::Bite { poison }, Ending::Poison(Verdict::Loses));
        let game = Game::new(rules).unwrap();
        for shape in (0..1u32 << 7).filter(|shape| shape.count_ones() == 3) {
            let text = format!("{shape:07b}");
            let bits: Bitstring = text.parse().unwrap();
            let position = game.start_from(&bits).unwrap();
            assert_eq!(position.legal().count() as u32, bits.rows().iter().sum::<u32>(), "{text}");
            assert_eq!(position.bitstring().unwrap().to_string(), text);
        }
    }
}

#[test]
fn only_a_bar_without_holes_has_a_bitstring() {
    let without = |row, column| {
        let missing = Limit::Missing(Place::Square(Square::new(row, column)));
        let position = after(limited(Rules::chomp(Size::new(2, 3)), missing), "");
        position.bitstring().map(|bits| bits.to_string())
    };
    assert_eq!(without(1, 2).as_deref(), Some("00101"));
    // A gap within a row, and a row that is shorter than the one beyond it.
    assert_eq!([without(1, 1), without(0, 2)], [None, None]);
    assert_eq!(after(example("tic-tac-toe"), "").bitstring(), None);

    let bits = "00011".parse().unwrap();
    for rules in [Rules::chomp(Size::new(3, 2)), example("tic-tac-toe")] {
        assert!(Game::new(rules).unwrap().start_from(&bits).is_none());
    }
}

#[test]
fn a_move_leaves_its_marks_and_no_others() {
    let strike = Action::Strike { poison: Corner::BottomLeft };
    let heaps = last_move(Board::Heaps(vec![2, 3, 2]), Action::Take(Amounts::ANY));
    let cram = last_move(squares(2, 3), Action::Cover { length: 2, lies: [Lie::Either; 2] });
    for (rules, moves, cells) in [
        (Rules::chomp(Size::new(3, 3)), "b2", "....--.--"),
        (Rules::new(squares(3, 3), strike, Ending::Poison(Verdict::Loses)), "b2", "..-.X----"),
        (heaps, "h2:1 h3:2 h2:1", "...----"),
        (cram, "c1-c2 a2-b2", "..1221"),
    ] {
        let position = after(rules, moves);
        assert_eq!(drawn(&position), cells, "{moves}");
        assert_eq!(position.moves_played() as usize, moves.split(' ').count());
    }
}

#[test]
fn each_run_of_an_allowed_length_is_one_move() {
    let take = |amounts| Action::Take(Amounts::one_of(amounts));
    let cover = |length, lies| Action::Cover { length, lies };
    for (board, action, moves, expected) in [
        (Board::Row(3), take(vec![1, 3]), "", "1 1-3 2 3"),
        (Board::Heaps(vec![1, 3]), take(vec![1, 3]), "", "h1:1 h2:1 h2:3"),
        (squares(2, 2), take(vec![1, 2]), "b2", "a1 a1-a2 a1-b1 a2 b1"),
        (squares(4, 2), cover(3, [Lie::Either; 2]), "", "a1-a3 a2-a4 b1-b3 b2-b4"),
        (squares(2, 3), cover(2, [Lie::Flat; 2]), "", "a1-b1 a2-b2 b1-c1 b2-c2"),
        (squares(2, 3), cover(2, [Lie::Upright, Lie::Flat]), "a1-a2", "b1-c1 b2-c2"),
        (squares(2, 3), cover(2, [Lie::Either, Lie::Flat]), "a1-a2", "b1-c1 b2-c2"),
        (squares(1, 2), Action::Mark(Marks::Letters(vec!['X'])), "", "a1 b1"),
        (squares(1, 2), Action::Mark(Marks::Letters(vec!['O', 'S'])), "a1=S", "b1=O b1=S"),
    ] {
        assert_eq!(legal(&after(last_move(board, action), moves)).join(" "), expected);
    }
}

#[test]
fn a_piece_that_touches_a_barred_square_is_barred() {
    let cram = last_move(squares(2, 3), Action::Cover { length: 2, lies: [Lie::Either; 2] });
    let rules = limited(cram, Limit::Barred(1, Place::Square(Square::new(1, 1))));
    assert_eq!(legal(&after(rules.clone(), "")), ["a1-a2", "a1-b1", "b1-c1", "c1-c2"]);
    assert_eq!(legal(&after(rules, "a1-a2")), ["b1-b2", "b1-c1", "b2-c2", "c1-c2"]);
}

#[test]
fn the_scores_decide_a_full_board() {
    let outcome = |verdict, moves| {
        let line = Pattern::Line { length: 2, exact: false, directions: Directions::ALL };
        let rules =
            Rules::new(Board::Row(4), Action::Mark(Marks::Own), Ending::Score(line, verdict));
        after(rules, moves).outcome().unwrap()
    };
    let [first, second] = [Player::First, Player::Second].map(Outcome::Win);
    let games = ["2 1 3 4", "1 2 4 3", "1 3 2 4"];
    assert_eq!(games.map(|moves| outcome(Verdict::Wins, moves)), [first, second, Outcome::Draw]);
    assert_eq!(games.map(|moves| outcome(Verdict::Loses, moves)), [second, first, Outcome::Draw]);
}

#[test]
fn a_game_with_no_first_move_is_refused() {
    let rules = last_move(Board::Row(2), Action::Take(Amounts::one_of(vec![3])));
    assert_eq!(Game::new(rules).unwrap_err().to_string(), "the first player has no move");
}

#[test]
fn too_many_moves_are_refused_with_their_number() {
    let (rows, columns) = (70, 100);
    let rules = last_move(squares(rows, columns), Action::Take(Amounts::ANY));
    // A run is one square, or two squares of one row or column.
    let (rows, columns) = (u64::from(rows), u64::from(columns));
    let count = rows * columns + rows * columns * (rows - 1 + columns - 1) / 2;
    assert_eq!(
        Game::new(rules).unwrap_err(),
        RulesError::TooLarge { what: "different moves".into(), count, limit: 300_000 }
    );
}

#[test]
fn a_move_from_a_larger_game_is_refused() {
    let far = Game::new(Rules::chomp(Size::new(9, 9))).unwrap().parse("i9").unwrap();
    let mut position = after(Rules::chomp(Size::new(2, 2)), "");
    assert!(!position.is_legal(far) && position.play(far).is_err());
    assert_eq!(drawn(&position), "....");
}
