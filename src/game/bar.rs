//! A Chomp bar's position as row lengths, and as a bitstring.

use std::fmt;
use std::str::FromStr;

use super::{Action, Board, Cell, Corner, Game, Position, Size, Square};

/// A shape's outline: a 0 for each column and a 1 for each row. The zeros before the `i`th 1 are
/// the length of the `i`th row from the far edge, so the full 4×5 bar is `000001111`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bitstring {
    columns: u32,
    rows: Vec<u32>,
}

/// Text that is no bitstring.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a 0 for each column and a 1 for each row, such as 000001111 for a full 4×5 bar")]
#[non_exhaustive]
pub struct BitstringError;

impl Bitstring {
    /// The size of the bar that the shape lies in.
    pub fn size(&self) -> Size {
        Size::new(self.rows.len() as u32, self.columns)
    }

    /// The length of each row, from the poison's row on. None is longer than the one before.
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }
}

impl FromStr for Bitstring {
    type Err = BitstringError;

    fn from_str(text: &str) -> Result<Bitstring, BitstringError> {
        let (mut columns, mut rows) = (0, Vec::new());
        for bit in text.trim().chars() {
            match bit {
                '0' => columns += 1,
                '1' => rows.push(columns),
                _ => return Err(BitstringError),
            }
        }
        rows.reverse();
        if columns == 0 || rows.is_empty() {
            Err(BitstringError)
        } else {
            Ok(Bitstring { columns, rows })
        }
    }
}

impl fmt::Display for Bitstring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let zeros = |count: u32| "0".repeat(count as usize);
        let mut walked = 0;
        for &length in self.rows.iter().rev() {
            write!(f, "{}1", zeros(length - walked))?;
            walked = length;
        }
        f.write_str(&zeros(self.columns - walked))
    }
}

impl Game {
    fn bar(&self) -> Option<(Size, Corner)> {
        match (&self.rules().board, &self.rules().action) {
            (&Board::Squares(size), &Action::Bite { poison }) => Some((size, poison)),
            _ => None,
        }
    }

    /// The position with this shape and the first player to move, or `None` unless the game is
    /// one of bites on a bar of the bitstring's size.
    pub fn start_from(&self, bits: &Bitstring) -> Option<Position> {
        let (size, poison) = self.bar().filter(|&(size, _)| size == bits.size())?;
        let eaten = size.squares().filter(|at| at.column >= bits.rows[at.row as usize]);
        let gone: Vec<u32> = eaten.map(|at| size.index(poison.mirror(size, at))).collect();
        Some(Position::start(self.clone(), &gone))
    }
}

impl Position {
    /// What is left of a bar, unless this is another game or a missing square leaves a hole.
    pub fn bitstring(&self) -> Option<Bitstring> {
        let (size, poison) = self.game().bar()?;
        let open = |at| self.cells()[size.index(poison.mirror(size, at)) as usize] == Cell::Open;
        let length =
            |row| (0..size.columns).take_while(|&c| open(Square::new(row, c))).count() as u32;
        let rows: Vec<u32> = (0..size.rows).map(length).collect();
        let left = self.cells().iter().filter(|&&cell| cell == Cell::Open).count();
        let whole = rows.is_sorted_by(|a, b| a >= b) && rows.iter().sum::<u32>() as usize == left;
        whole.then_some(Bitstring { columns: size.columns, rows })
    }
}
