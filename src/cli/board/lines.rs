//! Boards whose cells are lines between dots.

use super::grid::Frame;
use super::{Glyph, Ink, Light, Picture, Scene, Zoom};
use crate::game::{Cell, Player, Size};

/// On a larger ring, the lines that are still free would hide the others.
const MOST_DOTS_WITH_FREE_LINES: usize = 8;
/// A ring's lines are listed under it too, so many to a row.
const LISTED_ACROSS: usize = 8;

pub(super) fn draw(scene: &Scene, zoom: Zoom) -> Picture {
    match scene.position.game().rules().board.size() {
        Some(size) => boxes(scene, size, if zoom == Zoom::Large { (8, 4) } else { (4, 2) }),
        None => ring(scene, zoom),
    }
}

/// A line's owner as an index, or `None` while it is free, and its ink.
fn stroke(scene: &Scene, cell: u32) -> (Option<usize>, Ink) {
    match (scene.light(cell), scene.content(cell)) {
        (Some(Light::Preview(Cell::Owned(player))), _) => (Some(player.index()), Ink::Preview),
        (_, Cell::Owned(player)) => (Some(player.index()), Ink::Owned(player)),
        _ => (None, Ink::Faint),
    }
}

fn ends(scene: &Scene, dots: &[(usize, usize)], cell: u32) -> [(usize, usize); 2] {
    scene.table().cells[cell as usize].ends.unwrap_or_default().map(|dot| dots[dot as usize])
}

/// The first player's lines are heavy and the second's double. A box shows who completed it.
fn boxes(scene: &Scene, size: Size, pitch: (usize, usize)) -> Picture {
    let frame = Frame::new(scene, pitch, (2, 1));
    let mut picture = frame.picture();
    let dots: Vec<_> = size.squares().map(|dot| frame.place(dot)).collect();
    for cell in 0..scene.table().cells.len() as u32 {
        let [a, b] = ends(scene, &dots, cell);
        let (owner, ink) = stroke(scene, cell);
        let flat = a.1 == b.1;
        let symbol = owner.map_or(' ', |i| if flat { ['━', '═'][i] } else { ['┃', '║'][i] });
        let across = (a.0 + 1..b.0).map(|x| (x, a.1));
        for place in across.chain((b.1 + 1..a.1).map(|y| (a.0, y))) {
            picture.put(place, symbol, ink);
            picture.claim(
                (place.0 - usize::from(!flat), place.1),
                (if flat { 1 } else { 3 }, 1),
                cell,
            );
        }
        scene.stamp(&mut picture, (a.0.midpoint(b.0), a.1.midpoint(b.1)), (symbol, ink));
    }
    dots.iter().for_each(|&dot| picture.put(dot, '•', Ink::Plain));
    for &(goal, player) in scene.position.claims() {
        let sides = &scene.table().goals[goal as usize].cells;
        let centres = sides.iter().map(|&side| picture.centres[side as usize]);
        let (x, y) = centres.fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
        let middle = (x / sides.len(), y / sides.len());
        picture.put(middle, scene.marks[player.index()], Ink::Owned(player));
    }
    picture
}

/// The places strictly between two, at most one for every two columns.
fn between(a: (usize, usize), b: (usize, usize)) -> Vec<(usize, usize)> {
    let steps = (a.0.abs_diff(b.0) / 2).max(a.1.abs_diff(b.1)).max(2);
    let mix = |from, to, i| (from * (steps - i) + to * i + steps / 2) / steps;
    (1..steps).map(|i| (mix(a.0, b.0, i), mix(a.1, b.1, i))).collect()
}

