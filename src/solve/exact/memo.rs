//! A transposition table that stays within a fixed amount of memory.

use std::hash::Hash;

use rustc_hash::FxHashMap;

const FEWEST_SLOTS: usize = 1 << 10;

/// What is known about positions. When it is full, it forgets those that took the least work.
#[derive(Debug)]
pub struct Memo<K, V> {
    /// Each value comes with the number of bits in the count of steps that it took.
    entries: FxHashMap<K, (V, u8)>,
    capacity: usize,
}

impl<K: Hash + Eq, V: Copy> Memo<K, V> {
    /// An empty table, for keys that each own `heap_bytes`. It takes a third of `memory` at most, since
    /// a search has two tables and one may be growing.
    pub fn new(memory: u64, heap_bytes: usize) -> Memo<K, V> {
        let bytes = usize::try_from(memory / 3).unwrap_or(usize::MAX);
        let slots = (bytes / (size_of::<(K, (V, u8))>() + 1 + heap_bytes)).max(FEWEST_SLOTS);
        Memo { entries: FxHashMap::default(), capacity: (1 << slots.ilog2()) / 8 * 7 }
    }

    /// The steps that a look-up costs. It is slower once the table outgrows the processor's cache.
    pub fn cost(&self) -> u64 {
        if self.entries.len() < 1 << 16 { 3 } else { 14 }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        self.entries.get(key).map(|&(value, _)| value)
    }

    /// Keeps a value that took so many steps to find.
    pub fn insert(&mut self, key: K, value: V, steps: u64) {
        if self.entries.len() >= self.capacity {
            self.forget();
        }
        self.entries.insert(key, (value, (u64::BITS - steps.leading_zeros()) as u8));
    }

    /// Drops the cheaper half, or more.
    #[cold]
    fn forget(&mut self) {
        let mut counts = [0; u64::BITS as usize + 1];
        self.entries.values().for_each(|&(_, work)| counts[usize::from(work)] += 1);
        let mut dropped = 0;
        let median = counts.iter().position(|count| {
            dropped += count;
            2 * dropped >= self.entries.len()
        });
        // Deleting in place would leave tombstones, and the map would grow to make up for them.
        let dear = |(_, (_, work)): &(K, (V, u8))| Some(usize::from(*work)) > median;
        let kept: Vec<_> = self.entries.drain().filter(dear).collect();
        self.entries.extend(kept);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_keeps_what_took_most_work() {
        let mut memo = Memo { entries: FxHashMap::default(), capacity: 100 };
        memo.insert(0, 'a', 1_000_000);
        (1..10_000).for_each(|key| memo.insert(key, 'b', 10));
        assert!(memo.entries.len() <= 100);
        assert_eq!([0, 1, 9_999].map(|key| memo.get(&key)), [Some('a'), None, Some('b')]);
    }
}
