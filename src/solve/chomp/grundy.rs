//! The Sprague-Grundy value of every shape of a bar.
//!
//! This is the sieve with a set of values for each shape in place of a bit: the values that bites
//! in earlier rows reach. A shape's value is the first that is missing once all rows are counted.
//! A set holds 128 values, so a bar that has larger ones takes a pass for each 128.

use std::sync::Mutex;

use super::heads::{Cut, Heads, Worker};
use super::order::Order;
use super::{Effort, Shape, Stop};
use crate::game::Size;

/// A bar with no more shapes than this is solved in one piece.
const SMALL_BAR: u64 = 1 << 12;
/// The most shapes in a block, each of which takes several sets.
const LARGE_BLOCK: u64 = 1 << 20;
/// Stands for the empty shape's value, and for one that is left to a later pass.
const NO_VALUE: u16 = u16::MAX;

type Values = u128;

/// The Sprague-Grundy values of the shapes of a bar. It answers every smaller bar too.
///
/// Taking the poison is not a move here, so the lone poison has value 0, like every lost shape.
#[derive(Debug)]
pub struct Grundy {
    heads: Heads<Box<[u16]>>,
}

impl Grundy {
    /// The most squares in a bar.
    pub const MAX_SQUARES: u64 = NO_VALUE as u64;

    /// Values the bar. One that needs more memory than `effort` allows is refused at once.
    pub fn new(size: Size, effort: &Effort) -> Result<Grundy, Stop> {
        if size.area() > Grundy::MAX_SQUARES {
            return Err(Stop::TooLarge);
        }
        let cut = Cut::new(size, SMALL_BAR, LARGE_BLOCK)?;
        let shared = cut.shapes.saturating_mul(2).saturating_add(cut.bytes::<Box<[u16]>>());
        let sets: u64 = (0..=cut.tail_rows).map(|rows| 2 * cut.block(rows)).sum();
        let effort = effort.threads(effort.fit(shared, sets * size_of::<Values>() as u64)?);
        let mut heads: Heads<Box<[u16]>> = Heads::new(cut);
        for least in (0..NO_VALUE).step_by(Values::BITS as usize) {
            let earlier = Mutex::new(heads.take());
            heads.solve(&effort, || Valuer::new(cut, &heads.order, least, &earlier))?;
            let unvalued = |values: &[u16]| values.iter().filter(|&&v| v == NO_VALUE).count();
            if heads.blocks().map(|values| unvalued(values)).sum::<usize>() == 1 {
                break;
            }
        }
        Ok(Grundy { heads })
    }

    /// The shape's value, unless it is empty.
    ///
    /// # Panics
    /// If the shape does not fit in the bar.
    pub fn value(&self, shape: &Shape) -> Option<u16> {
        let (values, rank) = self.heads.find(&self.heads.cut.bar.lay(shape));
        Some(values[rank]).filter(|&value| value != NO_VALUE)
    }
}

/// Sets for the tails of one row.
struct Level {
    shadow: Vec<Values>,
    seen: Vec<Values>,
}

/// One thread's part in one pass.
struct Valuer<'a> {
    order: &'a Order,
    /// The value that a set's first bit stands for.
    least: u16,
    /// What the passes before this one found, by head.
    earlier: &'a Mutex<Vec<Box<[u16]>>>,
    /// The values that bites in the head reach.
    gathered: Vec<Values>,
    seen: Vec<Values>,
    levels: Vec<Level>,
}

impl<'a> Valuer<'a> {
    fn new(
        cut: Cut,
        order: &'a Order,
        least: u16,
        earlier: &'a Mutex<Vec<Box<[u16]>>>,
    ) -> Valuer<'a> {
        let sets = |rows| vec![0; order.size(rows, cut.bar.width)];
        let level = |rows| Level { shadow: sets(rows), seen: sets(rows) };
        let levels = (0..cut.tail_rows).map(level).collect();
        let (gathered, seen) = (sets(cut.tail_rows), sets(cut.tail_rows));
        Valuer { order, least, earlier, gathered, seen, levels }
    }
}

/// Each value alone, and then no value.
const ALONE: [Values; 129] = {
    let (mut sets, mut value) = ([0; 129], 0);
    while value < 128 {
        sets[value] = 1 << value;
        value += 1;
    }
    sets
};

impl Worker for Valuer<'_> {
    type Block = Box<[u16]>;

    fn clear(&mut self) {
        self.gathered[0] = 0;
    }

    fn gather(&mut self, _: usize, blocks: &[&Box<[u16]>]) {
        for values in blocks {
            for (set, value) in self.gathered.iter_mut().zip(values.iter()) {
                *set |= ALONE[usize::from(value.wrapping_sub(self.least).min(128))];
            }
        }
    }

    fn grow(&mut self, width: usize) {
        grow(self.order, &mut self.gathered, self.levels.len(), width);
    }

    fn solve(&mut self, rank: usize, width: usize) -> Box<[u16]> {
        let count = self.order.size(self.levels.len(), width);
        let earlier =
            self.earlier.lock().ok().and_then(|mut all| all.get_mut(rank).map(std::mem::take));
        let mut values = earlier.unwrap_or_else(|| vec![NO_VALUE; count].into());
        let sets = &mut self.seen[..count];
        // A full set keeps a shape out of this pass.
        for ((set, &gathered), &value) in sets.iter_mut().zip(&self.gathered).zip(&values) {
            *set = if value == NO_VALUE { gathered } else { !0 };
        }
        if rank == 0 {
            sets[0] = !0;
        }
        value(self.order, width, sets, &mut self.levels);
        for (value, &set) in values.iter_mut().zip(&*sets) {
            if set != 0 {
                *value = self.least + set.trailing_zeros() as u16;
            }
        }
        values
    }
}

fn grow(order: &Order, sets: &mut [Values], rows: usize, width: usize) {
    let length = order.size(rows, width);
    let mut end = length;
    for &tail in order.sizes(rows, width).iter().rev() {
        sets.copy_within(length - tail..length, end);
        end += tail;
    }
}

#[inline(always)]
fn first_missing(set: Values) -> Values {
    !set & set.wrapping_add(1)
}

/// Turns each shape's set of values reached from earlier rows into its own value alone.
fn value(order: &Order, width: usize, mut sets: &mut [Values], levels: &mut [Level]) {
    let rows = levels.len();
    let Some((level, levels)) = levels.split_last_mut() else {
        sets[0] = first_missing(sets[0]);
        return;
    };
    level.shadow[0] = 0;
    for first in 0..=width {
        let (tails, rest) = sets.split_at_mut(order.size(rows - 1, first));
        sets = rest;
        if rows == 2 {
            let mut row = 0;
            for (set, shadow) in tails.iter_mut().zip(&mut level.shadow) {
                *set = first_missing(*set | *shadow | row);
                row |= *set;
                *shadow |= *set;
            }
        } else {
            tails.iter_mut().zip(&level.shadow).for_each(|(set, shadow)| *set |= shadow);
            value(order, first, tails, levels);
            if first < width {
                tails.iter().zip(&mut level.shadow).for_each(|(set, shadow)| *shadow |= set);
            }
        }
        if first < width {
            grow(order, &mut level.shadow, rows - 1, first);
        }
    }
}
