//! What is to be drawn: a position, and what is pointed out in it.

use std::collections::HashMap;

use super::{Ink, Picture, grid, lines, stones};
use crate::game::table::{Figure, Finish, Table};
use crate::game::{Action, Cell, Move, Player, Position};

/// How large a board is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Zoom {
    Small,
    Medium,
    Large,
}

/// Why a cell stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// The move that is pointed at would leave this in it.
    Preview(Cell),
    /// The last move changed it.
    Last,
    /// It is part of the line or chain that ended the game.
    Decisive,
    Hint,
}

/// A position, with all that is drawn over it.
pub struct Scene<'a> {
    pub position: &'a Position,
    /// Each player's letter.
    pub marks: [char; 2],
    /// The moves so far, which tell which squares make one domino.
    pub moves: &'a [Move],
    /// Whether a bar's bitstring is printed beside it.
    pub bitstring: bool,
    /// Long heaps and rows are folded to so many characters.
    pub width: usize,
    pub cursor: Option<u32>,
    pub lights: HashMap<u32, Light>,
    labels: HashMap<u32, String>,
}

impl<'a> Scene<'a> {
    pub fn new(position: &'a Position) -> Scene<'a> {
        let table = position.game().table();
        let decisive = match table.finish {
            Finish::Goal => {
                let goals = position.claims().iter().map(|&(goal, _)| &table.goals[goal as usize]);
                goals.flat_map(|goal| goal.cells.clone()).collect()
            }
            _ => {
                position.chain(Player::First).or(position.chain(Player::Second)).unwrap_or_default()
            }
        };
        Scene {
            position,
            marks: if table.figure == Figure::Crossings { ['●', '○'] } else { ['X', 'O'] },
            moves: &[],
            bitstring: false,
            width: 60,
            cursor: None,
            lights: decisive.into_iter().map(|cell| (cell, Light::Decisive)).collect(),
            labels: HashMap::new(),
        }
    }

    /// Draws text in place of the cells that are picked to make a move.
    pub fn label(&mut self, mv: Move, text: &str) {
        for cell in self.position.handles(mv) {
            self.labels.insert(cell, text.to_owned());
        }
    }

    pub fn picture(&self, zoom: Zoom) -> Picture {
        match self.table().figure {
            Figure::Squares => grid::squares(self, zoom),
            Figure::Crossings => grid::crossings(self, zoom),
            Figure::Hexagons => grid::hexagons(self, zoom),
            Figure::Lines => lines::draw(self, zoom),
            Figure::Stones => stones::rows(self, zoom),
            Figure::Elements => stones::elements(self),
        }
    }

    /// The picture as lines of styled text, at the size that reads best in a transcript.
    pub fn text(&self) -> String {
        let table = self.table();
        let ruled = matches!(self.position.game().rules().action, Action::Mark(_))
            && matches!(table.figure, Figure::Squares | Figure::Hexagons);
        let zoom = if ruled && table.cells.len() <= 64 { Zoom::Medium } else { Zoom::Small };
        let mut picture = self.picture(zoom);
        if let Some(bits) = self.position.bitstring().filter(|_| self.bitstring) {
            picture.write((picture.width() + 3, 0), &bits.to_string(), Ink::Plain);
        }
        picture.text()
    }

    pub(super) fn table(&self) -> &'a Table {
        self.position.game().table()
    }

    pub(super) fn content(&self, cell: u32) -> Cell {
        self.position.cells()[cell as usize]
    }

    pub(super) fn light(&self, cell: u32) -> Option<Light> {
        self.lights.get(&cell).copied()
    }

    pub(super) fn label_of(&self, cell: u32) -> Option<&str> {
        self.labels.get(&cell).map(String::as_str)
    }

    /// How many columns a cell needs, so that every label has room.
    pub(super) fn pitch(&self, least: usize) -> usize {
        self.labels.values().map(|label| label.chars().count() + 1).fold(least, usize::max)
    }

    /// A cell's own character, given the one for an open cell.
    pub(super) fn symbol(&self, cell: u32, open: (char, Ink)) -> (char, Ink) {
        let of = |content| match content {
            Cell::Open if self.table().poison == Some(cell) => ('☠', Ink::Poison),
            Cell::Open => open,
            Cell::Gone if self.table().missing.contains(&cell) => (' ', Ink::Plain),
            // Where open cells are faint, so that the two are told apart.
            Cell::Gone if open.1 == Ink::Faint => ('#', Ink::Faint),
            Cell::Gone => ('·', Ink::Faint),
            Cell::Owned(player) => (self.marks[player.index()], Ink::Owned(player)),
            Cell::Letter(letter) => (letter.into(), Ink::Plain),
        };
        match (self.light(cell), self.content(cell)) {
            (Some(Light::Preview(Cell::Gone)), _) => ('░', Ink::Preview),
            (Some(Light::Preview(content)), _) => (of(content).0, Ink::Preview),
            (_, Cell::Gone) if self.table().poison == Some(cell) => ('☠', Ink::Faint),
            (Some(Light::Last), Cell::Gone) => ('∴', open.1),
            (_, content) => of(content),
        }
    }

    /// What goes on either side of a cell that stands out.
    pub(super) fn brackets(&self, cell: u32) -> Option<([char; 2], Ink)> {
        match self.light(cell) {
            _ if self.cursor == Some(cell) => Some((['[', ']'], Ink::Preview)),
            Some(Light::Hint) => Some((['>', '<'], Ink::Hint)),
            Some(Light::Decisive) => Some((['*', '*'], Ink::Preview)),
            Some(Light::Last) if self.content(cell) != Cell::Gone => Some((['(', ')'], Ink::Plain)),
            _ => None,
        }
    }

    /// Draws the next cell, in the table's order, as one character or its label.
    pub(super) fn stamp(&self, picture: &mut Picture, (x, y): (usize, usize), symbol: (char, Ink)) {
        let cell = picture.centres.len() as u32;
        picture.centres.push((x, y));
        picture.claim((x - 1, y), (3, 1), cell);
        match self.label_of(cell) {
            Some(label) => picture.centre((x, y), label, Ink::Hint),
            None => picture.put((x, y), symbol.0, symbol.1),
        }
        if let Some(([left, right], ink)) = self.brackets(cell) {
            picture.put((x - 1, y), left, ink);
            picture.put((x + 1, y), right, ink);
        }
    }
}
