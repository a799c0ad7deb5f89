//! A game as one HTML file, which works from disk with no network.
//!
//! The page's script interprets the same table as the engine, and knows no game by name.

mod book;
mod data;
mod html;
pub(crate) mod sheet;

#[cfg(feature = "cli")]
pub(crate) use html::GENERATOR;

use crate::file::GameFile;
use crate::game::{Game, Rules, RulesError};

/// The page that plays `rules`, with the title, steps and questions of `file`.
///
/// ```
/// use bgb::file::GameFile;
/// use bgb::game::{Rules, Size};
///
/// let file = GameFile::parse(bgb::file::examples::get("chomp").unwrap().as_bytes())?;
/// let html = bgb::page::render(&file, &Rules::chomp(Size::new(4, 7)))?;
/// assert!(html.starts_with("<!doctype html>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn render(file: &GameFile, rules: &Rules) -> Result<String, RulesError> {
    let game = Game::new(rules.clone())?;
    let sheet = sheet::Sheet::new(file, rules);
    Ok(html::document(&sheet, rules, &data::Data::new(&game, &sheet.seats)))
}
