//! The rules of well-known games, built from their parts.

use bgb::game::*;

pub fn nim(heaps: &[u64], amounts: Amounts, verdict: Verdict) -> Rules {
    Rules::new(Board::Heaps(heaps.to_vec()), Action::Take(amounts), Ending::LastMove(verdict))
}

pub fn kayles(length: u32, verdict: Verdict) -> Rules {
    let take = Action::Take(Amounts::one_of(vec![1, 2]));
    Rules::new(Board::Row(length), take, Ending::LastMove(verdict))
}

fn dominoes(size: Size, lies: [Lie; 2]) -> Rules {
    let cover = Action::Cover { length: 2, lies };
    Rules::new(Board::Squares(size), cover, Ending::LastMove(Verdict::Wins))
}

pub fn cram(rows: u32, columns: u32) -> Rules {
    dominoes(Size::new(rows, columns), [Lie::Either; 2])
}

pub fn domineering(side: u32) -> Rules {
    dominoes(Size::new(side, side), [Lie::Upright, Lie::Flat])
}

pub fn sim() -> Rules {
    let ending = Ending::Pattern(Pattern::Triangle, Verdict::Loses);
    Rules::new(Board::Ring(6), Action::Mark(Marks::Own), ending)
}

pub fn hex(side: u32, swap: bool) -> Rules {
    let board = Board::Hexagons(Size::new(side, side));
    let mut rules = Rules::new(board, Action::Mark(Marks::Own), Ending::Connection(Verdict::Wins));
    rules.turns.extend(swap.then_some(TurnRule::Swap));
    rules
}

fn scored(board: Board, marks: Marks, pattern: Pattern) -> Rules {
    let mut rules = Rules::new(board, Action::Mark(marks), Ending::Score(pattern, Verdict::Wins));
    rules.turns.push(TurnRule::AgainAfterScore);
    rules
}

pub fn sos(side: u32) -> Rules {
    let word = Pattern::Word("SOS".into(), Directions::ALL);
    scored(Board::Squares(Size::new(side, side)), Marks::Letters(vec!['S', 'O']), word)
}

pub fn dots_and_boxes(dots: u32) -> Rules {
    scored(Board::Dots(Size::new(dots, dots)), Marks::Own, Pattern::Box)
}

pub fn in_a_row(side: u32, length: u32, exact: bool) -> Rules {
    let line = Pattern::Line { length, exact, directions: Directions::ALL };
    let board = Board::Squares(Size::new(side, side));
    Rules::new(board, Action::Mark(Marks::Own), Ending::Pattern(line, Verdict::Wins))
}

pub fn five_in_a_row() -> Rules {
    let mut rules = in_a_row(15, 5, true);
    rules.limits = vec![Limit::Forced(1, Place::Centre(1)), Limit::Barred(3, Place::Centre(5))];
    rules
}

pub fn poset_chomp(poset: Poset) -> Rules {
    let bite = Action::Bite { poison: Corner::BottomLeft };
    Rules::new(Board::Poset(poset), bite, Ending::Poison(Verdict::Loses))
}

/// Chomp in which a move crosses out whole rows and columns.
pub fn strike(rows: u32, columns: u32, poison: Corner) -> Rules {
    let board = Board::Squares(Size::new(rows, columns));
    Rules::new(board, Action::Strike { poison }, Ending::Poison(Verdict::Loses))
}

pub fn game(rules: Rules) -> Game {
    Game::new(rules).unwrap()
}

pub fn names(game: &Game, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|&mv| game.name(mv).to_owned()).collect()
}

/// The position after these moves.
pub fn position(game: &Game, moves: &str) -> Position {
    let mut position = game.start();
    for name in moves.split_whitespace() {
        position.play_named(name).unwrap();
    }
    position
}
