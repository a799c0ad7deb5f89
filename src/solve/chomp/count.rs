//! How many shapes a bar holds.

use crate::game::Size;

/// How many shapes fit in the bar, the empty one included, or `None` past `u64`.
pub fn positions(size: Size) -> Option<u64> {
    let (short, long) = (size.rows.min(size.columns), size.rows.max(size.columns));
    (1..=u128::from(short)).try_fold(1u64, |count, i| {
        u64::try_from(u128::from(count) * (u128::from(long) + i) / i).ok()
    })
}

/// How many of those shapes have 0, 1, 2… squares: the coefficients of the Gaussian binomial.
/// It is `None` when [`positions`] is, or when the list cannot be allocated.
pub fn positions_by_squares(size: Size) -> Option<Vec<u64>> {
    positions(size)?;
    let short = size.rows.min(size.columns) as usize;
    let long = size.rows.max(size.columns) as usize;
    let length = short.checked_mul(long)?.checked_add(1)?;
    let mut counts = Vec::new();
    counts.try_reserve_exact(length).ok()?;
    counts.resize(length, 0u64);
    counts[0] = 1;
    // Multiply by (1 - q^(long+i)) / (1 - q^i). A term may wrap on the way, but each result fits.
    for i in 1..=short {
        for n in (long + i..length).rev() {
            counts[n] = counts[n].wrapping_sub(counts[n - long - i]);
        }
        for n in i..length {
            counts[n] = counts[n].wrapping_add(counts[n - i]);
        }
    }
    Some(counts)
}
