//! Shapes with long arms, in which far fewer shapes fit than in the bar around them.

use super::order::{Lying, Order};
use super::{Effort, Grundy, Shape, Stop, positions};

/// About how many shapes the sieve does in the time that one bite is followed here.
const BITE_COST: u64 = 4;
const SHAPES_BETWEEN_REPORTS: usize = 1 << 10;

/// The Grundy values of just the shapes that fit in one shape, found by following every bite.
#[derive(Debug)]
pub struct Slender {
    bar: Lying,
    /// The shape's row lengths, as it lies.
    rows: Vec<u32>,
    order: Order,
    values: Vec<u16>,
}

impl Slender {
    /// Whether this is faster for the shape than a sieve of its bounds.
    pub fn suits(shape: &Shape) -> bool {
        let work =
            count(shape).ok().and_then(|count| count.checked_mul(shape.squares() * BITE_COST));
        let sieved = positions(shape.bounds()).unwrap_or(u64::MAX);
        shape.squares() > 0 && work.is_some_and(|work| work < sieved)
    }

    /// Values the shape. One that needs more memory than `effort` allows is refused at once.
    pub fn new(shape: &Shape, effort: &Effort) -> Result<Slender, Stop> {
        let (count, bar) = (count(shape)?, Lying::new(shape.bounds()));
        effort.fit(count.saturating_mul(2), Order::bytes(bar.rows, bar.width))?;
        let rows = bar.lay(shape);
        let order = Order::within(&rows, bar.width);
        let mut values = vec![0u16; count as usize];
        // For each value, the last shape that was seen to reach it.
        let mut reached_by = vec![0; shape.squares() as usize + 1];
        let mut left = rows.clone();
        for rank in 1..values.len() {
            if rank % SHAPES_BETWEEN_REPORTS == 0 && !(effort.watch)(rank as u64, count) {
                return Err(Stop::Cancelled);
            }
            order.unrank(rank, bar.width, &mut left);
            for column in 0..left[0] as usize {
                // Only taking the poison leaves the first shape, and that is not a move.
                for (_, to) in order.bites((&left, rank), column).filter(|&(_, to)| to > 0) {
                    reached_by[usize::from(values[to])] = rank;
                }
            }
            values[rank] = reached_by.iter().take_while(|&&by| by == rank).count() as u16;
        }
        Ok(Slender { bar, rows, order, values })
    }

    /// The value of a shape, unless it is empty or does not fit in the one that was valued.
    pub fn value(&self, shape: &Shape) -> Option<u16> {
        let rows = self.bar.covers(shape).then(|| self.bar.lay(shape))?;
        let fits =
            shape.squares() > 0 && rows.iter().zip(&self.rows).all(|(row, most)| row <= most);
        fits.then(|| self.values[self.order.rank(&rows)])
    }
}

/// How many shapes fit in this one.
fn count(shape: &Shape) -> Result<u64, Stop> {
    if shape.squares() > Grundy::MAX_SQUARES {
        return Err(Stop::TooManySquares);
    }
    // Those that fit in the rows so far, by the length of their last row.
    let mut shapes = vec![0u64; shape.bounds().columns as usize];
    shapes.push(1);
    for length in shape.rows() {
        for last in (1..shapes.len()).rev() {
            shapes[last - 1] = shapes[last - 1].saturating_add(shapes[last]);
        }
        shapes.truncate(length as usize + 1);
    }
    shapes.into_iter().try_fold(0, u64::checked_add).ok_or(Stop::TooManyShapes)
}
