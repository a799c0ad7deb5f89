//! The parts that a game is put together from.

use super::{Corner, Outcome, Place, Player, Poset, Size};

/// A two-player game, as a plain value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// What it is played on.
    pub board: Board,
    /// What a move does.
    pub action: Action,
    /// Which moves are not allowed, though the action could make them.
    pub limits: Vec<Limit>,
    /// How the turn order departs from one move each, in one game.
    pub turns: Vec<TurnRule>,
    /// Who wins.
    pub ending: Ending,
}

impl Rules {
    /// A game with no limits, in which the players alternate.
    pub fn new(board: Board, action: Action, ending: Ending) -> Rules {
        Rules { board, action, limits: Vec::new(), turns: Vec::new(), ending }
    }

    /// Ordinary Chomp: the poison is at `a1`, and whoever takes it loses.
    pub fn chomp(size: Size) -> Rules {
        let bite = Action::Bite { poison: Corner::BottomLeft };
        Rules::new(Board::Squares(size), bite, Ending::Poison(Verdict::Loses))
    }

    /// The same rules on a grid of another size, or `None` if the board is no grid.
    pub fn resized(&self, size: Size) -> Option<Rules> {
        Some(Rules { board: self.board.resized(size)?, ..self.clone() })
    }

    /// The poison's corner, in a game that has one.
    pub fn poison(&self) -> Option<Corner> {
        match self.action {
            Action::Bite { poison } | Action::Strike { poison } => Some(poison),
            _ => None,
        }
    }

    /// The match that these games are part of, if any.
    pub fn series(&self) -> Option<Match> {
        self.turns.iter().find_map(|rule| match rule {
            TurnRule::Match(series) => Some(*series),
            _ => None,
        })
    }
}

/// Names one of the parts of [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Part {
    Board,
    Action,
    Limits,
    Turns,
    Ending,
}

/// What a game is played on. Its *cells* are the things that moves change.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// A grid of squares.
    Squares(Size),
    /// The crossings of so many lines.
    Crossings(Size),
    /// A diamond of hexagons. Each row lies half a cell to the right of the one below it.
    Hexagons(Size),
    /// A grid of so many dots. Its cells are the lines between neighbours.
    Dots(Size),
    /// So many dots in a ring. Its cells are the lines between any two.
    Ring(u32),
    /// So many things in a row. Gaps never close.
    Row(u32),
    /// Heaps of these sizes.
    Heaps(Vec<u64>),
    /// The elements of a partial order, for Chomp. The least one is the poison.
    Poset(Poset),
}

impl Board {
    /// The size of a board that has rows and columns.
    pub fn size(&self) -> Option<Size> {
        match *self {
            Board::Squares(size)
            | Board::Crossings(size)
            | Board::Hexagons(size)
            | Board::Dots(size) => Some(size),
            _ => None,
        }
    }

    /// The grid that the cells themselves form, if they do. A row is a grid of one row.
    pub(crate) fn grid(&self) -> Option<Size> {
        match *self {
            Board::Dots(_) => None,
            Board::Row(length) => Some(Size::new(1, length)),
            _ => self.size(),
        }
    }

    pub(crate) fn resized(&self, size: Size) -> Option<Board> {
        match self {
            Board::Squares(_) => Some(Board::Squares(size)),
            Board::Crossings(_) => Some(Board::Crossings(size)),
            Board::Hexagons(_) => Some(Board::Hexagons(size)),
            Board::Dots(_) => Some(Board::Dots(size)),
            Board::Row(_) if size.rows == 1 => Some(Board::Row(size.columns)),
            _ => None,
        }
    }

    /// How many cells it has.
    pub fn cell_count(&self) -> u64 {
        match self {
            Board::Squares(size) | Board::Crossings(size) | Board::Hexagons(size) => size.area(),
            Board::Dots(size) => {
                let ends = u64::from(size.rows) + u64::from(size.columns);
                size.area().saturating_mul(2).saturating_sub(ends)
            }
            Board::Ring(dots) => u64::from(*dots) * u64::from(dots.saturating_sub(1)) / 2,
            Board::Row(length) => u64::from(*length),
            Board::Heaps(heaps) => heaps.iter().fold(0, |sum, &heap| heap.saturating_add(sum)),
            Board::Poset(poset) => poset.names().len() as u64,
        }
    }

    /// What one of its cells is called.
    pub(crate) fn cell_noun(&self) -> &'static str {
        match self {
            Board::Squares(_) => "square",
            Board::Crossings(_) => "crossing",
            Board::Hexagons(_) => "hexagon",
            Board::Dots(_) | Board::Ring(_) => "line",
            Board::Row(_) => "counter",
            Board::Heaps(_) => "stone",
            Board::Poset(_) => "element",
        }
    }
}

/// What a move does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Take a square, and all that is at least as far from the poison in both directions.
    Bite {
        /// Where the poison is.
        poison: Corner,
    },
    /// Mark a square, and cross out every whole row and column beyond it, seen from the poison.
    Strike {
        /// Where the poison is.
        poison: Corner,
    },
    /// Take some from one heap, or some neighbours in a straight line.
    Take(Amounts),
    /// Cover a straight run of empty cells.
    Cover {
        /// How many cells: 2 for a domino.
        length: u32,
        /// How the first and the second player's pieces may lie.
        lies: [Lie; 2],
    },
    /// Mark one empty cell.
    Mark(Marks),
}

