//! Lays the screen out, and draws the board and the lines above and below it.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::app::{App, Mode};
use super::panel;
use super::pointer::Pick;
use crate::cli::board::{Glyph, Ink, Light, Picture, Scene, Zoom};
use crate::cli::output::safe;
use crate::cli::play::words::{haul, wrapped};
use crate::game::Cell;

/// The text beside the board is at least this wide. On a narrow screen it goes under the board.
const LEAST_PANEL: u16 = 26;
const WIDEST_PANEL: u16 = 52;
const NARROW: u16 = 64;

/// What was last drawn, and how it is scrolled.
#[derive(Default)]
pub struct Shown {
    pub picture: Picture,
    /// Where the visible part of the picture is on the screen.
    area: Rect,
    /// The picture's first visible column and row.
    offset: (usize, usize),
    /// Whether to scroll to the pointer. The mouse, which must not move the board, clears it.
    pub follow: bool,
    pub text_scroll: usize,
}

impl Shown {
    pub fn is_on_board(&self, x: u16, y: u16) -> bool {
        self.area.contains(Position { x, y })
    }

    pub fn cell_at(&self, x: u16, y: u16) -> Option<u32> {
        self.glyph(x.checked_sub(self.area.x)?.into(), y.checked_sub(self.area.y)?.into())?.cell
    }

    /// What is seen at a place in the board's area. Coordinates stay in sight as it scrolls.
    fn glyph(&self, x: usize, y: usize) -> Option<Glyph> {
        let (mut column, mut row) = (self.offset.0 + x, self.offset.1 + y);
        if let Some((numbers, letters)) = self.picture.coordinates {
            if x <= numbers {
                column = x;
            }
            if y + 1 == usize::from(self.area.height) {
                row = row.max(letters);
            }
        }
        self.picture.glyph((column, row))
    }

    pub fn scroll_board(&mut self, (right, down): (isize, isize)) {
        let (x, y) = self.offset;
        self.offset = (x.saturating_add_signed(right), y.saturating_add_signed(down));
    }
}

/// The colours that the terminal is to use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Palette {
    None,
    Indexed,
    Full,
}

impl Palette {
    pub fn style(self, ink: Ink) -> Style {
        match (self, ink.colour()) {
            // The 256 colours have no true brown.
            (Palette::Full, _) if ink == Ink::Chocolate => Style::new().fg(Color::Rgb(150, 92, 52)),
            (Palette::Full | Palette::Indexed, Some(index)) => {
                Style::new().fg(Color::Indexed(index))
            }
            _ if ink == Ink::Faint => Style::new().dim(),
            _ => Style::new(),
        }
    }
}

pub fn draw(frame: &mut Frame, app: &mut App) {
    let rows = [1, 1, 0, 1, 2, 1]
        .map(|n| if n == 0 { Constraint::Fill(1) } else { Constraint::Length(n) });
    let [top, _, body, _, status, keys] =
        Layout::vertical(rows).horizontal_margin(1).areas(frame.area());
    frame.render_widget(heading(app, top.width), top);
    frame.render_widget(key_line(app, keys.width), keys);
    if app.mode == Mode::Help {
        let area = body.union(status);
        return panel::draw(frame, app, Rect { width: area.width.min(78), ..area });
    }

    let (mut scene, pointed) = scene(app);
    let narrow = body.width < NARROW;
    let room = if narrow {
        (body.width, body.height - body.height / 4)
    } else {
        (body.width - LEAST_PANEL - 3, body.height)
    };
    scene.width = room.0.into();
    let picture = largest(&scene, room);
    let fit = |wanted: usize, room: u16| wanted.min(room.into()) as u16;
    let (width, height) = (fit(picture.width(), room.0), fit(picture.rows.len(), room.1));
    let (board, text) = if narrow {
        let [board, text] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)])
            .spacing(1)
            .areas(body);
        (board, text)
    } else {
        let widest = WIDEST_PANEL.min(body.width / 2 - 4);
        let panel = Constraint::Length((body.width - width - 3).min(widest));
        let [board, text] = Layout::horizontal([Constraint::Fill(1), panel]).spacing(3).areas(body);
        (board, text)
    };
    app.shown.picture = picture;
    app.shown.area = board.centered(Constraint::Length(width), Constraint::Length(height));
    draw_board(frame, app);
    panel::draw(frame, app, text);
    frame.render_widget(Paragraph::new(status_lines(app, pointed, status.width)), status);
}

