//! Exact methods, each for one family of games, and the choice among them.

mod bits;
mod cuts;
mod duel;
mod links;
mod memo;
mod parity;
mod patterns;
mod rows;
pub(super) mod subtraction;
mod sums;
mod symmetry;
mod tree;

use super::budget::{Known, Meter};
use crate::game::table::{Finish, MoveEntry};
use crate::game::{Action, Board, Game, Move, Player, Position, Verdict};
use duel::Duel;
use links::Links;
use parity::Parity;
use patterns::Patterns;
use rows::Rows;
use subtraction::Subtraction;
use sums::Sums;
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

/// A method on sets of the fewest words that hold so many members, if 512 are enough.
macro_rules! sized {
    ($members:expr, $method:ident::new($($argument:expr),*)) => {
        match $members {
            ..=64 => boxed($method::<1>::new($($argument),*)),
            ..=128 => boxed($method::<2>::new($($argument),*)),
            ..=256 => boxed($method::<4>::new($($argument),*)),
            ..=512 => boxed($method::<8>::new($($argument),*)),
            _ => None,
        }
    };
}

fn boxed(method: impl Method + 'static) -> Option<Box<dyn Method>> {
    Some(Box::new(method))
}

/// The methods that suit a game, in the order to try them.
fn methods(game: &Game, memory: u64) -> Vec<Box<dyn Method>> {
    let (rules, table) = (game.rules(), game.table());
    let (cells, wins) = (table.cells.len(), table.verdict == Verdict::Wins);
    let method = match table.finish {
        Finish::LastMove => last_move(game, memory),
        Finish::Goal | Finish::Score => sized!(patterns::tokens(game), Patterns::new(game, memory)),
        Finish::Connection => {
            let size = rules.board.grid().filter(|_| wins);
            size.and_then(|size| sized!(cells, Links::new(game, size, memory)))
        }
    };
    method.into_iter().collect()
}

fn last_move(game: &Game, memory: u64) -> Option<Box<dyn Method>> {
    let (rules, table) = (game.rules(), game.table());
    if let (Board::Heaps(_), Action::Take(amounts)) = (&rules.board, &rules.action) {
        return boxed(Subtraction::new(amounts.clone(), table.verdict));
    }
    let one_cell = |entry: &MoveEntry| entry.clears.is_empty() && entry.needs.cells().count() <= 1;
    if table.moves.iter().all(one_cell) {
        return boxed(Parity);
    }
    let impartial = table.moves.iter().all(|entry| entry.only.is_none());
    let thin = rules.board.grid().is_some_and(|size| size.rows == 1 || size.columns == 1);
    if impartial
        && thin
        && table.poison.is_none()
        && let Some(rows) = Rows::new(game)
    {
        return boxed(rows);
    }
    if impartial && (table.verdict == Verdict::Wins || table.poison.is_some()) {
        sized!(table.cells.len(), Sums::new(game, memory))
    } else {
        sized!(table.cells.len(), Duel::new(game, memory))
    }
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
