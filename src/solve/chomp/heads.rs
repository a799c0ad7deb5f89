//! Cuts a bar into pieces of work. A *head* fixes the first few rows, and its block holds every
//! *tail* that can follow. A bite in the head leads to the block of an earlier head.

use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::order::{Lying, Order};
use super::{Effort, Stop, positions};
use crate::game::Size;

/// A bar that is this many times as wide as it is tall has too many bites in a head of two rows.
const THIN: usize = 10;
/// A bar is cut until no block is more than this part of it, so that threads finish together.
const SHARE: u64 = 16;
/// A bar is not cut into blocks smaller than this part of it, since each head takes memory too.
const LEAST_SHARE: u64 = 200;
/// Tails are numbered in 32 bits.
const MAX_BLOCK: u64 = u32::MAX as u64;

/// Where a bar is cut.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cut {
    pub bar: Lying,
    pub head_rows: usize,
    pub tail_rows: usize,
    pub shapes: u64,
}

impl Cut {
    /// Leaves a bar of `small` shapes whole, and cuts others to blocks of `large` unless thin.
    pub fn new(size: Size, small: u64, large: u64) -> Result<Cut, Stop> {
        let bar = Lying::new(size);
        let shapes = positions(size).ok_or(Stop::TooManyShapes)?;
        let most = match bar.width / THIN >= bar.rows {
            _ if shapes <= small => shapes,
            true => MAX_BLOCK.min(shapes - 1),
            false => {
                // The wider the bar, the more bites each row adds to a head.
                let large = large * bar.width as u64 / bar.rows as u64;
                large.clamp(shapes / LEAST_SHARE, shapes / SHARE).clamp(1, MAX_BLOCK)
            }
        };
        let mut cut = Cut { bar, head_rows: 0, tail_rows: bar.rows, shapes };
        while cut.block(cut.tail_rows) > most {
            cut.head_rows += 1;
            cut.tail_rows -= 1;
        }
        Ok(cut)
    }

    /// The shapes of so many rows of the whole width.
    pub fn block(self, rows: usize) -> u64 {
        positions(Size::new(rows as u32, self.bar.width as u32)).unwrap_or(u64::MAX)
    }

    /// The bytes that [`Heads`] takes, when each block's result is a `T`.
    pub fn bytes<T>(self) -> u64 {
        let each = size_of::<OnceLock<T>>() + size_of::<Turn>();
        let heads = self.block(self.head_rows).saturating_mul(each as u64);
        heads.saturating_add(Order::bytes(self.bar.rows, self.bar.width))
    }
}

/// Sorts heads for solving: by their squares, then the largest block first. Last is the rank.
type Turn = (u32, Reverse<u32>, usize);

/// The result of each head's block.
#[derive(Debug)]
pub(super) struct Heads<T> {
    pub cut: Cut,
    pub order: Order,
    blocks: Vec<OnceLock<T>>,
}

/// One thread's part in solving blocks. It gathers what bites in the head reach, from the
/// narrowest block to the widest, and then solves the block.
pub(super) trait Worker {
    type Block;

    /// Forgets what was gathered, and is ready for blocks of width 0.
    fn clear(&mut self);
    /// Gathers these blocks, which have this width.
    fn gather(&mut self, width: usize, blocks: &[&Self::Block]);
    /// Widens what was gathered from this width to the next.
    fn grow(&mut self, width: usize);
    /// Solves the block, and leaves what was gathered as it is.
    fn solve(&mut self, rank: usize, width: usize) -> Self::Block;
}

impl<T: Send + Sync> Heads<T> {
    pub fn new(cut: Cut) -> Heads<T> {
        let order = Order::new(cut.bar.rows, cut.bar.width);
        let count = order.size(cut.head_rows, cut.bar.width);
        Heads { cut, order, blocks: (0..count).map(|_| OnceLock::new()).collect() }
    }

