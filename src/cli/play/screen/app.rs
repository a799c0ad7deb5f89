//! The full-screen game's state, and what each key and click does to it.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::pointer::{Pick, Pointer};
use super::view::{Palette, Shown};
use super::worker::Worker;
use crate::cli::play::computer::{Answer, Computer, Question};
use crate::cli::play::session::Session;
use crate::file::GameFile;
use crate::game::{Cell, Game, Move, Size};
use crate::page::sheet::Sheet;
use crate::solve::Level;

/// Longer than any move or size.
const LONGEST_INPUT: usize = 24;
const PAGE: isize = 8;

/// What the keyboard is for.
#[derive(PartialEq, Eq)]
pub enum Mode {
    Playing,
    Help,
    TypingMove(String),
    TypingSize(String),
}

pub struct App<'a> {
    pub session: Session,
    pub pointer: Pointer,
    pub mode: Mode,
    /// What has just happened.
    pub note: String,
    pub hint: Option<Move>,
    /// The review, once it is ready.
    pub findings: Option<Vec<String>>,
    pub shown: Shown,
    pub palette: Palette,
    /// Text that is waiting to go to the clipboard.
    pub copied: Option<String>,
    pub done: bool,
    pub worker: Worker,
    file: &'a GameFile,
    pause: Duration,
}

