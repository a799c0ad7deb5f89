//! Blocks that are small enough to solve in registers, from tables of who can move to what.

use super::bits;
use super::lanes::{Lanes, STEP};
use super::order::Order;

/// One cache line. Larger leaves are fewer, but their tables fall out of the cache.
const VECTORS: usize = 2;
const BYTES: usize = VECTORS * STEP;
/// The most shapes in a leaf.
const SHAPES: usize = BYTES * 8;

/// A set of a leaf's shapes.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Set([u8; BYTES]);

impl Set {
    const EMPTY: Set = Set([0; BYTES]);

    fn insert(&mut self, shape: usize) {
        bits::set(&mut self.0, shape);
    }
}

/// A [`Set`] in registers.
#[derive(Clone, Copy)]
pub(super) struct Held<L: Lanes>(L, [L::Vector; VECTORS]);

impl<L: Lanes> Held<L> {
    #[inline(always)]
    pub fn empty(lanes: L) -> Held<L> {
        Held(lanes, [lanes.load(&[0; STEP]); VECTORS])
    }

    /// Adds the first bits of a row.
    #[inline(always)]
    pub fn with(mut self, row: &[u8]) -> Held<L> {
        for (vector, bytes) in self.1.iter_mut().zip(row[..BYTES].as_chunks().0) {
            *vector = self.0.or(*vector, self.0.load(bytes));
        }
        self
    }

    /// Adds the bits of a row from bit `start` on.
    #[inline(always)]
    pub fn with_from(mut self, row: &[u8], start: usize) -> Held<L> {
        let row = &row[start / 8..][..=BYTES];
        for (i, vector) in self.1.iter_mut().enumerate() {
            *vector = self.0.or(*vector, bits::read(self.0, row, i * STEP, start % 8));
        }
        self
    }

    #[inline(always)]
    pub fn store(self, row: &mut [u8]) {
        for (bytes, vector) in row[..BYTES].as_chunks_mut().0.iter_mut().zip(self.1) {
            *bytes = self.0.bytes(vector);
        }
    }

    /// The first missing shape in each of the first three bytes that miss any, or a number past
    /// the last. It takes no branch, since none could be predicted.
    #[inline(always)]
    fn missing(self) -> [usize; 3] {
        let Held(lanes, [low, high]) = self;
        let mut open = u64::from(lanes.open_bytes(low)) | u64::from(lanes.open_bytes(high)) << STEP;
        let mut set = Set::EMPTY;
        self.store(&mut set.0);
        let mut next = || {
            let byte = open.trailing_zeros() as usize;
            open &= open.wrapping_sub(1);
            byte * 8 + u32::from(set.0[byte % BYTES]).trailing_ones() as usize
        };
        [next(), next(), next()]
    }
}

/// The widest block of some number of rows that is a leaf. It starts every wider block.
pub(super) struct Leaf {
    pub width: usize,
    /// For each shape, itself and the shapes that can move to it.
    strikes: Vec<Set>,
    /// For each shape with this many rows whose tail is in a leaf, where its shadow starts.
    casts: Vec<u32>,
}

impl Leaf {
    /// Tells `lost` each lost shape among the first `count`, given those that are `won` already.
    #[inline(always)]
    pub fn solve(&self, mut won: Held<impl Lanes>, count: usize, mut lost: impl FnMut(usize)) {
        let strikes = &self.strikes[..count];
        loop {
            // About half of the missing shapes are lost, so the next is likely one of these two.
            let [shape, second, third] = won.missing();
            won.0.prefetch(strikes.as_ptr().wrapping_add(second));
            won.0.prefetch(strikes.as_ptr().wrapping_add(third));
            let Some(strike) = strikes.get(shape) else { return };
            won = won.with(&strike.0);
            lost(shape);
        }
    }
}

/// The leaves of a bar.
pub(super) struct Leaves {
    pub by_rows: Vec<Leaf>,
    /// Sets of tails: first each tail alone, then those that a bite cuts down to some tail.
    shadows: Vec<u8>,
}

impl Leaves {
    /// The most bytes that the tables take, for each number of rows, in a bar of so many shapes.
    pub fn bytes(shapes: u64) -> u64 {
        shapes.min(SHAPES as u64) * 3 * size_of::<Set>() as u64
    }

    pub fn new(order: &Order, most_rows: usize, most_width: usize) -> Leaves {
        // The sets of one tail overlap, to spare the cache: each is a window on zeros and one bit.
        let mut shadows = vec![0; 16 * BYTES];
        (0..8).for_each(|bit| shadows[(2 * bit + 1) * BYTES] = 1 << bit);
        let alone = |tail: usize| (2 * (tail % 8) + 1) * BYTES - tail / 8;
        let mut by_rows = Vec::new();
        let mut casts = Vec::new();
        for rows in 0..=most_rows {
            let fits = (0..=most_width).take_while(|&width| order.size(rows, width) <= SHAPES);
            let width = fits.last().unwrap_or(0);
            let (strikes, cut_down) = tables(order, rows, width);
            by_rows.push(Leaf { width, strikes, casts: std::mem::take(&mut casts) });
            // Blocks of one and two rows are solved without shadows from here.
            if (2..most_rows).contains(&rows) {
                for first in 0..=width {
                    // Only a tail that is as wide as the first row can have been cut with it.
                    let (narrow, all) = (order.before(rows, first), order.size(rows, first));
                    let cut = (narrow..all).map(|tail| shadows.len() + tail * BYTES);
                    casts.extend((0..narrow).map(alone).chain(cut).map(|start| start as u32));
                }
                shadows.extend(cut_down.iter().flat_map(|set| set.0));
            }
        }
        Leaves { by_rows, shadows }
    }

    /// The tails that win, behind any longer first row, by a bite that leaves this lost shape.
    #[inline(always)]
    pub fn shadow(&self, leaf: &Leaf, shape: usize) -> &[u8] {
        &self.shadows[leaf.casts[shape] as usize..]
    }
}

/// For each shape: itself and those that move to it; itself and those that do so in the first row.
fn tables(order: &Order, rows: usize, width: usize) -> (Vec<Set>, Vec<Set>) {
    let count = order.size(rows, width);
    let (mut strikes, mut cut_down) = (vec![Set::EMPTY; count], vec![Set::EMPTY; count]);
    let mut shape = vec![0; rows];
    for rank in 0..count {
        order.unrank(rank, width, &mut shape);
        strikes[rank].insert(rank);
        cut_down[rank].insert(rank);
        for column in 0..shape.first().map_or(0, |&first| first as usize) {
            for (row, left) in order.bites((&shape, rank), column) {
                strikes[left].insert(rank);
                if row == 0 {
                    cut_down[left].insert(rank);
                }
            }
        }
    }
    (strikes, cut_down)
}
