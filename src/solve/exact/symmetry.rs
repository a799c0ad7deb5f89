//! The turns and reflections of a board, so that positions that are alike share one memo.

use std::collections::HashMap;

use super::bits::Bits;
use crate::game::{Board, Game, Size, Square};

/// Where each cell, or each member of a set, goes.
pub type Map = Vec<u32>;

/// The ways to turn or reflect the board's cells. The rules may not respect them all.
pub fn candidates(game: &Game) -> Vec<Map> {
    let board = &game.rules().board;
    let points = match (board, board.grid().or(board.size())) {
        (&Board::Ring(dots), _) => ring_maps(dots),
        (_, Some(size)) => grid_maps(size),
        _ => Vec::new(),
    };
    let ends: Vec<[u32; 2]> = game.table().cells.iter().filter_map(|spot| spot.ends).collect();
    if ends.is_empty() {
        return points;
    }
    let lines: HashMap<[u32; 2], u32> = ends.iter().copied().zip(0..).collect();
    let of_lines = |dots: &Map| {
        let line = |&[a, b]: &[u32; 2]| {
            let (a, b) = (dots[a as usize], dots[b as usize]);
            lines.get(&[a.min(b), a.max(b)]).copied()
        };
        ends.iter().map(line).collect()
    };
    points.iter().filter_map(of_lines).collect()
}

fn grid_maps(size: Size) -> Vec<Map> {
    let ways = if size.rows == size.columns { 8 } else { 4 };
    let map = |way: u32| {
        let moved = |Square { row, column }| {
            let row = if way & 1 == 0 { row } else { size.rows - 1 - row };
            let column = if way & 2 == 0 { column } else { size.columns - 1 - column };
            if way & 4 == 0 { Square::new(row, column) } else { Square::new(column, row) }
        };
        size.squares().map(|square| size.index(moved(square))).collect()
    };
    (1..ways).map(map).collect()
}

fn ring_maps(dots: u32) -> Vec<Map> {
    let turns = (1..dots).map(|by| (0..dots).map(|dot| (dot + by) % dots).collect());
    let reflections = (0..dots).map(|by| (0..dots).map(|dot| (dots + by - dot) % dots).collect());
    turns.chain(reflections).collect()
}

/// A map, as a table of what becomes of each byte of a set.
pub struct Mirror<const W: usize>(Vec<[Bits<W>; 256]>);

impl<const W: usize> Mirror<W> {
    pub fn new(map: &[u32]) -> Self {
        let table = |targets: &[u32]| {
            let mut table = [Bits::NONE; 256];
            for byte in 1..1usize << targets.len() {
                let lowest = targets[byte.trailing_zeros() as usize];
                table[byte] = table[byte & (byte - 1)] | Bits::one(lowest);
            }
            table
        };
        Mirror(map.chunks(8).map(table).collect())
    }

    pub fn image(&self, set: Bits<W>) -> Bits<W> {
        let parts = self.0.iter().enumerate().map(|(i, table)| table[usize::from(set.byte(i))]);
        parts.fold(Bits::NONE, |image, part| image | part)
    }

    /// Whether it maps the items, each two sets and a label, onto themselves.
    pub fn preserves<L: Ord + Copy>(&self, items: &[(Bits<W>, Bits<W>, L)]) -> bool {
        let mut items = items.to_vec();
        items.sort_unstable();
        let kept = |&(a, b, label): &_| {
            items.binary_search(&(self.image(a), self.image(b), label)).is_ok()
        };
        items.iter().all(kept)
    }

    /// The steps that an image costs, in sixteenths.
    pub fn cost(&self) -> u64 {
        (self.0.len() * W.div_ceil(2)) as u64
    }
}
