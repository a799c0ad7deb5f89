//! Where a spelling lies in the lexicon's hash table. The build script fills the table.

pub const SLOTS: usize = 1 << 16;

/// The bytes of a spelling in lower case, as two numbers.
pub type Key = [u64; 2];

/// `None` if it is longer than any word of the lexicon.
#[inline]
pub fn key(spelling: &str) -> Option<Key> {
    let (low, high) = spelling.as_bytes().split_at(spelling.len().min(8));
    let packed = |bytes: &[u8]| {
        bytes.iter().fold(0, |all, it| all << 8 | u64::from(it.to_ascii_lowercase()))
    };
    (high.len() <= 8).then(|| [packed(low), packed(high)])
}

/// The slots in which to look for it, up to the first that is free.
#[inline]
pub fn slots(key: Key) -> impl Iterator<Item = usize> {
    let hash = (key[0] ^ key[1] << 3).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((hash >> 48) as usize..).take(SLOTS).map(|slot| slot % SLOTS)
}
