//! Boards with rows and columns: chocolate, dominoes, ruled squares, crossings and hexagons.

use super::{Ink, Light, Picture, Scene, Zoom};
use crate::game::table::Finish;
use crate::game::{Action, Cell, Player, Size, Square};

const EMPTY: (char, Ink) = ('·', Ink::Faint);

/// Where a grid's squares fall in the picture.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    size: Size,
    /// The middle of the top-left square.
    origin: (usize, usize),
    pitch: (usize, usize),
    /// How far each row lies to the right of the one below.
    slant: usize,
    /// How far the coordinates stand from the middle of the outer squares.
    margin: (usize, usize),
}

impl Frame {
    pub fn new(scene: &Scene, pitch: (usize, usize), margin: (usize, usize)) -> Frame {
        let size = scene.position.game().rules().board.size().unwrap_or(Size::new(1, 1));
        let pitch = (scene.pitch(pitch.0), pitch.1);
        let margin = (margin.0.max(pitch.0 / 2 + 1), margin.1);
        let origin = (size.rows.to_string().len() + margin.0, margin.1 - 1);
        Frame { size, origin, pitch, slant: 0, margin }
    }

    pub fn place(&self, square: Square) -> (usize, usize) {
        let (row, column) = (square.row as usize, square.column as usize);
        let down = self.size.rows as usize - 1 - row;
        (
            self.origin.0 + column * self.pitch.0 + row * self.slant,
            self.origin.1 + down * self.pitch.1,
        )
    }

    /// Each square's place in the table and in the picture.
    fn cells(&self) -> impl Iterator<Item = (u32, (usize, usize))> {
        (0..).zip(self.size.squares().map(|square| self.place(square)))
    }

    /// A picture of the coordinates alone.
    pub fn picture(&self) -> Picture {
        let mut picture = Picture::default();
        for row in 0..self.size.rows {
            let (x, y) = self.place(Square::new(row, 0));
            picture.before((x - self.margin.0, y), &(row + 1).to_string(), Ink::Faint);
        }
        for column in 0..self.size.columns {
            let (x, y) = self.place(Square::new(0, column));
            picture.centre((x, y + self.margin.1), &Square::letters(column), Ink::Faint);
        }
        let numbers = self.origin.0 - self.margin.0;
        picture.coordinates = (self.slant == 0).then(|| (numbers, picture.rows.len() - 1));
        picture
    }
}

pub(super) fn squares(scene: &Scene, zoom: Zoom) -> Picture {
    match (&scene.position.game().rules().action, zoom) {
        (Action::Mark(_), Zoom::Medium) => ruled(scene, (4, 2)),
        (Action::Mark(_), Zoom::Large) => ruled(scene, (8, 4)),
        (_, Zoom::Small) => compact(scene),
        (_, Zoom::Medium) => tiled(scene, (4, 2)),
        (_, Zoom::Large) => tiled(scene, (6, 3)),
    }
}

fn open_square(scene: &Scene) -> (char, Ink) {
    match scene.position.game().rules().action {
        Action::Mark(_) | Action::Cover { .. } => EMPTY,
        _ => ('■', Ink::Chocolate),
    }
}

/// Each two squares that one piece joins, the earlier in the table first, with its owner.
fn joints(scene: &Scene) -> Vec<(u32, u32, Player)> {
    let mut joints = Vec::new();
    for &mv in scene.moves {
        let cells: Vec<u32> = scene.position.game().entry(mv).needs.cells().collect();
        for pair in cells.windows(2) {
            if let Cell::Owned(player) = scene.content(pair[0]) {
                joints.push((pair[0], pair[1], player));
            }
        }
    }
    joints
}

