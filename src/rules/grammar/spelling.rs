//! Where a spelling lies in the lexicon's hash table. The build script fills the table.

pub const SLOTS: usize = 1 << 16;

/// The bytes of a spelling in lower case, as two numbers.
pub type Key = [u64; 2];

/// `None` if it is longer than any word of the lexicon.
#[inline]
pub fn key(spelling: &str) -> Option<Key> {
    let (low, high) = spelling.as_bytes().split_at(spelling.len().min(8));
    (high.len() <= 8).then(|| [packed(low), packed(high)])
}

/// Up to eight bytes in lower case as one number, the first lowest. Reads that overlap spare it a
/// loop, whose end is hard to predict.
#[inline]
pub fn packed(bytes: &[u8]) -> u64 {
    let length = bytes.len();
    // This bit makes a letter small, and digits and the apostrophe have it already.
    let four = |it: &[u8; 4]| u64::from(u32::from_le_bytes(*it) | 0x2020_2020);
    let one = |at: usize| u64::from(bytes[at] | 0x20) << (8 * at);
    match (bytes.first_chunk(), bytes.last_chunk()) {
        (Some(first), Some(last)) => four(first) | four(last) << (8 * (length - 4)),
        _ if length == 0 => 0,
        _ => one(0) | one(length / 2) | one(length - 1),
    }
}

/// The slots in which to look for it, up to the first that is free.
#[inline]
pub fn slots(key: Key) -> impl Iterator<Item = usize> {
    let hash = (key[0] ^ key[1] << 3).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((hash >> 48) as usize..).take(SLOTS).map(|slot| slot % SLOTS)
}
