//! Read, check, play, solve and edit boardgameBuilder game files.

pub mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod edit;
pub mod file;
pub mod game;
pub mod page;
pub mod rules;
pub mod solve;
