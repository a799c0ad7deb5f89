//! Rows of bits, one for each shape of a block, worked on 256 at a time.
//!
//! What lies past a row's length is rubbish that anything may overwrite, so no loop has a ragged
//! end. Everything here is inlined, to take on the vector instructions of its caller.

use std::array;

/// The bytes of a vector.
const STEP: usize = 32;
/// Room for the rubbish after a row.
const SLACK: usize = 256;

type Vector = [u64; STEP / 8];

/// The bytes of a row of so many bits.
pub(super) fn bytes(bits: u64) -> u64 {
    bits / 8 + SLACK as u64
}

pub(super) fn zeroed(bits: usize) -> Vec<u8> {
    vec![0; bits / 8 + SLACK]
}

#[inline(always)]
pub(super) fn set(row: &mut [u8], bit: usize) {
    row[bit / 8] |= 1 << (bit % 8);
}

#[inline(always)]
pub(super) fn load<const WORDS: usize>(row: &[u8]) -> [u64; WORDS] {
    let (words, _) = row[..WORDS * 8].as_chunks();
    array::from_fn(|i| u64::from_le_bytes(words[i]))
}

#[inline(always)]
pub(super) fn store<const WORDS: usize>(row: &mut [u8], words: [u64; WORDS]) {
    let (chunks, _) = row[..WORDS * 8].as_chunks_mut();
    for (chunk, word) in chunks.iter_mut().zip(words) {
        *chunk = word.to_le_bytes();
    }
}

/// The 256 bits that start at any bit.
#[inline(always)]
fn read(row: &[u8], byte: usize, shift: usize) -> Vector {
    let row = &row[byte..][..=STEP];
    let (low, high): (Vector, Vector) = (load(row), load(&row[1..]));
    array::from_fn(|i| low[i] >> shift | high[i] << (8 - shift))
}

#[inline(always)]
fn or(a: Vector, b: Vector) -> Vector {
    array::from_fn(|i| a[i] | b[i])
}

/// Fills `out` with `length` bits of `a` from bit `start` on, OR those of `b` from its first.
#[inline(always)]
pub(super) fn merge(out: &mut [u8], (a, start): (&[u8], usize), b: &[u8], length: usize) {
    let steps = length.div_ceil(STEP * 8);
    let (out, b) = (&mut out[..steps * STEP], &b[..steps * STEP]);
    let a = &a[start / 8..][..=steps * STEP];
    for (i, (out, b)) in out.chunks_exact_mut(STEP).zip(b.chunks_exact(STEP)).enumerate() {
        store(out, or(read(a, i * STEP, start % 8), load(b)));
    }
}

/// The first bit that is clear in both `a`, from bit `start` on, and `b`, if it is within `length`.
#[inline(always)]
pub(super) fn first_clear((a, start): (&[u8], usize), b: &[u8], length: usize) -> Option<usize> {
    for byte in (0..length.div_ceil(8)).step_by(STEP) {
        let words = or(read(a, start / 8 + byte, start % 8), load(&b[byte..]));
        if let Some(word) = words.iter().position(|&word| word != !0) {
            let bit = byte * 8 + word * 64 + words[word].trailing_ones() as usize;
            return (bit < length).then_some(bit);
        }
    }
    None
}

/// Appends to a row of `length` bits copies of its last so many bits, for each of `tails` from
/// the last to the first.
#[inline(always)]
pub(super) fn grow(row: &mut [u8], length: usize, tails: &[usize]) {
    let mut end = length;
    for &tail in tails.iter().rev() {
        let from = length - tail;
        // Fill up the last byte, and the rest goes in whole bytes.
        let kept = end % 8;
        let [word] = load(&row[from / 8..]);
        let first = (word >> (from % 8) << kept) as u8;
        row[end / 8] = row[end / 8] & ((1 << kept) - 1) | first;
        let (from, to) = (from + 8 - kept, end / 8 + 1);
        for byte in (0..tail.div_ceil(8)).step_by(STEP) {
            let copy = read(row, from / 8 + byte, from % 8);
            store(&mut row[to + byte..], copy);
        }
        end += tail;
    }
}
