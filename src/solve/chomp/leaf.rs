//! Blocks that are small enough to solve in registers, from a table of who can move to what.

use std::array;

use super::bits;
use super::order::Order;

pub(super) const WORDS: usize = 16;
/// The most shapes in a leaf.
const SHAPES: usize = WORDS * 64;

/// A set of a leaf's shapes.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Set(pub [u64; WORDS]);

impl Set {
    const EMPTY: Set = Set([0; WORDS]);

    fn insert(&mut self, shape: usize) {
        self.0[shape / 64] |= 1 << (shape % 64);
    }

    #[inline(always)]
    fn or(self, other: &Set) -> Set {
        Set(array::from_fn(|i| self.0[i] | other.0[i]))
    }

    /// The first shape that is not in it, or one past the last.
    #[inline(always)]
    pub fn first_missing(&self) -> usize {
        let word = self.0.iter().position(|&word| word != !0);
        word.map_or(SHAPES, |word| word * 64 + self.0[word].trailing_ones() as usize)
    }
}

/// The widest block of some number of rows that is a leaf. It starts every wider block.
pub(super) struct Leaf {
    pub width: usize,
    /// For each shape, itself and the shapes that can move to it.
    strikes: Vec<Set>,
    /// For each shape, the tails of the widest shapes that are it, or reach it from the first row.
    shadows: Vec<Set>,
}

impl Leaf {
    /// The most bytes that a leaf of a block with so many shapes takes.
    pub fn bytes(shapes: u64) -> u64 {
        shapes.min(SHAPES as u64) * 2 * size_of::<Set>() as u64
    }

    pub fn new(order: &Order, rows: usize, most_width: usize) -> Leaf {
        let fits = (0..=most_width).take_while(|&width| order.size(rows, width) <= SHAPES);
        let width = fits.last().unwrap_or(0);
        let (count, widest) = (order.size(rows, width), order.before(rows, width));
        let (mut strikes, mut shadows) = (vec![Set::EMPTY; count], vec![Set::EMPTY; count]);
        let mut shape = vec![0; rows];
        for rank in 0..count {
            order.unrank(rank, width, &mut shape);
            let bites = (0..width).flat_map(|column| order.bites((&shape, rank), column));
            for (row, left) in bites.chain([(0, rank)]) {
                strikes[left].insert(rank);
                if row == 0 && rank >= widest {
                    shadows[left].insert(rank - widest);
                }
            }
        }
        Leaf { width, strikes, shadows }
    }

    /// Tells `lost` each lost shape among the first `count`, given those that are `won` already.
    #[inline(always)]
    pub fn solve(
        &self,
        won: &[u8],
        count: usize,
        first_missing: impl Fn(&Set) -> usize,
        mut lost: impl FnMut(usize),
    ) {
        let strikes = &self.strikes[..count];
        let mut struck = Set(bits::load(won));
        loop {
            let shape = first_missing(&struck);
            let Some(strike) = strikes.get(shape) else { return };
            struck = struck.or(strike);
            lost(shape);
        }
    }

    /// Solves the whole leaf, and writes the shadow that it casts on the rest of its block.
    #[inline(always)]
    pub fn solve_and_cast(
        &self,
        won: &[u8],
        shadow: &mut [u8],
        first_missing: impl Fn(&Set) -> usize,
        mut lost: impl FnMut(usize),
    ) {
        let mut cast = Set::EMPTY;
        self.solve(won, self.strikes.len(), first_missing, |shape| {
            cast = cast.or(&self.shadows[shape]);
            lost(shape);
        });
        bits::store(shadow, cast.0);
    }
}
