//! The shapes whose winning bites are known at any size.

use std::cmp::Ordering;
use std::fmt;

use super::Shape;
use crate::game::{Size, Square};

/// An answer that needs no search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Known {
    /// Why it holds.
    pub strategy: Strategy,
    /// Every winning bite, row by row. There is none when the shape is lost.
    pub bites: Vec<Square>,
}

/// A way to win that is proved for shapes of any size. It is displayed as advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// One row or one column.
    Line,
    /// Two rows.
    TwoRows,
    /// Two columns.
    TwoColumns,
    /// Only the poison's row and column.
    Arms,
    /// A whole square bar.
    Square,
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Strategy::Line => "leave only the poison",
            Strategy::TwoRows => "leave the poison's row one square longer than the other",
            Strategy::TwoColumns => "leave the poison's column one square longer than the other",
            Strategy::Arms => "leave the poison's row and column equally long",
            Strategy::Square => "leave only the poison's row and column, then keep them equal",
        })
    }
}

/// The winning bites of a line, two rows or columns, two thin arms, or a whole square bar.
pub fn known(shape: &Shape) -> Option<Known> {
    let Size { rows, columns } = shape.bounds();
    let thin = !shape.contains(Square::new(1, 1));
    let (strategy, bite) = match rows.min(columns) {
        0 => return None,
        1 => (Strategy::Line, even_arms(rows, columns)),
        _ if thin => (Strategy::Arms, even_arms(rows, columns)),
        _ if rows == 2 => (Strategy::TwoRows, staircase(shape)),
        _ if columns == 2 => {
            (Strategy::TwoColumns, staircase(&shape.turned()).map(super::order::turned))
        }
        // Any other bite leaves the opponent this one, or else a whole bar, which is won.
        _ if rows == columns && shape.steps().len() == 1 => {
            (Strategy::Square, Some(Square::new(1, 1)))
        }
        _ => return None,
    };
    Some(Known { strategy, bites: bite.into_iter().collect() })
}

/// The arms are two heaps of Nim.
fn even_arms(rows: u32, columns: u32) -> Option<Square> {
    match rows.cmp(&columns) {
        Ordering::Less => Some(Square::new(0, rows)),
        Ordering::Greater => Some(Square::new(columns, 0)),
        Ordering::Equal => None,
    }
}

/// Two rows are lost just when the second is one square shorter.
fn staircase(shape: &Shape) -> Option<Square> {
    let (first, second) = (shape.bounds().columns, shape.rows().nth(1)?);
    match first - second {
        0 => Some(Square::new(1, second - 1)),
        1 => None,
        _ => Some(Square::new(0, second + 1)),
    }
}
