//! Choosing a move by pointing at cells.

use crate::game::table::Paint;
use crate::game::{Action, Cell, Marks, Move, Position};

pub struct Pointer {
    pub cell: u32,
    /// The end that was picked first, of a move with two.
    pub anchor: Option<u32>,
    /// The letter to write, in a game of letters.
    pub letter: Option<u8>,
    /// Where the last sideways step ended, so that going up or down is straight.
    column: Option<usize>,
}

/// What picking a cell would do.
pub enum Pick {
    Move(Move),
    /// It is one end of a move, and the other is still to be picked.
    End,
    Nothing,
}

fn letters(position: &Position) -> Vec<u8> {
    match &position.game().rules().action {
        Action::Mark(Marks::Letters(letters)) => letters.iter().map(|&c| c as u8).collect(),
        _ => Vec::new(),
    }
}

impl Pointer {
    /// It starts far from any poison, and otherwise on the middle one of the legal moves.
    pub fn new(position: &Position) -> Pointer {
        let rules = position.game().rules();
        let far = rules.board.size().zip(rules.poison());
        let far = far.map(|(size, poison)| size.index(poison.opposite().square(size)));
        let middle = || {
            let mv = position.legal().nth(position.legal().count() / 2)?;
            position.handles(mv).first().copied()
        };
        let cell = far.or_else(middle).unwrap_or(0);
        Pointer { cell, anchor: None, letter: letters(position).first().copied(), column: None }
    }

    pub fn go_to(&mut self, cell: u32) {
        (self.cell, self.column) = (cell, None);
    }

    /// Gets ready for a move, so that one more pick makes it.
    pub fn aim(&mut self, position: &Position, mv: Move) {
        let handles = position.handles(mv);
        let changed = || position.changes(mv).first().map(|&(cell, _)| cell);
        self.go_to(handles.last().copied().or_else(changed).unwrap_or(self.cell));
        if let Paint::Fixed(Cell::Letter(letter)) = position.game().entry(mv).paint {
            self.letter = self.letter.and(Some(letter));
        }
        self.anchor = None;
        if let Pick::End = self.pick(position) {
            self.anchor = handles.first().copied();
        }
    }

    pub fn next_letter(&mut self, position: &Position) {
        let letters = letters(position);
        let current = letters.iter().position(|&letter| Some(letter) == self.letter);
        self.letter = current.map(|i| letters[(i + 1) % letters.len()]);
    }

    /// Goes to the next cell in the row, or to the nearest in the next row.
    pub fn step(&mut self, centres: &[(usize, usize)], (right, down): (isize, isize)) {
        let Some(&(x, y)) = centres.get(self.cell as usize) else { return };
        let column = self.column.unwrap_or(x);
        let ahead = |from: usize, to: usize, way: isize| (to as isize - from as isize) * way > 0;
        let candidates = (0..).zip(centres).filter(|&(cell, &(to_x, to_y))| match down {
            // On a crowded ring, two lines may share a place.
            0 => {
                to_y == y
                    && (ahead(x, to_x, right)
                        || (to_x == x && ahead(self.cell as usize, cell, right)))
            }
            _ => ahead(y, to_y, down),
        });
        let from = if down == 0 { x } else { column };
        let distance = |&(cell, at): &(usize, &(usize, usize))| {
            (at.1.abs_diff(y), at.0.abs_diff(from), cell as isize * right)
        };
        if let Some((cell, _)) = candidates.min_by_key(distance) {
            (self.cell, self.column) = (cell as u32, (down != 0).then_some(column));
        }
    }

    pub fn pick(&self, position: &Position) -> Pick {
        let (game, cell) = (position.game(), self.cell);
        let offers: Vec<Move> = position.legal().filter(|&mv| self.offers(position, mv)).collect();
        let found = match self.anchor {
            Some(anchor) => {
                let mut ends = vec![anchor.min(cell), anchor.max(cell)];
                ends.dedup();
                offers.iter().find(|&&mv| position.handles(mv) == ends)
            }
            None if offers.iter().any(|&mv| game.entry(mv).needs.cells().nth(1).is_some()) => None,
            None => offers.first(),
        };
        match found {
            Some(&mv) => Pick::Move(mv),
            None if offers.is_empty() => Pick::Nothing,
            None => Pick::End,
        }
    }

    /// Whether the cell that is pointed at is one that makes the move.
    fn offers(&self, position: &Position, mv: Move) -> bool {
        let entry = position.game().entry(mv);
        let content = position.cells()[self.cell as usize];
        match (entry.paint, entry.last) {
            _ if entry.swap => matches!(content, Cell::Owned(_)),
            (Paint::Fixed(Cell::Letter(letter)), _) if self.letter.is_some_and(|l| l != letter) => {
                false
            }
            // A heap's stones go from its end, so the one after the last to go is not there.
            (_, Some(amount)) => entry.clears.iter().any(|heap| {
                let (top, end) = (self.cell + amount - 1, heap.first + heap.width);
                let open = |cell: u32| cell < end && position.cells()[cell as usize] == Cell::Open;
                self.cell >= heap.first && open(top) && !open(top + 1)
            }),
            _ => position.handles(mv).contains(&self.cell),
        }
    }
}
