//! The games benchmark.

fn main() {}
