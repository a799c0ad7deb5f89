//! Sets of places in a sentence, as bits.

use std::ops::{BitAnd, BitOr, Not, Shl};

/// Nearly every sentence fits in a `u64`, which is quicker than a `u128`.
pub trait Places:
    Copy
    + Eq
    + From<bool>
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
{
    const NONE: Self;

    /// The places of a wider set that this one has room for.
    fn within(wide: u128) -> Self;

    /// Takes out the first.
    fn pop_first(&mut self) -> usize;

    #[inline(always)]
    fn only(at: usize) -> Self {
        Self::from(true) << at
    }
}

macro_rules! places {
    ($($bits:ty)*) => {$(
        impl Places for $bits {
            const NONE: Self = 0;

            #[inline(always)]
            fn within(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn pop_first(&mut self) -> usize {
                let first = self.trailing_zeros();
                *self &= *self - 1;
                first as usize
            }
        }
    )*};
}
places!(u64 u128);

/// Each place of the set, the last first.
pub fn descending(mut places: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let last = places.checked_ilog2()?;
        places ^= 1 << last;
        Some(last as usize)
    })
}
