//! The solver, the computer opponents and `bgb playtest`.

mod cards;
mod mixtures;
mod plain;
