//! Reads a game's [`Rules`](crate::game::Rules) from its sentences, and never guesses one.
//!
//! Prose is split into tokens and matched against a grammar of clauses, whose marks become facts.
//! The facts are put together into rules, and then each is tested against them. A sentence that is
//! neither a rule nor recognised advice stops the game, as does a conflict or a missing rule. For
//! each of those, [`clarifications`] has notes to offer, among which the author chooses.
//!
//! ```
//! use bgb::file::GameFile;
//! use bgb::game::Board;
//!
//! let card = "## How to play\n\n\
//!     1. Make heaps of 2, 5 and 7 stones. Take turns taking up to three from one heap.\n\
//!     2. Whoever takes the last stone loses. Can you find a safe opening?";
//! let reading = bgb::rules::read(&GameFile::parse(card.as_bytes())?);
//! assert_eq!(reading.rules().unwrap().board, Board::Heaps(vec![2, 5, 7]));
//! # Ok::<(), bgb::file::ReadError>(())
//! ```

mod assemble;
mod clauses;
mod consistency;
mod describe;
mod foreign;
mod grammar;
mod interpret;
mod obstacle;
mod offers;
mod parse;
mod reading;
pub(crate) mod rewrite;
mod surroundings;
mod text;
mod understand;
mod unsupported;

pub(crate) use consistency::{
    Claim, Disagreement, Origin, claims, disagreements, elsewhere, stale_notes,
};
pub use describe::describe;
pub(crate) use describe::only_in;
pub(crate) use grammar::spelling::packed;
#[cfg(feature = "cli")]
pub(crate) use obstacle::{IN_CONFLICT, NOT_UNDERSTOOD, SPLIT_IT};
pub use obstacle::{Obstacle, ObstacleKind};
pub(crate) use offers::completions::completions;
pub use offers::{Clarification, clarifications};
pub use reading::{Options, Reading, Role, Sentence, read, read_with};
pub(crate) use surroundings::{PlayersRow, nouns, sizes_named};
pub(crate) use text::notes;
