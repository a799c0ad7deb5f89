//! The chomp benchmark.

fn main() {}
