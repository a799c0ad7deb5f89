//! A position drawn in characters, for printing and for the full-screen game.

mod grid;
mod lines;
mod picture;
mod scene;
mod stones;

pub use picture::{Glyph, Ink, Picture};
pub use scene::{Light, Scene, Zoom};
