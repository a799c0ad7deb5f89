//! Games in which joining two sides wins.
//!
//! One player's chain cuts the other's, so a player can force a win exactly when the other cannot
//! build a wall between their sides. The search plays chain against wall, which has no draws.
//!
//! Each result comes with its *zone*: the open cells that the winner needs. A move outside the zone
//! of a threat does not answer it, so most moves are never tried.

use std::cmp::Reverse;

use super::Method;
use super::bits::Bits;
use super::memo::Memo;
use super::symmetry::Mirror;
use crate::game::{Board, Cell, Game, Player, Position, Size};
use crate::solve::budget::{Known, Meter};
use crate::solve::hunch;

/// Which cells touch, beside those in a row or a column.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Slant {
    None,
    /// Up and to the left, as hexagons do.
    One,
    Both,
}

/// The stones of the first player and of the second, and the player whose chain is in question.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct State<const W: usize> {
    stones: [Bits<W>; 2],
    mover: Player,
    builder: Player,
}

/// Whether the mover wins, and the zone.
type Proof<const W: usize> = (bool, Bits<W>);

pub struct Links<const W: usize> {
    columns: u32,
    board: Bits<W>,
    hexagons: bool,
    /// The bottom and the top, then the left and the right.
    sides: [[Bits<W>; 2]; 2],
    half_turn: Mirror<W>,
    /// Higher for a cell nearer the middle.
    centrality: Vec<i32>,
    memo: Memo<State<W>, Proof<W>>,
}

impl<const W: usize> Links<W> {
    pub fn new(game: &Game, size: Size, memory: u64) -> Self {
        let table = game.table();
        let count = table.cells.len() as u32;
        let side = |player: usize, end: usize| table.sides[player][end].iter().copied().collect();
        let centrality = |cell| (100.0 * hunch::centrality(table, cell)) as i32;
        Links {
            columns: size.columns,
            board: (0..count).collect(),
            hexagons: matches!(game.rules().board, Board::Hexagons(_)),
            sides: [0, 1].map(|player| [0, 1].map(|end| side(player, end))),
            half_turn: Mirror::new(&(0..count).rev().collect::<Vec<_>>()),
            centrality: (0..table.cells.len()).map(centrality).collect(),
            memo: Memo::new(memory, 0),
        }
    }

    /// The cells, and all that touch them.
    #[inline]
    fn around(&self, cells: Bits<W>, slant: Slant) -> Bits<W> {
        let [left, right] = self.sides[1];
        let (leftward, rightward) = (cells | (cells - left) >> 1, cells | (cells - right) << 1);
        let row = leftward | rightward;
        let (above, below) = match slant {
            Slant::None => (cells, cells),
            Slant::One => (leftward, rightward),
            Slant::Both => (row, row),
        };
        (row | above << self.columns | below >> self.columns) & self.board
    }

    /// For each open cell, how many the player must mark to join it to the side, itself included.
    fn distances(&self, state: &State<W>, player: Player, side: Bits<W>) -> [[u8; 64]; W] {
        let slant = self.slant(state, player);
        let own = state.stones[player.index()];
        let mut open = self.board - state.stones[0] - state.stones[1];
        let mut distances = [[u8::MAX; 64]; W];
        let (mut touched, mut joined) = (side, Bits::NONE);
        for distance in 1..u8::MAX {
            while !joined.holds(touched & own) {
                joined |= touched & own;
                touched |= self.around(joined, slant);
            }
            let layer = touched & open;
            if layer.is_empty() {
                break;
            }
            layer.iter().for_each(|cell| distances.as_flattened_mut()[cell as usize] = distance);
            open = open - layer;
            touched |= self.around(layer, slant);
        }
        distances
    }

    /// For each open cell, how many the player must mark to finish through it.
    fn lengths(&self, state: &State<W>, player: Player) -> impl Fn(u32) -> i32 + use<W> {
        let [from, to] = self.sides[player.index()].map(|side| self.distances(state, player, side));
        move |cell| {
            let at = |distances: &[[u8; 64]; W]| i32::from(distances.as_flattened()[cell as usize]);
            at(&from) + at(&to) - 1
        }
    }

    /// Neither player has finished.
    fn prove(&mut self, state: State<W>, meter: &mut Meter) -> Known<Proof<W>> {
        meter.spend(8 * W as u64)?;
        let turned =
            State { stones: state.stones.map(|stones| self.half_turn.image(stones)), ..state };
        let key = state.min(turned);
        let oriented = |links: &Self, (wins, zone): Proof<W>| {
            (wins, if key == state { zone } else { links.half_turn.image(zone) })
        };
        if let Some(proof) = self.memo.get(&key) {
            return Ok(oriented(self, proof));
        }
        let start = meter.spent();
        let proof = self.search(state, meter)?;
        self.memo.insert(key, oriented(self, proof), meter.spent() - start);
        Ok(proof)
    }

    fn search(&mut self, state: State<W>, meter: &mut Meter) -> Known<Proof<W>> {
        let open = self.board - state.stones[0] - state.stones[1];
        meter.spend(20 * W as u64 + u64::from(open.len()))?;
        let [own, theirs] =
            [state.mover, state.mover.other()].map(|player| self.lengths(&state, player));
        if let Some(cell) = open.iter().find(|&cell| own(cell) == 1) {
            return Ok((true, Bits::one(cell)));
        }
        let promise =
            |cell: u32| 4000 / own(cell) + 4000 / theirs(cell) + self.centrality[cell as usize];
        let mut moves: Vec<_> = open.iter().map(|cell| (Reverse(promise(cell)), cell)).collect();
        moves.sort_unstable();

        let (mut answers, mut threats) = (open, Bits::NONE);
        for (_, cell) in moves {
            let cell = Bits::one(cell);
            if !answers.meets(cell) {
                continue;
            }
            let mut next = State { mover: state.mover.other(), ..state };
            next.stones[state.mover.index()] |= cell;
            let (they_win, zone) = self.prove(next, meter)?;
            if !they_win {
                return Ok((true, zone | cell));
            }
            answers &= zone;
            threats |= zone;
        }
        Ok((false, threats))
    }

    /// Whether the player's stones join their sides already.
    fn has_joined(&self, state: &State<W>, player: Player) -> bool {
        let slant = self.slant(state, player);
        let (own, [from, to]) = (state.stones[player.index()], self.sides[player.index()]);
        let grow = |&joined: &Bits<W>| {
            Some(self.around(joined, slant) & own).filter(|&more| more != joined)
        };
        std::iter::successors(Some(from & own), grow).any(|joined| joined.meets(to))
    }

    /// A chain of squares needs shared edges, so corners are enough for a wall.
    fn slant(&self, state: &State<W>, player: Player) -> Slant {
        match (self.hexagons, player == state.builder) {
            (true, _) => Slant::One,
            (false, true) => Slant::None,
            (false, false) => Slant::Both,
        }
    }
}

impl<const W: usize> Method for Links<W> {
    fn wins(&mut self, at: &Position, player: Player, meter: &mut Meter) -> Known<Option<bool>> {
        let Some(mover) = at.to_move() else { return Ok(None) };
        let mut stones =
            [Player::First, Player::Second].map(|own| Bits::holding(at, Cell::Owned(own)));
        stones[player.other().index()] |= Bits::holding(at, Cell::Gone);
        let builder = if self.hexagons { Player::First } else { player };
        let state = State { stones, mover, builder };
        let walled = self.has_joined(&state, player.other());
        Ok(Some(!walled && self.prove(state, meter)?.0 == (mover == player)))
    }
}
