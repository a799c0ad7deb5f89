//! Writing results to files safely.
