//! Vectors of 256 bits, in plain Rust and in AVX2. All of the sieve's `unsafe` is here.

use std::array;

/// The bytes of a vector.
pub(super) const STEP: usize = 32;

/// A way to work on vectors. Every method is inlined, so that [`compiled_for`] decides which
/// instructions it becomes.
pub(super) trait Lanes: Copy + Sync {
    type Vector: Copy;

    /// See [`compiled_for`].
    fn call<T>(self, work: impl FnOnce() -> T) -> T;
    fn load(self, bytes: &[u8; STEP]) -> Self::Vector;
    fn bytes(self, vector: Self::Vector) -> [u8; STEP];
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// The bits of `low` from bit `shift` on, where `high` starts one byte after `low`.
    fn shifted(self, low: Self::Vector, high: Self::Vector, shift: usize) -> Self::Vector;
    /// A bit for each byte that has a clear bit.
    fn open_bytes(self, vector: Self::Vector) -> u32;
    /// Hints that this will be read soon. Any address will do.
    #[inline(always)]
    fn prefetch<T>(self, _address: *const T) {}
}

/// Evaluates an expression, and all that is inlined in it, with the instructions of some lanes.
macro_rules! compiled_for {
    ($lanes:expr, $work:expr) => {
        $lanes.call(
            #[inline(always)]
            || $work,
        )
    };
}
pub(super) use compiled_for;

/// Vectors that are faster than the portable ones, if this processor has any.
pub(super) fn native() -> Option<impl Lanes> {
    #[cfg(target_arch = "x86_64")]
    return x86::Avx2::detect();
    #[cfg(not(target_arch = "x86_64"))]
    None::<Portable>
}

/// Runs on any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    type Vector = [u64; STEP / 8];

    #[inline(never)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn load(self, bytes: &[u8; STEP]) -> Self::Vector {
        array::from_fn(|i| u64::from_le_bytes(bytes.as_chunks().0[i]))
    }

    #[inline(always)]
    fn bytes(self, vector: Self::Vector) -> [u8; STEP] {
        let mut bytes = [0; STEP];
        bytes.copy_from_slice(vector.map(u64::to_le_bytes).as_flattened());
        bytes
    }

    #[inline(always)]
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        array::from_fn(|i| a[i] | b[i])
    }

    #[inline(always)]
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector {
        array::from_fn(|i| a[i] & b[i])
    }

    #[inline(always)]
    fn shifted(self, low: Self::Vector, high: Self::Vector, shift: usize) -> Self::Vector {
        array::from_fn(|i| low[i] >> shift | high[i] << (8 - shift))
    }

    #[inline(always)]
    fn open_bytes(self, vector: Self::Vector) -> u32 {
        const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
        // Set the top bit of each open byte, and multiply those bits together into the top byte.
        let open = |word: u64| (((!word & LOW) + LOW) | !word) & !LOW;
        u32::from_le_bytes(
            vector.map(|w| (open(w).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8),
        )
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Lanes, STEP};

    /// Proof that the processor has AVX2, BMI1 and BMI2: only [`Avx2::detect`] makes one.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Avx2> {
            let bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
            (bits && is_x86_feature_detected!("avx2")).then_some(Avx2(()))
        }
    }

    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn call<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    impl Lanes for Avx2 {
        type Vector = __m256i;

        #[inline(always)]
        fn call<T>(self, work: impl FnOnce() -> T) -> T {
            // SAFETY: `self` proves the features.
            unsafe { call(work) }
        }

        #[inline(always)]
        fn load(self, bytes: &[u8; STEP]) -> __m256i {
            // SAFETY: any 32 bytes are a vector.
            unsafe { transmute::<[u8; STEP], __m256i>(*bytes) }
        }

        #[inline(always)]
        fn bytes(self, vector: __m256i) -> [u8; STEP] {
            // SAFETY: a vector is 32 initialised bytes.
            unsafe { transmute::<__m256i, [u8; STEP]>(vector) }
        }

        #[inline(always)]
        fn or(self, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_or_si256(a, b) }
        }

        #[inline(always)]
        fn and(self, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe { _mm256_and_si256(a, b) }
        }

        #[inline(always)]
        fn shifted(self, low: __m256i, high: __m256i, shift: usize) -> __m256i {
            // SAFETY: `self` proves AVX2.
            unsafe {
                let low = _mm256_srlv_epi64(low, _mm256_set1_epi64x(shift as i64));
                _mm256_or_si256(low, _mm256_sllv_epi64(high, _mm256_set1_epi64x(8 - shift as i64)))
            }
        }

        #[inline(always)]
        fn open_bytes(self, vector: __m256i) -> u32 {
            // SAFETY: `self` proves AVX2.
            !unsafe { _mm256_movemask_epi8(_mm256_cmpeq_epi8(vector, _mm256_set1_epi8(-1))) as u32 }
        }

        #[inline(always)]
        fn prefetch<T>(self, address: *const T) {
            // SAFETY: a prefetch changes nothing that a program can see, and never faults.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(address.cast()) }
        }
    }
}
