//! A set of small numbers in a few machine words.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Shl, Shr, Sub};

use crate::game::{Cell, Position};

/// A set of numbers below `64 * W`. Subtracting takes the difference of two sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bits<const W: usize>([u64; W]);

impl<const W: usize> Bits<W> {
    pub const NONE: Self = Bits([0; W]);

    pub fn one(i: u32) -> Self {
        Bits(std::array::from_fn(|word| u64::from(word as u32 == i / 64) << (i % 64)))
    }

    /// The cells of a position that hold this.
    pub fn holding(position: &Position, held: Cell) -> Self {
        (0..).zip(position.cells()).filter(|&(_, &cell)| cell == held).map(|(i, _)| i).collect()
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn holds(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn first(self) -> Option<u32> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word as u32 + self.0[word].trailing_zeros())
    }

    /// The members, from the least up.
    pub fn iter(mut self) -> impl Iterator<Item = u32> {
        std::iter::from_fn(move || {
            let first = self.first()?;
            let word = &mut self.0[first as usize / 64 % W];
            *word &= *word - 1;
            Some(first)
        })
    }

    /// The members from `8 * i` to `8 * i + 7`.
    pub fn byte(self, i: usize) -> u8 {
        (self.0[i / 8 % W] >> (i % 8 * 8)) as u8
    }

    /// The word at this place, or 0 outside the set.
    fn word(self, i: usize) -> u64 {
        self.0.get(i).copied().unwrap_or(0)
    }
}

impl<const W: usize> Hash for Bits<W> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|&word| state.write_u64(word));
    }
}

impl<const W: usize> FromIterator<u32> for Bits<W> {
    fn from_iter<I: IntoIterator<Item = u32>>(members: I) -> Self {
        members.into_iter().fold(Bits::NONE, |set, i| set | Bits::one(i))
    }
}

impl<const W: usize> BitAnd for Bits<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Bits(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const W: usize> BitOr for Bits<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Bits(std::array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const W: usize> Sub for Bits<W> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Bits(std::array::from_fn(|i| self.0[i] & !other.0[i]))
    }
}

impl<const W: usize> BitAndAssign for Bits<W> {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for Bits<W> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const W: usize> Shl<u32> for Bits<W> {
    type Output = Self;

    fn shl(self, by: u32) -> Self {
        let (words, bits) = (by as usize / 64, by % 64);
        Bits(std::array::from_fn(|i| {
            let [high, low] = [words, words + 1].map(|back| self.word(i.wrapping_sub(back)));
            high << bits | low.unbounded_shr(64 - bits)
        }))
    }
}

impl<const W: usize> Shr<u32> for Bits<W> {
    type Output = Self;

    fn shr(self, by: u32) -> Self {
        let (words, bits) = (by as usize / 64, by % 64);
        Bits(std::array::from_fn(|i| {
            self.word(i + words) >> bits | self.word(i + words + 1).unbounded_shl(64 - bits)
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shifts_carry_across_words() {
        let members = [0, 1, 63, 64, 100, 127, 128, 255];
        let set: Bits<4> = members.into_iter().collect();
        for by in 0..300 {
            let up = members.iter().map(|i| i + by).filter(|&i| i < 256);
            let down = members.iter().filter_map(|i| i.checked_sub(by));
            assert!((set << by).iter().eq(up) && (set >> by).iter().eq(down), "by {by}");
        }
    }
}