impl<'a> App<'a> {
    pub fn new(session: Session, file: &'a GameFile, palette: Palette, pause: Duration) -> App<'a> {
        let mut app = App {
            pointer: Pointer::new(session.position()),
            worker: Worker::new(Computer::new(&session)),
            session,
            mode: Mode::Playing,
            note: String::new(),
            hint: None,
            findings: None,
            shown: Shown::default(),
            palette,
            copied: None,
            done: false,
            file,
            pause,
        };
        app.moved();
        app
    }

    /// Drops what was about the old position, and starts the thinking that the new one needs.
    fn moved(&mut self) {
        (self.hint, self.findings, self.pointer.anchor) = (None, None, None);
        self.note = self.session.last_move().unwrap_or_default();
        self.shown.text_scroll = 0;
        self.shown.follow = true;
        match Question::pending(&self.session) {
            Some(reply @ Question::Reply(_)) => self.worker.ask(reply, self.pause),
            Some(question) => self.worker.ask(question, Duration::ZERO),
            None => self.worker.forget(),
        }
    }

    /// Acts on the computer's answer, and tells whether there was one.
    pub fn collect(&mut self) -> anyhow::Result<bool> {
        let Some(answer) = self.worker.answer()? else { return Ok(false) };
        match answer {
            Answer::Reply(choice) => {
                self.play(choice.mv);
                self.note.extend(self.session.caveat(&choice).map(|caveat| format!(" {caveat}")));
            }
            Answer::Hint(choice) => {
                (self.hint, self.note) = (Some(choice.mv), self.session.advice(&choice));
                self.pointer.aim(self.session.position(), choice.mv);
                self.shown.follow = true;
            }
            Answer::Review(review) => self.findings = Some(self.session.findings(&review)),
        }
        Ok(true)
    }

    pub fn is_persons_turn(&self) -> bool {
        self.session.position().to_move().is_some() && !self.session.is_computers_turn()
    }

    fn play(&mut self, mv: Move) {
        self.session.play(mv);
        self.moved();
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Resize(..) => self.shown.follow = true,
            _ => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        if key.modifiers == KeyModifiers::CONTROL {
            self.done |= matches!(key.code, KeyCode::Char('c' | 'd'));
            return;
        }
        match (&mut self.mode, key.code) {
            (_, KeyCode::PageUp) => self.scroll_text(-PAGE),
            (_, KeyCode::PageDown) => self.scroll_text(PAGE),
            (Mode::Playing, code) => self.command(code),
            (Mode::Help, KeyCode::Up) => self.scroll_text(-1),
            (Mode::Help, KeyCode::Down) => self.scroll_text(1),
            (Mode::Help, _) | (_, KeyCode::Esc) => self.enter(Mode::Playing),
            (Mode::TypingMove(text) | Mode::TypingSize(text), KeyCode::Char(c)) => {
                text.extend((text.len() < LONGEST_INPUT).then_some(c));
            }
            (Mode::TypingMove(text) | Mode::TypingSize(text), KeyCode::Backspace) => {
                text.pop();
            }
            (_, KeyCode::Enter) => {
                let done = match std::mem::replace(&mut self.mode, Mode::Playing) {
                    Mode::TypingMove(name) if !name.is_empty() => self.play_named(&name),
                    Mode::TypingSize(size) if !size.is_empty() => self.resize(&size),
                    _ => Ok(()),
                };
                self.complain(done);
            }
            _ => {}
        }
    }

    fn complain(&mut self, done: anyhow::Result<()>) {
        if let Err(error) = done {
            self.note = format!("{error}.");
        }
    }

    fn enter(&mut self, mode: Mode) {
        (self.mode, self.shown.text_scroll) = (mode, 0);
    }

    fn scroll_text(&mut self, lines: isize) {
        self.shown.text_scroll = self.shown.text_scroll.saturating_add_signed(lines);
    }

    fn command(&mut self, code: KeyCode) {
        let code =
            if let KeyCode::Char(c) = code { KeyCode::Char(c.to_ascii_lowercase()) } else { code };
        match code {
            KeyCode::Left => self.step((-1, 0)),
            KeyCode::Right => self.step((1, 0)),
            KeyCode::Up => self.step((0, -1)),
            KeyCode::Down => self.step((0, 1)),
            KeyCode::Enter | KeyCode::Char(' ') => self.pick(),
            KeyCode::Esc => self.pointer.anchor = None,
            KeyCode::Tab => self.pointer.next_letter(self.session.position()),
            KeyCode::Char('u') if self.session.undo() => self.moved(),
            KeyCode::Char('u') => self.note = "There is nothing to undo.".to_owned(),
            KeyCode::Char('r') if self.session.redo() => self.moved(),
            KeyCode::Char('r') => self.note = "There is nothing to redo.".to_owned(),
            KeyCode::Char('h') if self.is_persons_turn() => {
                self.note = "Looking for a hint…".to_owned();
                self.worker.ask(Question::Hint(self.session.position().clone()), Duration::ZERO);
            }
            KeyCode::Char('n') => {
                self.session.new_game();
                self.pointer = Pointer::new(self.session.position());
                self.moved();
            }
            KeyCode::Char('o') => self.next_opponent(),
            KeyCode::Char('c') => {
                self.copied = Some(self.session.move_list());
                self.note = "The moves are copied, if this terminal allows it.".to_owned();
            }
            KeyCode::Char('s') => self.enter(Mode::TypingSize(String::new())),
            KeyCode::Char(':' | '/') => self.enter(Mode::TypingMove(String::new())),
            KeyCode::Char('?') | KeyCode::F(1) => self.enter(Mode::Help),
            KeyCode::Char('q') => self.done = true,
            _ => {}
        }
    }

    fn step(&mut self, direction: (isize, isize)) {
        self.pointer.step(&self.shown.picture.centres, direction);
        self.shown.follow = true;
    }

    fn pick(&mut self) {
        if !self.is_persons_turn() {
            return;
        }
        let (position, cell) = (self.session.position(), self.pointer.cell);
        match self.pointer.pick(position) {
            Pick::Move(mv) => self.play(mv),
            Pick::End if self.pointer.anchor != Some(cell) => self.pointer.anchor = Some(cell),
            Pick::End => self.pointer.anchor = None,
            Pick::Nothing => {
                let name = &position.game().table().cells[cell as usize].name;
                let refusal =
                    position.game().parse(name).ok().and_then(|mv| position.clone().play(mv).err());
                self.note = match refusal {
                    Some(illegal) => format!("{illegal}."),
                    None if position.cells()[cell as usize] == Cell::Open => {
                        "No move can be made there now.".to_owned()
                    }
                    None => "That is already taken.".to_owned(),
                };
                self.pointer.anchor = None;
            }
        }
    }

    fn play_named(&mut self, name: &str) -> anyhow::Result<()> {
        anyhow::ensure!(!self.session.is_computers_turn(), "It is the computer's turn");
        let mv = self.session.position().clone().play_named(name)?;
        self.pointer.aim(self.session.position(), mv);
        self.play(mv);
        Ok(())
    }

    fn resize(&mut self, size: &str) -> anyhow::Result<()> {
        let size: Size = size.parse()?;
        let Some(rules) = self.session.start().game().rules().resized(size) else {
            anyhow::bail!("This board has no rows and columns to change");
        };
        let start = Game::new(rules)?.start();
        self.session.sheet = Sheet::new(self.file, start.game().rules());
        self.pointer = Pointer::new(&start);
        self.session.restart_from(start);
        self.shown = Shown::default();
        self.worker = Worker::new(Computer::new(&self.session));
        self.moved();
        Ok(())
    }

    fn next_opponent(&mut self) {
        self.session.level = Level::ALL.into_iter().find(|&level| Some(level) > self.session.level);
        self.worker = Worker::new(Computer::new(&self.session));
        self.moved();
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let on_board =
            self.mode == Mode::Playing && self.shown.is_on_board(mouse.column, mouse.row);
        let sideways = mouse.modifiers.contains(KeyModifiers::SHIFT);
        let wheel = match mouse.kind {
            MouseEventKind::ScrollUp => Some(if sideways { (-6, 0) } else { (0, -2) }),
            MouseEventKind::ScrollDown => Some(if sideways { (6, 0) } else { (0, 2) }),
            MouseEventKind::ScrollLeft => Some((-6, 0)),
            MouseEventKind::ScrollRight => Some((6, 0)),
            _ => None,
        };
        match wheel {
            Some(by) if on_board => return self.shown.scroll_board(by),
            Some((_, lines)) => return self.scroll_text(lines),
            None => {}
        }
        let Some(cell) = self.shown.cell_at(mouse.column, mouse.row).filter(|_| on_board) else {
            return;
        };
        self.pointer.go_to(cell);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.pick(),
            MouseEventKind::Down(MouseButton::Right) => self.command(KeyCode::Tab),
            _ => {}
        }
    }
}
