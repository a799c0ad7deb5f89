//! A game of patterns as sets of *tokens*. A token is one kind of mark in one cell, and is
//! numbered `kind * cells + cell`, so a set of cells is also a set of tokens of the first kind.

use crate::game::table::{self, Want};
use crate::game::{Action, Cell, Game, Marks, Player, Position};
use crate::solve::exact::bits::Bits;
use crate::solve::exact::symmetry::{self, Mirror};

/// One way to complete one of the table's goals.
#[derive(Clone, Copy)]
pub struct Goal<const W: usize> {
    pub needs: Bits<W>,
    /// Any of these rules it out for good.
    pub spoilers: Bits<W>,
    /// The cells of both.
    pub cells: Bits<W>,
    /// The one player who can complete it.
    pub owner: Option<Player>,
}

/// The kinds of mark that the goals tell apart. There is one where any mark will do.
pub fn kinds(game: &Game) -> Vec<Cell> {
    match (&game.table().want, &game.rules().action) {
        (Want::Filled, _) => vec![Cell::Gone],
        (_, Action::Mark(Marks::Letters(letters))) => {
            letters.iter().map(|&letter| Cell::Letter(letter as u8)).collect()
        }
        _ => vec![Cell::Owned(Player::First), Cell::Owned(Player::Second)],
    }
}

pub struct Goals<const W: usize> {
    pub all: Vec<Goal<W>>,
    pub cell_count: u32,
    kinds: Vec<Cell>,
    board: Bits<W>,
    mirrors: Vec<Mirror<W>>,
}

impl<const W: usize> Goals<W> {
    pub fn new(game: &Game) -> Self {
        let (table, kinds) = (game.table(), kinds(game));
        let cell_count = table.cells.len() as u32;
        let (all, mirrors) = Default::default();
        let mut goals = Goals { all, cell_count, kinds, board: (0..cell_count).collect(), mirrors };
        let missing: Bits<W> = table.missing.iter().copied().collect();
        for goal in &table.goals {
            if goal.cells.iter().any(|&cell| missing.meets(Bits::one(cell))) {
                continue;
            }
            let words = match &table.want {
                Want::Spelt(word) => vec![word.clone()],
                _ => goals.kinds.iter().map(|&kind| vec![kind; goal.cells.len()]).collect(),
            };
            for word in words {
                goals.all.push(goals.spelling(goal, &word, missing));
            }
        }

        let items: Vec<_> = goals.all.iter().map(|goal| (goal.needs, goal.spoilers, ())).collect();
        for map in symmetry::candidates(game) {
            let of_kind = |kind| map.iter().map(move |cell| kind * cell_count + cell);
            let map: Vec<u32> = (0..goals.kinds.len() as u32).flat_map(of_kind).collect();
            goals.mirrors.extend(Some(Mirror::new(&map)).filter(|mirror| mirror.preserves(&items)));
        }
        goals
    }

    fn spelling(&self, goal: &table::Goal, word: &[Cell], missing: Bits<W>) -> Goal<W> {
        let needs =
            goal.cells.iter().zip(word).map(|(&cell, &mark)| self.token(cell, mark)).collect();
        let cells: Bits<W> = goal.cells.iter().copied().collect();
        let beyond = goal.unless.iter().copied().collect::<Bits<W>>() - missing;
        let too_long = beyond.iter().map(|cell| self.token(cell, word[0])).collect();
        let owner = if let Cell::Owned(player) = word[0] { Some(player) } else { None };
        Goal {
            needs,
            spoilers: (self.every_kind(cells) - needs) | too_long,
            cells: cells | beyond,
            owner,
        }
    }

    fn token(&self, cell: u32, mark: Cell) -> u32 {
        let kind = self.kinds.iter().position(|&kind| kind == mark).unwrap_or(0);
        kind as u32 * self.cell_count + cell
    }

    /// Whether each player has a mark of their own.
    pub fn are_owned(&self) -> bool {
        matches!(self.kinds[0], Cell::Owned(_))
    }

    /// The tokens on the board.
    pub fn placed(&self, position: &Position) -> Bits<W> {
        let marks = (0..).zip(position.cells().iter().copied());
        let marks = marks.filter(|(_, mark)| !matches!(mark, Cell::Open | Cell::Gone));
        marks.map(|(cell, mark)| self.token(cell, mark)).collect()
    }

    fn every_kind(&self, cells: Bits<W>) -> Bits<W> {
        (1..self.kinds.len()).fold(cells, |tokens, _| tokens << self.cell_count | cells)
    }

    /// The tokens that the player could put in these cells.
    pub fn choices(&self, cells: Bits<W>, player: Player) -> Bits<W> {
        match self.are_owned() {
            true => cells << (player.index() as u32 * self.cell_count),
            false => self.every_kind(cells),
        }
    }

    /// One set to stand for all those that are this one turned or reflected, and differ only
    /// outside the cells that still matter.
    pub fn standard(&self, placed: Bits<W>, mattering: Bits<W>) -> Bits<W> {
        let blurred = placed | self.every_kind(self.board - mattering);
        self.mirrors.iter().map(|mirror| mirror.image(blurred)).fold(blurred, Ord::min)
    }

    /// The steps that [`Goals::standard`] costs.
    pub fn standard_cost(&self) -> u64 {
        self.mirrors.iter().map(Mirror::cost).sum::<u64>() / 16
    }
}
