//! Exact methods, each for one family of games, and the choice among them.

mod memo;
pub(super) mod subtraction;
mod tree;

use super::budget::{Known, Meter};
use crate::game::{Action, Board, Game, Move, Player, Position};
use subtraction::Subtraction;
pub(super) use tree::Tree;

/// A fast way to solve some of a game's positions. It is asked only about unfinished ones that are
/// past any limit on the opening, it ignores the swap, and it answers `None` for what it leaves to
/// the next method.
trait Method: Send {
    /// Whether the player can force a win.
    fn wins(&mut self, at: &Position, player: Player, meter: &mut Meter) -> Known<Option<bool>>;

    /// Every winning move, where that is quicker than asking about each.
    fn winning_moves(&mut self, _at: &Position, _meter: &mut Meter) -> Known<Option<Vec<Move>>> {
        Ok(None)
    }

    /// The Grundy value, in a game that has them.
    fn grundy(&mut self, _at: &Position, _meter: &mut Meter) -> Known<Option<u32>> {
        Ok(None)
    }
}

/// The methods that suit a game, in the order to try them.
fn methods(game: &Game) -> Vec<Box<dyn Method>> {
    let rules = game.rules();
    if let (Board::Heaps(_), Action::Take(amounts)) = (&rules.board, &rules.action) {
        return vec![Box::new(Subtraction::new(amounts.clone(), rules.ending.verdict()))];
    }
    Vec::new()
}

/// The least number that is not among the values.
fn mex(values: impl IntoIterator<Item = u32>) -> u32 {
    let (mut small, mut large) = (0u128, Vec::new());
    for value in values {
        if value < u128::BITS { small |= 1 << value } else { large.push(value) }
    }
    large.sort_unstable();
    large.into_iter().fold(small.trailing_ones(), |least, value| least + u32::from(value == least))
}