/// One character a square. A domino is a heavy bar for the first player, a double one for the other.
fn compact(scene: &Scene) -> Picture {
    let frame = Frame::new(scene, (3, 1), (2, 1));
    let mut picture = frame.picture();
    for (cell, place) in frame.cells() {
        scene.stamp(&mut picture, place, scene.symbol(cell, open_square(scene)));
    }
    let mut previous = None;
    for (from, to, player) in joints(scene) {
        let [left, flat, right, bottom, upright, top] =
            [['┣', '━', '┫', '┻', '┃', '┳'], ['╠', '═', '╣', '╩', '║', '╦']][player.index()];
        let (a, b) = (picture.centres[from as usize], picture.centres[to as usize]);
        let (start, middle, end) =
            if a.1 == b.1 { (left, flat, right) } else { (bottom, upright, top) };
        let ink = Ink::Owned(player);
        picture.put(a, if previous == Some(from) { middle } else { start }, ink);
        (a.0 + 1..b.0).for_each(|x| picture.put((x, a.1), flat, ink));
        picture.put(b, end, ink);
        previous = Some(to);
    }
    sides(scene, &frame, &mut picture);
    picture
}

/// Solid tiles, with half a line between their rows.
fn tiled(scene: &Scene, pitch: (usize, usize)) -> Picture {
    let mut frame = Frame::new(scene, pitch, (pitch.0 / 2, 2));
    let (width, height) = frame.pitch;
    frame.origin.1 = (height - 1) / 2;
    let corner = |(x, y): (usize, usize)| (x + 1 - width / 2, y - frame.origin.1);
    let mut picture = frame.picture();
    for (cell, place) in frame.cells() {
        let (symbol, ink) = scene.symbol(cell, open_square(scene));
        let (left, top) = corner(place);
        picture.claim((left, top), frame.pitch, cell);
        let fill = match (scene.light(cell), scene.content(cell)) {
            (Some(Light::Preview(_)), _) => Some('▒'),
            (_, Cell::Owned(_)) => Some('█'),
            (_, Cell::Open) if ink != Ink::Faint => Some('█'),
            _ => None,
        };
        let Some(fill) = fill else {
            scene.stamp(&mut picture, place, (symbol, ink));
            continue;
        };
        for row in 0..height {
            let line = if row + 1 == height { '▀' } else { fill };
            (left..left + width - 1).for_each(|x| picture.put((x, top + row), line, ink));
        }
        let face = match symbol {
            _ if scene.table().poison == Some(cell) => '☠',
            '■' | '░' if scene.brackets(cell).is_some() => ' ',
            '■' | '░' => fill,
            _ => symbol,
        };
        scene.stamp(&mut picture, place, (face, ink));
        for x in place.0 - 1..=place.0 + 1 {
            let glyph = picture.at((x, place.1));
            (glyph.ink, glyph.inlaid) = (ink, glyph.symbol != fill);
        }
    }
    for (from, to, player) in joints(scene) {
        let ((left, top), next) =
            (corner(picture.centres[from as usize]), corner(picture.centres[to as usize]));
        let ink = Ink::Owned(player);
        if next.1 == top {
            (top..top + height - 1).for_each(|y| picture.put((next.0 - 1, y), '█', ink));
            picture.put((next.0 - 1, top + height - 1), '▀', ink);
        } else {
            picture.write((left, top - 1), &"█".repeat(width - 1), ink);
        }
    }
    picture
}

