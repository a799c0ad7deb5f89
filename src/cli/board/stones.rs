//! Heaps, a row of counters, and the elements of a poset.

use super::{Ink, Picture, Scene, Zoom};
use crate::game::{Action, Board, Cell};

pub(super) fn rows(scene: &Scene, zoom: Zoom) -> Picture {
    let rules = scene.position.game().rules();
    let open = match rules.action {
        Action::Take(_) => ('●', Ink::Chocolate),
        _ => ('_', Ink::Faint),
    };
    let count = scene.table().cells.len();
    let pitch = scene.pitch(if zoom == Zoom::Small { 3 } else { 4 });
    let mut picture = Picture::default();
    if let Board::Heaps(heaps) = &rules.board {
        let left = heaps.len().to_string().len() + 8 + count.to_string().len();
        let across = (scene.width.saturating_sub(left) / pitch).max(1);
        let gap = usize::from(zoom != Zoom::Small);
        let (mut first, mut top) = (0, 0);
        for (number, &heap) in (1..).zip(heaps) {
            let cells = first..first + heap as u32;
            let stones = cells.clone().filter(|&cell| scene.content(cell) == Cell::Open).count();
            picture.write((0, top), &format!("h{number}"), Ink::Faint);
            picture.before((left - 3, top), &format!("({stones})"), Ink::Faint);
            for (i, cell) in cells.enumerate() {
                let place = (left + i % across * pitch, top + i / across);
                scene.stamp(&mut picture, place, scene.symbol(cell, open));
            }
            (first, top) = (first + heap as u32, picture.rows.len() + gap);
        }
    } else {
        // Closer together is better than folded.
        let pitch = if count * pitch < scene.width { pitch } else { scene.pitch(3) };
        let pitch = pitch.max(count.to_string().len() + 1);
        let across = (scene.width.saturating_sub(1) / pitch).max(1);
        for (i, spot) in scene.table().cells.iter().enumerate() {
            let (x, y) = (pitch / 2 + 1 + i % across * pitch, i / across * 3);
            scene.stamp(&mut picture, (x, y), scene.symbol(i as u32, open));
            picture.centre((x, y + 1), &spot.name, Ink::Faint);
        }
    }
    picture
}

/// The elements that are left, level by level, with the least at the bottom.
pub(super) fn elements(scene: &Scene) -> Picture {
    let cells = (0..).zip(&scene.table().cells);
    let mut left: Vec<_> = cells.filter(|&(cell, _)| scene.content(cell) == Cell::Open).collect();
    left.sort_by(|(_, a), (_, b)| a.at[1].total_cmp(&b.at[1]));
    let mut picture = Picture::default();
    for level in left.chunk_by(|(_, a), (_, b)| a.at[1] == b.at[1]) {
        let (mut x, mut y) = (2, picture.rows.len());
        for &(cell, spot) in level {
            let (text, ink) = match scene.label_of(cell) {
                Some(label) => (format!("{}[{label}]", spot.name), Ink::Hint),
                None if scene.table().poison == Some(cell) => {
                    (format!("{} ☠", spot.name), Ink::Poison)
                }
                None => (spot.name.clone(), Ink::Plain),
            };
            if x > 6 && x + text.chars().count() > scene.width {
                (x, y) = (6, y + 1);
            }
            picture.write((x, y), &text, ink);
            x += text.chars().count() + 2;
        }
    }
    picture
}