/// The board with the pointer's preview, and that preview in words.
fn scene<'a>(app: &'a App) -> (Scene<'a>, String) {
    let (position, pointer) = (app.session.position(), &app.pointer);
    let mut scene = app.session.scene();
    if !app.is_persons_turn() {
        return (scene, String::new());
    }
    scene.cursor = Some(pointer.cell);
    let hinted = app.hint.into_iter().flat_map(|mv| position.handles(mv));
    scene.lights.extend(hinted.chain(pointer.anchor).map(|cell| (cell, Light::Hint)));
    let name = |cell: u32| &position.game().table().cells[cell as usize].name;
    let pointed = match (pointer.pick(position), pointer.anchor) {
        (Pick::Move(mv), _) => {
            let changes = position.changes(mv);
            scene.lights.extend(changes.iter().map(|&(cell, left)| (cell, Light::Preview(left))));
            let haul = haul(position, &changes).map(|haul| format!(", taking {haul}"));
            format!("Enter plays {}{}.", position.game().name(mv), haul.unwrap_or_default())
        }
        (_, Some(anchor)) => format!("Pick the other end from {}, or press Esc.", name(anchor)),
        (Pick::End, None) => format!("Enter picks {} as one end.", name(pointer.cell)),
        (Pick::Nothing, None) if position.cells()[pointer.cell as usize] == Cell::Open => {
            format!("No move can be made at {} now.", name(pointer.cell))
        }
        (Pick::Nothing, None) => "Point with the arrows or the mouse.".to_owned(),
    };
    (scene, pointed)
}

/// The largest picture that fits, or else the smallest.
fn largest(scene: &Scene, (width, height): (u16, u16)) -> Picture {
    let fits = |p: &Picture| p.width() <= width.into() && p.rows.len() <= height.into();
    let small = scene.picture(Zoom::Small);
    let larger = [Zoom::Medium, Zoom::Large].into_iter().take_while(|_| fits(&small));
    larger.map(|zoom| scene.picture(zoom)).take_while(fits).last().unwrap_or(small)
}

/// The first visible column or row, moved as little as keeps `wanted` a margin from the edges.
fn scrolled(offset: usize, wanted: Option<usize>, margin: usize, seen: usize, all: usize) -> usize {
    let margin = margin.min(seen.saturating_sub(1) / 2);
    let near = |at: usize| {
        offset.min(at.saturating_sub(margin)).max((at + margin + 1).saturating_sub(seen))
    };
    wanted.map_or(offset, near).min(all.saturating_sub(seen))
}

fn draw_board(frame: &mut Frame, app: &mut App) {
    let Shown { picture, area, offset, follow, .. } = &mut app.shown;
    let (width, height) = (picture.width(), picture.rows.len());
    let (columns, rows) = (usize::from(area.width), usize::from(area.height));
    let pointer = picture.centres.get(app.pointer.cell as usize).filter(|_| std::mem::take(follow));
    offset.0 = scrolled(offset.0, pointer.map(|at| at.0), 8, columns, width);
    offset.1 = scrolled(offset.1, pointer.map(|at| at.1), 3, rows, height);

    let (buffer, area, offset) = (frame.buffer_mut(), *area, *offset);
    for place in area.positions() {
        let (x, y) = (usize::from(place.x - area.x), usize::from(place.y - area.y));
        let (cell, mut glyph) = (&mut buffer[place], app.shown.glyph(x, y));
        let (top, bottom, left, right) = (y == 0, y + 1 == rows, x == 0, x + 1 == columns);
        let more = [
            (top && right && offset.1 > 0, '▲'),
            (y + 2 == rows && right && offset.1 + rows < height, '▼'),
            (bottom && left && offset.0 > 0, '◀'),
            (bottom && right && offset.0 + columns < width, '▶'),
        ];
        if let Some(&(_, symbol)) = more.iter().find(|(here, _)| *here) {
            glyph = Some(Glyph { symbol, ink: Ink::Hint, inlaid: false, cell: None });
        }
        if let Some(Glyph { symbol, ink, inlaid, .. }) = glyph {
            let style = app.palette.style(ink);
            // Colour tells a lit tile from the others well enough without its shading.
            let symbol =
                if symbol == '▒' && app.palette != Palette::None { '█' } else { symbol };
            cell.set_char(symbol).set_style(if inlaid { style.reversed().bold() } else { style });
        }
    }
}

