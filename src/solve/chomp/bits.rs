//! Rows of bits, one for each shape of a block, worked on a vector at a time.
//!
//! What lies past a row's length is rubbish that anything may overwrite, so no loop has a ragged
//! end. Everything here is inlined, to take on the vector instructions of its caller.

use super::lanes::{Lanes, STEP};

/// Room for the rubbish after a row.
const SLACK: usize = 512;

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
fn chunk<const BYTES: usize>(row: &[u8], byte: usize) -> &[u8; BYTES] {
    &row[byte..byte + BYTES].as_chunks().0[0]
}

/// The vector that starts so many bits into a byte.
#[inline(always)]
pub(super) fn read<L: Lanes>(lanes: L, row: &[u8], byte: usize, shift: usize) -> L::Vector {
    let row: &[u8; STEP + 1] = chunk(row, byte);
    lanes.shifted(lanes.load(chunk(row, 0)), lanes.load(chunk(row, 1)), shift)
}

/// Fills `out` with `length` bits of `a` from bit `start` on, OR those of `b` from its first.
/// Returns false only if all of them are set.
#[inline(always)]
pub(super) fn merge<L: Lanes>(
    lanes: L,
    out: &mut [u8],
    (a, start): (&[u8], usize),
    b: &[u8],
    length: usize,
) -> bool {
    let bytes = length.div_ceil(STEP * 8) * STEP;
    let a = &a[start / 8..][..bytes + 1];
    let (low, high) = (a[..bytes].as_chunks().0, a[1..].as_chunks().0);
    let (out, b) = (out[..bytes].as_chunks_mut().0, b[..bytes].as_chunks().0);
    let mut all = lanes.load(&[!0; STEP]);
    for i in 0..bytes / STEP {
        let a = lanes.shifted(lanes.load(&low[i]), lanes.load(&high[i]), start % 8);
        let merged = lanes.or(a, lanes.load(&b[i]));
        out[i] = lanes.bytes(merged);
        all = lanes.and(all, merged);
    }
    lanes.open_bytes(all) != 0
}

/// The first bit that is clear in both `a`, from bit `start` on, and `b`, if it is within `length`.
#[inline(always)]
pub(super) fn first_clear<L: Lanes>(
    lanes: L,
    (a, start): (&[u8], usize),
    b: &[u8],
    length: usize,
) -> Option<usize> {
    let mut byte = 0;
    while byte * 8 < length {
        let both =
            lanes.or(read(lanes, a, start / 8 + byte, start % 8), lanes.load(chunk(b, byte)));
        let open = lanes.open_bytes(both).trailing_zeros() as usize;
        if let Some(bits) = lanes.bytes(both).get(open) {
            let bit = (byte + open) * 8 + bits.trailing_ones() as usize;
            return (bit < length).then_some(bit);
        }
        byte += STEP;
    }
    None
}

/// Appends to a row of `length` bits copies of its last so many bits, for each of `tails` from
/// the last to the first.
#[inline(always)]
pub(super) fn grow<L: Lanes>(lanes: L, row: &mut [u8], length: usize, tails: &[usize]) {
    let mut end = length;
    for &tail in tails.iter().rev() {
        let from = length - tail;
        // Fill up the last byte, and the rest goes in whole bytes.
        let kept = end % 8;
        let word = u32::from(u16::from_le_bytes(*chunk(row, from / 8)));
        let first = word >> (from % 8) << kept;
        row[end / 8] = (u32::from(row[end / 8]) & ((1 << kept) - 1) | first) as u8;
        let (from, to) = (from + 8 - kept, end / 8 + 1);
        let mut byte = 0;
        loop {
            let copy = read(lanes, row, from / 8 + byte, from % 8);
            row[to + byte..to + byte + STEP].copy_from_slice(&lanes.bytes(copy));
            byte += STEP;
            if byte * 8 >= tail {
                break;
            }
        }
        end += tail;
    }
}
