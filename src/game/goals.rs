//! The sets of cells that win, lose or score, and the links of a connection game.

use std::collections::HashMap;

use super::layout::Layout;
use super::table::{Goal, Want};
use super::{Board, Cell, Directions, Pattern, Place, Side, Size, Square};

pub(super) fn goals(board: &Board, layout: &Layout, pattern: &Pattern) -> (Vec<Goal>, Want) {
    match pattern {
        Pattern::Line { length, exact, directions } => {
            (lines(board, *length, *exact, *directions), Want::Alike)
        }
        Pattern::Word(word, directions) => {
            let want = Want::Spelt(word.bytes().map(Cell::Letter).collect());
            (lines(board, word.len() as u32, false, *directions), want)
        }
        Pattern::Triangle => {
            let dots = layout.dots.len() as u32;
            let pairs = (0..dots).flat_map(|a| (a + 1..dots).map(move |b| (a, b)));
            let triples =
                pairs.flat_map(|(a, b)| (b + 1..dots).map(move |c| [[a, b], [a, c], [b, c]]));
            (outlines(layout, triples), Want::Alike)
        }
        Pattern::Box => {
            let size = board.size().unwrap_or(Size::new(0, 0));
            let boxes = size.squares().filter_map(|corner| {
                let (low, high) = (size.index(corner), size.index(size.step(corner, (1, 1))?));
                Some([[low, low + 1], [low, high - 1], [low + 1, high], [high - 1, high]])
            });
            (outlines(layout, boxes), Want::Filled)
        }
    }
}

/// Goals from shapes whose sides are given by their two dots.
fn outlines<const N: usize>(
    layout: &Layout,
    shapes: impl Iterator<Item = [[u32; 2]; N]>,
) -> Vec<Goal> {
    let cells = layout.cells.iter().zip(0..);
    let line: HashMap<_, u32> = cells.filter_map(|(spot, i)| Some((spot.ends?, i))).collect();
    shapes
        .map(|sides| Goal { cells: sides.map(|ends| line[&ends]).into(), unless: Vec::new() })
        .collect()
}

fn lines(board: &Board, length: u32, exact: bool, directions: Directions) -> Vec<Goal> {
    let Some(size) = board.grid() else { return Vec::new() };
    let steps = [
        (directions.across, (0, 1)),
        (directions.down, (1, 0)),
        (directions.diagonal && !matches!(board, Board::Hexagons(_)), (1, 1)),
        (directions.diagonal, (1, -1)),
    ];
    let length = length as i32;
    let line = |from: Square, (up, right): (i32, i32)| {
        let cell = |i: i32| size.step(from, (up * i, right * i)).map(|square| size.index(square));
        let cells = (0..length).map(cell).collect::<Option<_>>()?;
        let beyond = [-1, length].into_iter().filter(|_| exact);
        Some(Goal { cells, unless: beyond.filter_map(cell).collect() })
    };
    let steps = steps.into_iter().filter_map(|(allowed, step)| allowed.then_some(step));
    steps.flat_map(|step| size.squares().filter_map(move |from| line(from, step))).collect()
}

/// For each cell, those that share an edge with it.
pub(super) fn neighbours(board: &Board, size: Size) -> Vec<Vec<u32>> {
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, -1), (-1, 1)];
    let steps = &steps[..if matches!(board, Board::Hexagons(_)) { 6 } else { 4 }];
    let around = |from| {
        steps.iter().filter_map(|&step| size.step(from, step)).map(|to| size.index(to)).collect()
    };
    size.squares().map(around).collect()
}

/// The first player's two sides, then the second's.
pub(super) fn sides(size: Size) -> Vec<[Vec<u32>; 2]> {
    let along = |side| {
        let squares = size.squares().filter(|&square| Place::Side(side).contains(size, square));
        squares.map(|square| size.index(square)).collect()
    };
    vec![[Side::Bottom, Side::Top].map(along), [Side::Left, Side::Right].map(along)]
}
