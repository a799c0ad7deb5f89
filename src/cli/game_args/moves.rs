//! The list that `--moves` gives.

use anyhow::Context;

use crate::game::{Move, Position};

/// The names in a `--moves` list. A comma within a name is that of `i,j`.
pub fn move_names(moves: &str) -> impl Iterator<Item = &str> {
    let words = moves.split(|c: char| c.is_whitespace() || c == ';').map(|it| it.trim_matches(','));
    let names =
        words.flat_map(|word| word.split(move |c| c == ',' && word.contains(char::is_alphabetic)));
    names.filter(|name| !name.is_empty())
}

/// Plays a `--moves` list.
pub fn play_moves(position: &mut Position, moves: &str) -> anyhow::Result<Vec<Move>> {
    let play = |(index, name): (usize, &str)| {
        position
            .play_named(name)
            .with_context(|| format!("move {} of --moves is not legal", index + 1))
    };
    move_names(moves).enumerate().map(play).collect()
}