/// The character where lines of a grid meet. The place is counted from the top left.
fn junction((x, y): (usize, usize), last: (usize, usize)) -> char {
    let part = |at, last| if at == 0 { 0 } else { 1 + usize::from(at == last) };
    [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']][part(y, last.1)][part(x, last.0)]
}

/// Rules lines that are `pitch` apart, from a corner to `span` beyond it.
fn rule(picture: &mut Picture, from: (usize, usize), span: (usize, usize), pitch: (usize, usize)) {
    for y in 0..=span.1 {
        for x in 0..=span.0 {
            let symbol = match (x % pitch.0 == 0, y % pitch.1 == 0) {
                (true, true) => junction((x, y), span),
                (true, false) => '│',
                (false, true) => '─',
                (false, false) => continue,
            };
            picture.put((from.0 + x, from.1 + y), symbol, Ink::Faint);
        }
    }
}

fn ruled(scene: &Scene, pitch: (usize, usize)) -> Picture {
    let frame = Frame::new(scene, pitch, (pitch.0 / 2 + 1, pitch.1 / 2 + 1));
    let (width, height) = frame.pitch;
    let mut picture = frame.picture();
    let span = (frame.size.columns as usize * width, frame.size.rows as usize * height);
    rule(&mut picture, (frame.origin.0 - width / 2, 0), span, frame.pitch);
    for (cell, (x, y)) in frame.cells() {
        picture.claim((x - width / 2, y - height / 2), frame.pitch, cell);
        let missing = scene.content(cell) == Cell::Gone;
        let symbol =
            if missing { ('╳', Ink::Faint) } else { scene.symbol(cell, (' ', Ink::Faint)) };
        scene.stamp(&mut picture, (x, y), symbol);
    }
    sides(scene, &frame, &mut picture);
    picture
}

pub(super) fn crossings(scene: &Scene, zoom: Zoom) -> Picture {
    let frame = Frame::new(scene, if zoom == Zoom::Small { (3, 1) } else { (4, 2) }, (2, 1));
    let mut picture = frame.picture();
    let (columns, rows) = (frame.size.columns as usize - 1, frame.size.rows as usize - 1);
    rule(&mut picture, frame.origin, (columns * frame.pitch.0, rows * frame.pitch.1), frame.pitch);
    for (cell, place) in frame.cells() {
        let ink = if scene.table().finish == Finish::LastMove { Ink::Plain } else { Ink::Faint };
        let open = (picture.at(place).symbol, ink);
        scene.stamp(&mut picture, place, scene.symbol(cell, open));
    }
    sides(scene, &frame, &mut picture);
    picture
}

pub(super) fn hexagons(scene: &Scene, zoom: Zoom) -> Picture {
    let outlined = zoom != Zoom::Small;
    let mut frame = if outlined {
        Frame::new(scene, (4, 2), (3, 2))
    } else {
        Frame::new(scene, (4, 1), (2, 1))
    };
    frame.slant = frame.pitch.0 / 2;
    let mut picture = frame.picture();
    let joining = scene.table().finish == Finish::Connection;
    let rim = |outer: bool, player| if outer && joining { Ink::Owned(player) } else { Ink::Faint };
    for (square, (cell, (x, y))) in frame.size.squares().zip(frame.cells()) {
        if outlined {
            let (top, bottom) = (square.row + 1 == frame.size.rows, square.row == 0);
            let (left, right) = (square.column == 0, square.column + 1 == frame.size.columns);
            let edge = |first, second| match rim(first, Player::First) {
                Ink::Faint => rim(second, Player::Second),
                ink => ink,
            };
            picture.put((x - 1, y - 1), '╱', edge(top, left));
            picture.put((x + 1, y - 1), '╲', edge(top, false));
            picture.put((x - frame.slant, y), '│', edge(false, left));
            picture.put((x - frame.slant + frame.pitch.0, y), '│', edge(false, right));
            picture.put((x - 1, y + 1), '╲', edge(bottom, false));
            picture.put((x + 1, y + 1), '╱', edge(bottom, right));
        }
        let open = if outlined { (' ', Ink::Faint) } else { EMPTY };
        scene.stamp(&mut picture, (x, y), scene.symbol(cell, open));
    }
    sides(scene, &frame, &mut picture);
    picture
}

/// Says, under a connection game, which sides are whose.
fn sides(scene: &Scene, frame: &Frame, picture: &mut Picture) {
    if scene.table().finish != Finish::Connection {
        return;
    }
    let top = picture.rows.len();
    for (player, sides) in [(Player::First, "bottom and top"), (Player::Second, "left and right")] {
        let text = format!("{} joins {sides}", scene.marks[player.index()]);
        picture.write((frame.origin.0, top + player.index()), &text, Ink::Owned(player));
    }
}