fn heading(app: &App, width: u16) -> Line<'static> {
    let session = &app.session;
    let mut facts =
        Vec::from_iter(session.round().map(|(game, games)| format!("game {game} of {games}")));
    facts.extend(session.size().map(|size| size.to_string()));
    facts.push(session.level.map_or("two people".to_owned(), |level| format!("against {level}")));
    let title = Span::from(safe(&session.sheet.title).into_owned()).bold();
    let length = |facts: &[String]| facts.iter().map(|it| it.chars().count() + 3).sum::<usize>();
    while facts.len() > 1 && title.width() + length(&facts) > usize::from(width) + 1 {
        facts.pop();
    }
    let facts = Span::styled(facts.join(" · "), app.palette.style(Ink::Faint));
    let gap = usize::from(width).saturating_sub(title.width() + facts.width()).max(2);
    Line::from(vec![title, " ".repeat(gap).into(), facts])
}

fn status_lines(app: &App, pointed: String, width: u16) -> Vec<Line<'static>> {
    let over = app.session.position().outcome().is_some();
    let mut lines: Vec<Line> =
        wrapped("", &app.note, width.into()).into_iter().map(Line::from).collect();
    // A long note, which is a refusal or a hint, matters more than whose turn it is.
    if lines.len() > 1 && app.mode == Mode::Playing && !over {
        return lines;
    }
    let prompt = |asked: &'static str, typed: &str| {
        vec![asked.bold(), safe(typed).into_owned().into(), " ".reversed()]
    };
    let standing = safe(&app.session.standing()).into_owned().bold();
    let spans = match &app.mode {
        Mode::TypingMove(typed) => prompt("Move: ", typed),
        Mode::TypingSize(typed) => prompt("New size, such as 4x7: ", typed),
        _ if app.session.has_next_game() => vec![standing, " Press n for the next game.".into()],
        _ if over => vec![standing, " Press n to play again.".into()],
        _ if standing.width() + pointed.len() >= width.into() => vec![pointed.into()],
        _ => vec![standing, " ".into(), pointed.into()],
    };
    lines.resize(1, Line::default());
    lines.push(spans.into());
    lines
}

/// As many keys as fit, the most needed first.
fn key_line(app: &App, width: u16) -> Line<'static> {
    let letter = app.pointer.letter.map(|letter| format!("letter {}", char::from(letter)));
    let keys: Vec<(&str, &str)> = match app.mode {
        Mode::Help => vec![("↑↓", "scroll"), ("Esc", "back")],
        Mode::TypingMove(_) | Mode::TypingSize(_) => vec![("Enter", "done"), ("Esc", "cancel")],
        Mode::Playing => [("?", "help"), ("q", "quit")]
            .into_iter()
            .chain(letter.as_deref().map(|letter| ("Tab", letter)))
            .chain([("h", "hint"), ("u", "undo"), ("r", "redo"), ("n", "new"), ("s", "size")])
            .chain([("o", "opponent"), ("c", "copy"), (":", "type a move")])
            .collect(),
    };
    let mut line = Line::default();
    for (key, does) in keys {
        let does = Span::styled(format!(" {does}  "), app.palette.style(Ink::Faint));
        if line.width() + key.chars().count() + does.width() <= usize::from(width) + 2 {
            line.extend([key.to_owned().bold(), does]);
        }
    }
    line
}
