//! Games that end with the last move, as sets of open cells that moves cut into.

use super::bits::Bits;
use super::symmetry::{self, Mirror};
use crate::game::{Action, Cell, Game, Measure, Player, Position, Size};

/// A move.
#[derive(Clone, Copy)]
pub struct Cut<const W: usize> {
    pub needs: Bits<W>,
    /// All that is closed afterwards.
    pub takes: Bits<W>,
    pub only: Option<Player>,
}

/// A game's moves, and what makes two sets of open cells play alike.
pub struct Cuts<const W: usize> {
    /// For each cell, the moves of which it is the first that they need.
    from: Vec<Vec<Cut<W>>>,
    /// The most that a move may take from, with the rows or columns unless it counts squares.
    caps: Vec<(u32, Option<Vec<Bits<W>>>)>,
    mirrors: Vec<Mirror<W>>,
    /// Where every move can be made anywhere on a grid, its columns.
    columns: Vec<Bits<W>>,
    rows: u32,
}

impl<const W: usize> Cuts<W> {
    pub fn new(game: &Game) -> Self {
        let table = game.table();
        let mut from = vec![Vec::new(); table.cells.len()];
        for entry in table.moves.iter().filter(|entry| !entry.swap) {
            let needs: Bits<W> = entry.needs.cells().collect();
            let takes = needs | entry.clears.iter().flat_map(|patch| patch.cells()).collect();
            from[entry.needs.first as usize].push(Cut { needs, takes, only: entry.only });
        }

        let Size { rows, columns } = game.rules().board.grid().unwrap_or(Size::new(0, 0));
        let row = |row| (0..columns).map(|column| row * columns + column).collect();
        let column = |column| (0..rows).map(|row| row * columns + column).collect();
        let groups = |measure| match measure {
            Measure::Squares => None,
            Measure::Rows => Some((0..rows).map(row).collect()),
            Measure::Columns => Some((0..columns).map(column).collect()),
        };
        let caps: Vec<_> = table.caps.iter().map(|&(most, by)| (most, groups(by))).collect();

        let items: Vec<_> =
            from.iter().flatten().map(|cut| (cut.needs, cut.takes, cut.only)).collect();
        let mut mirrors: Vec<_> =
            symmetry::candidates(game).iter().map(|map| Mirror::new(map)).collect();
        let directed = caps.iter().any(|(_, groups)| groups.is_some());
        mirrors.retain(|mirror| !directed && mirror.preserves(&items));

        let slides = matches!(game.rules().action, Action::Take(_) | Action::Cover { .. });
        let columns = if slides { (0..columns).map(column).collect() } else { Vec::new() };
        Cuts { from, caps, mirrors, columns, rows }
    }

    pub fn all(&self) -> impl Iterator<Item = &Cut<W>> {
        self.from.iter().flatten()
    }

    /// The moves, of either player, that the open cells allow, by their first cell.
    pub fn legal(&self, open: Bits<W>) -> impl Iterator<Item = &Cut<W>> {
        let cuts = open.iter().flat_map(|cell| &self.from[cell as usize]);
        cuts.filter(move |cut| open.holds(cut.needs) && self.within_caps(cut.takes & open))
    }

    fn within_caps(&self, taken: Bits<W>) -> bool {
        self.caps.iter().all(|(most, groups)| match groups {
            Some(groups) => {
                groups.iter().filter(|group| group.meets(taken)).count() as u32 <= *most
            }
            None => taken.len() <= *most,
        })
    }

    /// One set to stand for all those that are this one turned, reflected or slid along.
    pub fn standard(&self, open: Bits<W>) -> Bits<W> {
        if self.rows == 1 && !self.columns.is_empty() {
            return sorted_runs(open);
        }
        let images = self.mirrors.iter().map(|mirror| self.slid_home(mirror.image(open)));
        images.fold(self.slid_home(open), Ord::min)
    }

    /// The steps that [`Cuts::standard`] costs.
    pub fn standard_cost(&self) -> u64 {
        let slide = if self.columns.is_empty() { 0 } else { 6 * W as u64 };
        self.mirrors.iter().map(|mirror| mirror.cost() + slide).sum::<u64>() / 16
    }

    fn slid_home(&self, open: Bits<W>) -> Bits<W> {
        let Some(left) = self.columns.iter().position(|column| column.meets(open)) else {
            return open;
        };
        let first = open.first().unwrap_or(0);
        open >> (first - first % self.columns.len() as u32 + left as u32)
    }
}

/// The runs of a row, shortest first and one apart.
fn sorted_runs<const W: usize>(open: Bits<W>) -> Bits<W> {
    let (starts, ends) = (open - (open << 1), open - (open >> 1));
    let run = |(start, end): (u32, u32)| {
        let above = (64 * W as u32) - 1 - end;
        (end - start + 1, ((open << above) >> above) >> start)
    };
    let mut runs: Vec<_> = starts.iter().zip(ends.iter()).map(run).collect();
    runs.sort_unstable();
    runs.into_iter().rev().fold(Bits::NONE, |row, (length, run)| row << (length + 1) | run)
}

/// The cells that hold this.
pub fn cells_with<const W: usize>(position: &Position, held: Cell) -> Bits<W> {
    (0..).zip(position.cells()).filter(|&(_, &cell)| cell == held).map(|(i, _)| i).collect()
}