/// How many may be taken in one move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Amounts {
    /// Any number in a range.
    Between {
        /// The fewest.
        least: u64,
        /// The most, if there is a limit.
        most: Option<u64>,
    },
    /// One of these, in rising order and with at least one gap.
    OneOf(Vec<u64>),
}

impl Amounts {
    /// Any number from one up.
    pub const ANY: Amounts = Amounts::Between { least: 1, most: None };

    /// Just these numbers, as a range if they make one.
    pub fn one_of(mut amounts: Vec<u64>) -> Amounts {
        amounts.sort_unstable();
        amounts.dedup();
        match amounts[..] {
            [only] => Amounts::Between { least: only, most: Some(only) },
            [least, .., most] if most - least == amounts.len() as u64 - 1 => {
                Amounts::Between { least, most: Some(most) }
            }
            _ => Amounts::OneOf(amounts),
        }
    }

    /// Whether so many may be taken.
    pub fn allows(&self, amount: u64) -> bool {
        match self {
            Amounts::Between { least, most } => {
                amount >= *least && most.is_none_or(|most| amount <= most)
            }
            Amounts::OneOf(amounts) => amounts.contains(&amount),
        }
    }
}

/// How a piece that covers several cells may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lie {
    /// In one column.
    Upright,
    /// In one row.
    Flat,
    /// Upright or flat.
    Either,
}

/// What a player marks a cell with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marks {
    /// Their own colour or letter.
    Own,
    /// Any of these capital letters, which belong to neither player.
    Letters(Vec<char>),
}

/// Something that makes a move illegal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Limit {
    /// These squares are gone before the game starts.
    Missing(Place),
    /// A bite takes from at most so many squares, rows or columns.
    AtMost(u32, Measure),
    /// The game's move with this number, from 1, must be in this place.
    Forced(u32, Place),
    /// The game's move with this number, from 1, may not be in this place.
    Barred(u32, Place),
}

/// What the size of a bite is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Measure {
    Squares,
    Rows,
    Columns,
}

impl Measure {
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Measure::Squares => "square",
            Measure::Rows => "row",
            Measure::Columns => "column",
        }
    }
}

/// A departure from one move each, in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum TurnRule {
    /// A move that scores, however much, is followed by one more by the same player.
    AgainAfterScore,
    /// Instead of the second move, the first move's cell may be taken over where it is.
    Swap,
    /// Several games make a match.
    Match(Match),
}

/// Several games, won by whoever wins more of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Match {
    /// How many games.
    pub games: u32,
    /// Who starts each game after the first.
    pub starter: Starter,
}

impl Match {
    /// A match of so many games.
    pub fn new(games: u32, starter: Starter) -> Match {
        Match { games, starter }
    }
}

/// Who starts the next game of a match. After a draw it is whoever did not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Starter {
    /// Whoever did not start the last one.
    Alternate,
    /// Whoever lost the last one.
    Loser,
    /// Whoever won the last one.
    Winner,
}

/// How a game ends. Where no move is left and nothing else is said, it is a draw.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// What happens to whoever takes the poison, which is always the last move.
    Poison(Verdict),
    /// What happens to whoever makes the last possible move.
    LastMove(Verdict),
    /// What happens to whoever first completes the pattern.
    Pattern(Pattern, Verdict),
    /// What happens to whoever joins their sides: bottom and top for the first player, left and
    /// right for the second. Neighbours share an edge.
    Connection(Verdict),
    /// Each pattern completed is a point. What happens, at the end, to whoever has more.
    Score(Pattern, Verdict),
}

impl Ending {
    /// What happens to whoever does the thing that this ending is about.
    pub fn verdict(&self) -> Verdict {
        match *self {
            Ending::Poison(verdict)
            | Ending::LastMove(verdict)
            | Ending::Pattern(_, verdict)
            | Ending::Connection(verdict)
            | Ending::Score(_, verdict) => verdict,
        }
    }

    /// The pattern that ends the game or scores.
    pub fn pattern(&self) -> Option<&Pattern> {
        match self {
            Ending::Pattern(pattern, _) | Ending::Score(pattern, _) => Some(pattern),
            _ => None,
        }
    }
}

/// Winning or losing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Verdict {
    Wins,
    Loses,
}

impl Verdict {
    /// What the other player does.
    pub fn opposite(self) -> Verdict {
        match self {
            Verdict::Wins => Verdict::Loses,
            Verdict::Loses => Verdict::Wins,
        }
    }

    /// The result when this happens to `player`.
    pub fn on(self, player: Player) -> Outcome {
        Outcome::Win(if self == Verdict::Wins { player } else { player.other() })
    }
}

/// Cells that a move can complete.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// The same mark in a straight line.
    Line {
        /// How many.
        length: u32,
        /// Whether a longer line does not count.
        exact: bool,
        /// Which ways it may run.
        directions: Directions,
    },
    /// A word in a straight line. It must read the same backwards.
    Word(String, Directions),
    /// The three lines between three dots of a ring, in one colour.
    Triangle,
    /// The four sides of a box, whoever drew them.
    Box,
}

/// Which ways a line may run. On hexagons, all three ways count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Directions {
    /// Along a row.
    pub across: bool,
    /// Along a column.
    pub down: bool,
    /// Along either diagonal.
    pub diagonal: bool,
}

impl Directions {
    /// Across, down and diagonally.
    pub const ALL: Directions = Directions { across: true, down: true, diagonal: true };
}
