//! The sieve within one block.
//!
//! The shapes whose first row is `c` long are a smaller block of tails. A bite either spares the
//! first row and stays in that block, or cuts every row to some shorter length. The tails that
//! win by the second kind are the *shadow*, which each length hands on to the next with its own
//! lost shapes added.

use super::bits;
use super::heads::{Cut, Worker};
use super::leaf::{Leaf, Set};
use super::lost::{Lost, PAGE};
use super::order::Order;

/// Rows of bits for the tails of one row.
struct Level {
    shadow: Vec<u8>,
    won: Vec<u8>,
}

/// What every level of the recursion shares.
struct Pass<'a> {
    order: &'a Order,
    /// By number of rows.
    leaves: &'a [Leaf],
    /// The ranks of the lost shapes so far.
    lost: Vec<u32>,
}

/// A block to be solved. It has one row for each of its levels.
struct Block<'a> {
    width: usize,
    /// The shapes that are won by a bite in an earlier row.
    won: &'a [u8],
    /// The rank of its first shape in the outermost block.
    start: usize,
    levels: &'a mut [Level],
}

/// One thread's sieve.
pub(super) struct Siever<'a> {
    pass: Pass<'a>,
    won: Vec<u8>,
    levels: Vec<Level>,
}

impl<'a> Siever<'a> {
    /// The bytes that it takes, apart from its list of lost shapes.
    pub fn bytes(cut: Cut) -> u64 {
        let levels: u64 = (0..cut.tail_rows).map(|rows| 2 * bits::bytes(cut.block(rows))).sum();
        levels + bits::bytes(cut.block(cut.tail_rows) + PAGE as u64)
    }

    pub fn new(cut: Cut, order: &'a Order, leaves: &'a [Leaf]) -> Siever<'a> {
        let size = |rows| order.size(rows, cut.bar.width);
        let level =
            |rows| Level { shadow: bits::zeroed(size(rows)), won: bits::zeroed(size(rows)) };
        Siever {
            pass: Pass { order, leaves, lost: Vec::new() },
            won: bits::zeroed(size(cut.tail_rows) + PAGE),
            levels: (0..cut.tail_rows).map(level).collect(),
        }
    }
}

impl Worker for Siever<'_> {
    type Block = Lost;

    fn clear(&mut self) {
        self.won[0] = 0;
    }

    fn gather(&mut self, width: usize, blocks: &[&Lost]) {
        let pages = self.pass.order.size(self.levels.len(), width).div_ceil(PAGE);
        let (won, _) = self.won.as_chunks_mut::<{ PAGE / 8 }>();
        for (page, won) in won[..pages].iter_mut().enumerate() {
            for block in blocks {
                block.page(page).iter().for_each(|&place| bits::set(won, place.into()));
            }
        }
    }

    fn grow(&mut self, width: usize) {
        let (order, rows) = (self.pass.order, self.levels.len());
        bits::grow(&mut self.won, order.size(rows, width), order.sizes(rows, width));
    }

    fn solve(&mut self, rank: usize, width: usize) -> Lost {
        // The empty bar is won: the other player has just taken the poison.
        let before = self.won[0];
        self.won[0] |= u8::from(rank == 0);
        self.pass.lost.clear();
        let block = Block { width, won: &self.won, start: 0, levels: &mut self.levels };
        fastest(&mut self.pass, block);
        self.won[0] = before;
        Lost::new(&self.pass.lost)
    }
}

#[allow(unsafe_code)]
fn fastest(pass: &mut Pass, block: Block) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
    {
        // SAFETY: the processor has the instructions that `wide` is compiled for.
        return unsafe { wide(pass, block) };
    }
    portable(pass, block);
}

fn portable(pass: &mut Pass, block: Block) {
    sieve(pass, block, Set::first_missing, portable);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn wide(pass: &mut Pass, block: Block) {
    use std::arch::x86_64::*;
    let first_missing = |set: &Set| {
        let mut full = 0u32;
        for (i, w) in set.0.as_chunks::<4>().0.iter().enumerate() {
            let v = _mm256_set_epi64x(w[3] as i64, w[2] as i64, w[1] as i64, w[0] as i64);
            let ones = _mm256_cmpeq_epi64(v, _mm256_set1_epi8(-1));
            full |= (_mm256_movemask_pd(_mm256_castsi256_pd(ones)) as u32) << (4 * i);
        }
        let word = full.trailing_ones() as usize;
        let copy = set.0;
        word * 64 + copy[word % super::leaf::WORDS].trailing_ones() as usize
    };
    sieve(pass, block, first_missing, |pass, block| wide(pass, block));
}

#[inline(always)]
fn sieve(
    pass: &mut Pass,
    Block { width, won, start, levels }: Block,
    first_missing: impl Fn(&Set) -> usize,
    descend: impl Fn(&mut Pass, Block),
) {
    let (order, rows) = (pass.order, levels.len());
    let leaf = &pass.leaves[rows];
    let mut found = |shape| pass.lost.push((start + shape) as u32);
    let Some((level, levels)) = levels.split_last_mut().filter(|_| width > leaf.width) else {
        return leaf.solve(won, order.size(rows, width), first_missing, found);
    };
    if rows == 1 {
        return (0..=width).find(|&b| won[b / 8] >> (b % 8) & 1 == 0).into_iter().for_each(found);
    }
    if rows == 2 {
        let shadow = &mut level.shadow[..];
        shadow[..=width / 8].fill(0);
        let (mut at, mut longest) = (0, width);
        for first in 0..=width {
            if let Some(second) = bits::first_clear((won, at), shadow, first.min(longest) + 1) {
                found(at + second);
                bits::set(shadow, second);
                if second == first {
                    longest = first;
                }
            }
            at += first + 1;
        }
        return;
    }
    leaf.solve_and_cast(won, &mut level.shadow, first_missing, found);
    for first in leaf.width + 1..=width {
        let (shadow, at) = (&mut level.shadow[..], order.before(rows, first));
        bits::grow(shadow, order.size(rows - 1, first - 1), order.sizes(rows - 1, first - 1));
        bits::merge(&mut level.won, (won, at), shadow, order.size(rows - 1, first));
        let (start, known) = (start + at, pass.lost.len());
        descend(pass, Block { width: first, won: &level.won, start, levels });
        if first < width {
            pass.lost[known..].iter().for_each(|&rank| bits::set(shadow, rank as usize - start));
        }
    }
}
