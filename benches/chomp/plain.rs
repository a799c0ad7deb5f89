//! The baselines: the block sieve as first written down, and a memoised search.

use std::collections::HashMap;

use bgb::game::{Size, Square};

use crate::Answer;

/// The sieve stops recursing at blocks of so many shapes.
const LEAF: usize = 2048;

fn bitten(shape: &[u32], at: Square) -> Vec<u32> {
    let cut =
        |(&length, row): (&u32, u32)| if row < at.row { length } else { length.min(at.column) };
    shape.iter().zip(0..).map(cut).collect()
}

fn bites(shape: &[u32]) -> impl Iterator<Item = Square> {
    shape.iter().zip(0..).flat_map(|(&length, row)| (0..length).map(move |c| Square::new(row, c)))
}

fn first_bites(size: Size, mut is_lost: impl FnMut(&[u32]) -> bool) -> Vec<Square> {
    let bar = vec![size.columns; size.rows as usize];
    bites(&bar).filter(|&at| is_lost(&bitten(&bar, at))).collect()
}

/// What most people write: a search that stops at the first winning bite, over a hash map.
pub fn search(size: Size) -> Answer {
    fn is_lost(shape: &[u32], memo: &mut HashMap<Vec<u32>, bool>) -> bool {
        if let Some(&lost) = memo.get(shape) {
            return lost;
        }
        let lost = shape[0] > 0 && !bites(shape).any(|at| is_lost(&bitten(shape, at), memo));
        memo.insert(shape.to_vec(), lost);
        lost
    }
    let mut memo = HashMap::new();
    Answer::new(first_bites(size, |shape| is_lost(shape, &mut memo)), None)
}

/// One thread and two bits a shape. The bar must be at least as wide as it is tall.
pub fn sieve(size: Size) -> Answer {
    let (rows, width) = (size.rows as usize, size.columns as usize);
    let mut sizes = vec![vec![1; width + 1]; rows + 1];
    for k in 1..=rows {
        for b in 1..=width {
            sizes[k][b] = sizes[k][b - 1] + sizes[k - 1][b];
        }
    }
    let mut sieve = Sieve { sizes, masks: Vec::new(), lost: Bits::new(0) };
    sieve.masks = (0..=rows).map(|k| sieve.masks(k, width)).collect();
    sieve.lost = Bits::new(sieve.sizes[rows][width]);
    let mut won = Bits::new(sieve.sizes[rows][width]);
    let mut shadows: Vec<Bits> = (0..rows).map(|k| Bits::new(sieve.sizes[k][width])).collect();
    won.set(0);
    sieve.solve(width, 0, &mut won, &mut shadows);
    let count = sieve.lost.0.iter().map(|word| u64::from(word.count_ones())).sum();
    Answer::new(first_bites(size, |shape| sieve.lost.word(sieve.rank(shape)) & 1 == 1), Some(count))
}

struct Bits(Vec<u64>);

impl Bits {
    fn new(length: usize) -> Bits {
        Bits(vec![0; length / 64 + 2])
    }

    fn set(&mut self, at: usize) {
        self.0[at / 64] |= 1 << (at % 64);
    }

    /// The 64 bits from this one on.
    fn word(&self, at: usize) -> u64 {
        let pair = u128::from(self.0[at / 64 + 1]) << 64 | u128::from(self.0[at / 64]);
        (pair >> (at % 64)) as u64
    }

    /// ORs in `length` bits at `to`. `source` gives the word that starts so many bits into them.
    fn or(&mut self, to: usize, length: usize, source: impl Fn(&Bits, usize) -> u64) {
        let low = |bits: usize| u64::MAX >> (64 - bits);
        let mut done = length.min(64 - to % 64);
        self.0[to / 64] |= (source(self, 0) & low(done)) << (to % 64);
        while done + 64 <= length {
            self.0[(to + done) / 64] |= source(self, done);
            done += 64;
        }
        if done < length {
            self.0[(to + done) / 64] |= source(self, done) & low(length - done);
        }
    }
}

struct Sieve {
    /// The shapes of `k` rows, none longer than `b`.
    sizes: Vec<Vec<usize>>,
    /// By rows and then by shape, the shapes of a leaf that can move to it.
    masks: Vec<Vec<[u64; LEAF / 64]>>,
    lost: Bits,
}

impl Sieve {
    fn rank(&self, shape: &[u32]) -> usize {
        let rows = shape.iter().enumerate().filter(|&(_, &length)| length > 0);
        rows.map(|(i, &length)| self.sizes[shape.len() - i][length as usize - 1]).sum()
    }

    fn masks(&self, rows: usize, width: usize) -> Vec<[u64; LEAF / 64]> {
        let count =
            self.sizes[rows][..=width].iter().rfind(|&&size| size <= LEAF).map_or(0, |&n| n);
        let (mut masks, mut shape) = (vec![[0; LEAF / 64]; count], vec![0; rows]);
        for rank in 1..count {
            // The next shape: lengthen the last row that can be, and empty those after it.
            let row = (1..rows).rfind(|&row| shape[row] < shape[row - 1]).unwrap_or(0);
            shape[row] += 1;
            shape[row + 1..].fill(0);
            for at in bites(&shape) {
                masks[self.rank(&bitten(&shape, at))][rank / 64] |= 1 << (rank % 64);
            }
        }
        masks
    }

    /// Solves the block that starts at `start`, and has a row for each of `shadows`.
    fn solve(&mut self, width: usize, start: usize, won: &mut Bits, shadows: &mut [Bits]) {
        let rows = shadows.len();
        let Some((shadow, shadows)) =
            shadows.split_last_mut().filter(|_| self.sizes[rows][width] > LEAF)
        else {
            return self.solve_leaf(rows, width, start, won);
        };
        shadow.0[..=self.sizes[rows - 1][width] / 64].fill(0);
        let mut at = start;
        for first in 0..=width {
            let length = self.sizes[rows - 1][first];
            won.or(at, length, |_, bit| shadow.word(bit));
            self.solve(first, at, won, shadows);
            if first < width {
                shadow.or(0, length, |_, bit| self.lost.word(at + bit));
                let mut end = length;
                for tail in (0..rows - 1).rev().map(|k| self.sizes[k][first]) {
                    shadow.or(end, tail, |shadow, bit| shadow.word(length - tail + bit));
                    end += tail;
                }
            }
            at += length;
        }
    }

    fn solve_leaf(&mut self, rows: usize, width: usize, start: usize, won: &Bits) {
        let count = self.sizes[rows][width];
        let mut struck = [0; LEAF / 64];
        let struck = &mut struck[..count.div_ceil(64)];
        for word in 0..struck.len() {
            struck[word] |= won.word(start + word * 64);
            while struck[word] != !0 {
                let shape = word * 64 + struck[word].trailing_ones() as usize;
                let Some(mask) = self.masks[rows][..count].get(shape) else { return };
                self.lost.set(start + shape);
                struck[word] |= 1 << (shape % 64);
                struck.iter_mut().zip(mask).skip(word).for_each(|(struck, mask)| *struck |= mask);
            }
        }
    }
}