    /// The solved block that holds a shape, and the shape's place in it.
    pub fn find(&self, rows: &[u32]) -> (&T, usize) {
        let (head, tail) = rows.split_at(self.cut.head_rows);
        (self.wait(self.order.rank(head)), self.order.rank(tail))
    }

    /// A head's block, once some thread has solved it.
    #[inline]
    fn wait(&self, rank: usize) -> &T {
        let block = &self.blocks[rank];
        block.get().unwrap_or_else(|| block.wait())
    }

    /// The solved blocks, in the order of their heads.
    pub fn blocks(&self) -> impl Iterator<Item = &T> {
        self.blocks.iter().filter_map(OnceLock::get)
    }

    /// Takes the blocks out, so that they can be solved again.
    pub fn take(&mut self) -> Vec<T> {
        self.blocks.iter_mut().filter_map(OnceLock::take).collect()
    }

    /// Fills in the head with this rank, and returns its block's width.
    pub fn head(&self, rank: usize, head: &mut [u32]) -> usize {
        self.order.unrank(rank, self.cut.bar.width, head);
        head.last().map_or(self.cut.bar.width, |&length| length as usize)
    }

    /// Solves every block, each after those that it reaches.
    pub fn solve<W: Worker<Block = T>>(
        &self,
        effort: &Effort,
        worker: impl Fn() -> W + Sync,
    ) -> Result<(), Stop> {
        let turns = self.turns();
        let (next, done, stop) = (AtomicUsize::new(0), AtomicU64::new(0), AtomicBool::new(false));
        let work = || {
            let mut worker = worker();
            let mut head = vec![0; self.cut.head_rows];
            // A block that is taken is always finished, so no thread waits for ever.
            while !stop.load(Relaxed)
                && let Some(&(_, _, rank)) = turns.get(next.fetch_add(1, Relaxed))
            {
                let width = self.head(rank, &mut head);
                self.reach(&mut worker, (&head, rank), width);
                self.blocks[rank].get_or_init(|| worker.solve(rank, width));
                let shapes = self.order.size(self.cut.tail_rows, width) as u64;
                if !(effort.watch)(done.fetch_add(shapes, Relaxed) + shapes, self.cut.shapes) {
                    stop.store(true, Relaxed);
                }
            }
        };
        // With one row in the head, each block needs the one before.
        let threads = if self.cut.head_rows < 2 { 1 } else { effort.threads.min(turns.len()) };
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // If the system has no thread to give, the others do the work.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        if stop.into_inner() { Err(Stop::Cancelled) } else { Ok(()) }
    }

    /// Heads with as many squares cannot reach each other, so threads seldom wait in this order.
    fn turns(&self) -> Vec<Turn> {
        let mut head = vec![0; self.cut.head_rows];
        let turn = |rank| {
            let width = self.head(rank, &mut head);
            (head.iter().sum(), Reverse(width as u32), rank)
        };
        let mut turns: Vec<Turn> = (0..self.blocks.len()).map(turn).collect();
        turns.sort_unstable();
        turns
    }

    /// Has the worker gather every block that a bite in the head leads to.
    fn reach(&self, worker: &mut impl Worker<Block = T>, head: (&[u32], usize), width: usize) {
        let blocks = |column| self.order.bites(head, column).map(|(_, rank)| self.wait(rank));
        // A head of one row reaches the head before it, and all that the worker has for that one.
        let gathered = if head.0.len() == 1 { width.saturating_sub(1) } else { 0 };
        if gathered == 0 {
            worker.clear();
        }
        let mut reached = Vec::new();
        for column in gathered..width {
            reached.clear();
            reached.extend(blocks(column));
            worker.gather(column, &reached);
            worker.grow(column);
        }
        reached.clear();
        reached.extend((width..head.0.first().map_or(0, |&first| first as usize)).flat_map(blocks));
        worker.gather(width, &reached);
    }
}
