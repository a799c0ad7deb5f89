//! The solver, the computer opponents and `bgb playtest`.

mod cards;
#[path = "../common/mod.rs"]
mod common;
mod duels;
mod known;
mod mixtures;
mod opponents;
mod plain;
#[cfg(feature = "cli")]
mod playtest;
mod truth;
