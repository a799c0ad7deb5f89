//! The second stage: sentences into marks, by the grammar.

pub mod parser;
pub mod passage;
mod places;
pub mod prose;
