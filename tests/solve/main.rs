//! The solver, the computer opponents and `bgb playtest`.

mod cards;
mod duels;
mod known;
mod mixtures;
mod opponents;
mod plain;
#[cfg(feature = "cli")]
mod playtest;
mod truth;
