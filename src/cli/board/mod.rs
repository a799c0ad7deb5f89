//! A position drawn in characters, for printing and for the full-screen game.

mod grid;
mod lines;
mod picture;
mod scene;
mod stones;

pub use picture::{Glyph, Ink, Picture};
pub use scene::{Light, Scene, Zoom};

use crate::game::{Move, Position};

/// The board with its coordinates, as lines of styled text that are safe to print.
pub fn draw(position: &Position) -> String {
    labelled(position, &[])
}

/// The same, with each label drawn where its move is made.
pub fn labelled(position: &Position, labels: &[(Move, String)]) -> String {
    let mut scene = Scene::new(position);
    for (mv, label) in labels {
        scene.label(*mv, label);
    }
    scene.text()
}