/// Draws a thin line in Braille patterns, which have two by four points to a character.
fn pencil(picture: &mut Picture, [a, b]: [(usize, usize); 2], cell: u32) {
    const BLANK: u32 = 0x2800;
    const POINTS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
    let [a, b] = [a, b].map(|(x, y)| (x * 2 + 1, y * 4 + 2));
    for (x, y) in between(a, b) {
        let glyph = picture.at((x / 2, y / 4));
        let before = if glyph.symbol == ' ' { BLANK } else { glyph.symbol.into() };
        let symbol = char::from_u32(before | POINTS[x % 2][y % 4]).unwrap_or(' ');
        *glyph = Glyph { symbol, ink: Ink::Faint, inlaid: false, cell: Some(cell) };
    }
}

/// A free line is pencilled in, and any other is a trail of its owner's letter.
fn ring(scene: &Scene, zoom: Zoom) -> Picture {
    let table = scene.table();
    let height = [12, 15, 20][zoom as usize].max(table.dots.len()) as f32;
    let scale = height / table.dots.iter().map(|dot| dot.at[1]).fold(1.0, f32::max);
    let place =
        |[x, y]: [f32; 2]| ((x * scale * 2.0).round() as usize + 2, (y * scale).round() as usize);
    let dots: Vec<_> = table.dots.iter().map(|dot| place(dot.at)).collect();
    let trail = |cell| {
        let [a, b] = ends(scene, &dots, cell);
        between(a, b)
    };

    let mut picture = Picture::default();
    let mut cells: Vec<u32> = (0..table.cells.len() as u32).collect();
    // A third of the way along, since the middles of the longest lines coincide.
    picture.centres = cells.iter().map(|&cell| trail(cell)).map(|t| t[t.len() / 3]).collect();
    cells.sort_by_key(|&cell| (scene.light(cell).is_some(), stroke(scene, cell).0.is_some()));
    for cell in cells {
        let (symbol, ink) = match (stroke(scene, cell), scene.light(cell)) {
            (_, Some(Light::Hint)) => ('+', Ink::Hint),
            ((Some(owner), ink), Some(_)) => (scene.marks[owner], ink),
            ((Some(owner), ink), None) => (scene.marks[owner].to_ascii_lowercase(), ink),
            _ => {
                if zoom != Zoom::Small && dots.len() <= MOST_DOTS_WITH_FREE_LINES {
                    pencil(&mut picture, ends(scene, &dots, cell), cell);
                }
                continue;
            }
        };
        for place in trail(cell) {
            picture.put(place, symbol, ink);
            picture.claim((place.0 - 1, place.1), (3, 1), cell);
        }
    }
    for (cell, (x, y)) in (0..).zip(picture.centres.clone()) {
        picture.at((x, y)).cell = Some(cell);
        let pointable = scene.cursor.is_some() && scene.content(cell) == Cell::Open;
        if pointable && picture.at((x, y)).symbol == ' ' {
            picture.put((x, y), '·', Ink::Faint);
        }
        if let Some(label) = scene.label_of(cell) {
            picture.centre((x, y), label, Ink::Hint);
        } else if scene.cursor == Some(cell) {
            picture.put((x - 1, y), '[', Ink::Preview);
            picture.put((x + 1, y), ']', Ink::Preview);
        }
    }
    for (dot, place) in table.dots.iter().zip(dots) {
        picture.centre(place, &format!("({})", dot.name), Ink::Plain);
    }
    list(scene, &mut picture);
    picture
}

/// Names each player's lines, which crossings can make hard to follow.
fn list(scene: &Scene, picture: &mut Picture) {
    for player in [Player::First, Player::Second] {
        let cells = (0..).zip(&scene.table().cells);
        let owned = cells.filter(|&(cell, _)| scene.content(cell) == Cell::Owned(player));
        let names: Vec<&str> = owned.map(|(_, line)| line.name.as_str()).collect();
        let (top, ink) = (picture.rows.len(), Ink::Owned(player));
        picture.write((0, top), &format!("{}:", scene.marks[player.index()]), ink);
        for (row, names) in names.chunks(LISTED_ACROSS).enumerate() {
            picture.write((3, top + row), &names.join(" "), ink);
        }
    }
}
