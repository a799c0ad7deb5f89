//! The order in which shapes are visited: by the first row's length, then the second's, and so on.
//!
//! A bite always leads to an earlier shape. The shapes of `k` rows, none longer than `b`, are a
//! *block*; it starts with the block `(k, b - 1)`, and goes on with a first row of `b` before
//! each shape of the block `(k - 1, b)`.

use super::Shape;
use crate::game::{Size, Square};

/// The sizes of all the blocks of a bar.
#[derive(Clone, Debug)]
pub(super) struct Order {
    /// For each width from 0, and then each number of rows, the shapes that are narrower.
    narrower: Vec<usize>,
    stride: usize,
}

impl Order {
    /// The bar's shapes must be few enough to count in a `usize`.
    pub fn new(rows: usize, width: usize) -> Order {
        Order::within(&vec![width as u32; rows], width)
    }

    /// The same order on just the shapes that fit in these rows, of which none exceeds `width`.
    pub fn within(most: &[u32], width: usize) -> Order {
        let stride = most.len() + 1;
        let mut narrower = vec![0; stride * (width + 2)];
        for length in 0..=width {
            let at = (length + 1) * stride;
            narrower[at] = 1;
            for (at, &most) in (at + 1..).zip(most.iter().rev()) {
                let tails = if length <= most as usize { narrower[at - 1] } else { 0 };
                narrower[at] = narrower[at - stride] + tails;
            }
        }
        Order { narrower, stride }
    }

    /// The bytes that [`Order::new`] takes.
    pub fn bytes(rows: usize, width: usize) -> u64 {
        (rows as u64 + 1) * (width as u64 + 2) * size_of::<usize>() as u64
    }

    /// How many shapes the block holds.
    #[inline]
    pub fn size(&self, rows: usize, width: usize) -> usize {
        self.before(rows, width + 1)
    }

    /// The sizes of the blocks of this width, from no rows up to but not including `rows`.
    #[inline]
    pub fn sizes(&self, rows: usize, width: usize) -> &[usize] {
        &self.narrower[(width + 1) * self.stride..][..rows]
    }

    /// How many shapes come before the first whose first row has this length.
    #[inline]
    pub fn before(&self, rows: usize, length: usize) -> usize {
        self.narrower[length * self.stride + rows]
    }

    /// A shape's place among those with as many rows, empty ones included.
    pub fn rank(&self, rows: &[u32]) -> usize {
        (1..).zip(rows.iter().rev()).map(|(left, &length)| self.before(left, length as usize)).sum()
    }

    /// Fills `rows` with the shape at this place, of which no row is longer than `width`.
    pub fn unrank(&self, mut rank: usize, width: usize, rows: &mut [u32]) {
        let mut length = width;
        for (left, row) in (1..rows.len() + 1).rev().zip(rows) {
            if left == 1 {
                length = rank;
            }
            while self.before(left, length) > rank {
                length -= 1;
            }
            rank -= self.before(left, length);
            *row = length as u32;
        }
    }

    /// For each bite in this column, its row and the rank of what it leaves of the ranked shape.
    pub fn bites<'a>(
        &'a self,
        (rows, rank): (&'a [u32], usize),
        column: usize,
    ) -> impl Iterator<Item = (usize, usize)> + 'a {
        let tall = rows.partition_point(|&length| length as usize > column);
        (0..tall).rev().scan(rank, move |rank, row| {
            let left = rows.len() - row;
            *rank -= self.before(left, rows[row] as usize) - self.before(left, column);
            Some((row, *rank))
        })
    }
}

/// A bar lying on its long side, which is much the faster way to solve it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lying {
    pub rows: usize,
    pub width: usize,
    /// Whether it had to be turned over.
    pub turned: bool,
}

impl Lying {
    pub fn new(size: Size) -> Lying {
        let turned = size.rows > size.columns;
        let Size { rows, columns } = if turned { size.turned() } else { size };
        Lying { rows: rows as usize, width: columns as usize, turned }
    }

    pub fn covers(self, shape: &Shape) -> bool {
        let bounds = if self.turned { shape.bounds().turned() } else { shape.bounds() };
        bounds.rows as usize <= self.rows && bounds.columns as usize <= self.width
    }

    /// The shape's row lengths as it lies, empty rows included.
    pub fn lay(self, shape: &Shape) -> Vec<u32> {
        assert!(self.covers(shape), "the shape does not fit in the bar that was solved");
        let mut rows: Vec<u32> =
            if self.turned { shape.turned().rows().collect() } else { shape.rows().collect() };
        rows.resize(self.rows, 0);
        rows
    }

    /// The opposite of [`Lying::lay`].
    pub fn stand(self, rows: &[u32]) -> Shape {
        let shape = Shape::from_rows(rows);
        if self.turned { shape.turned() } else { shape }
    }
}

/// The same square of a bar that is turned over.
pub(super) fn turned(square: Square) -> Square {
    Square::new(square.column, square.row)
}
