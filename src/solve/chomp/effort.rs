//! What a solver may use, and why it stopped.

/// What a pass over a bar may use, and who is told how far it has come.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    pub(super) memory: u64,
    pub(super) threads: usize,
    pub(super) watch: &'a (dyn Fn(u64, u64) -> bool + Sync),
}

/// Why a bar was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// It needs more memory than was allowed.
    #[error("it needs about {needs} bytes of memory")]
    Memory {
        /// An estimate, in bytes.
        needs: u64,
    },
    /// Its shapes cannot be numbered in 64 bits.
    #[error("it is too large to solve on any machine")]
    TooManyShapes,
    /// Its Grundy values may not fit in 16 bits.
    #[error("it has too many squares for Grundy values")]
    TooManySquares,
    /// The watcher asked to stop.
    #[error("it was cancelled")]
    Cancelled,
}

impl<'a> Effort<'a> {
    /// At most so many bytes of memory, on the calling thread.
    pub fn new(memory: u64) -> Effort<'a> {
        Effort { memory, threads: 1, watch: &|_, _| true }
    }

    /// Uses up to so many threads: fewer if the bar is small or thin, or memory is short.
    pub fn threads(self, threads: usize) -> Effort<'a> {
        Effort { threads: threads.max(1), ..self }
    }

    /// Calls `watch` now and then with the shapes done and their total. After `false`, each
    /// thread stops once it has finished its piece of the bar.
    pub fn watch(self, watch: &'a (dyn Fn(u64, u64) -> bool + Sync)) -> Effort<'a> {
        Effort { watch, ..self }
    }

    /// How many threads fit, when they share some bytes and each needs more of its own.
    pub(super) fn fit(&self, shared: u64, each: u64) -> Result<usize, Stop> {
        let room = self.memory.min(isize::MAX as u64).saturating_sub(shared);
        match room / each.max(1) {
            0 => Err(Stop::Memory { needs: shared.saturating_add(each) }),
            threads => Ok(threads.min(self.threads as u64) as usize),
        }
    }
}
