//! Who plays whom, the moves so far, and the score of a match.
//!
//! A *player* is first or second in one game. A *side* is the same person throughout a match.

use crate::cli::board::{Light, Scene};
use crate::game::{Cell, Move, Player, Position, Series, Size};
use crate::page::sheet::Sheet;
use crate::solve::Level;

pub struct Session {
    pub sheet: Sheet,
    /// How well the computer plays, unless two people do.
    pub level: Option<Level>,
    pub seed: u64,
    computer_side: Player,
    start: Position,
    position: Position,
    moves: Vec<Move>,
    movers: Vec<Player>,
    /// The next to redo is last.
    undone: Vec<Move>,
    last: Option<Turn>,
    /// The games of a match before this one.
    series: Option<Series>,
}

/// What a move did.
pub struct Turn {
    pub player: Player,
    pub mv: Move,
    pub changes: Vec<(u32, Cell)>,
    pub scored: u32,
}

impl Session {
    pub fn new(
        sheet: Sheet,
        start: Position,
        level: Option<Level>,
        computer_side: Player,
        seed: u64,
    ) -> Session {
        Session {
            sheet,
            level,
            seed,
            computer_side,
            series: start.game().rules().series().map(Series::new),
            position: start.clone(),
            start,
            moves: Vec::new(),
            movers: Vec::new(),
            undone: Vec::new(),
            last: None,
        }
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The board's size, as `--size` takes it.
    pub fn size(&self) -> Option<Size> {
        let board = &self.start.game().rules().board;
        board.size().or(board.grid())
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn last(&self) -> Option<&Turn> {
        self.last.as_ref()
    }

    /// The side that a player is on, and equally the player that a side is.
    pub fn side(&self, player: Player) -> Player {
        let turned = self.series.as_ref().is_some_and(|series| series.starter() == Player::Second);
        if turned { player.other() } else { player }
    }

    /// Which of the sheet's names and marks a player has.
    pub fn seat(&self, player: Player) -> usize {
        if self.sheet.seats.kept { self.side(player) } else { player }.index()
    }

    pub fn is_computer(&self, player: Player) -> bool {
        self.level.is_some() && self.side(player) == self.computer_side
    }

    pub fn is_computers_turn(&self) -> bool {
        self.position.to_move().is_some_and(|player| self.is_computer(player))
    }

    /// Makes a legal move.
    pub fn play(&mut self, mv: Move) {
        if self.undone.pop() != Some(mv) {
            self.undone.clear();
        }
        self.advance(mv);
    }

    fn advance(&mut self, mv: Move) {
        let Some(player) = self.position.to_move() else { return };
        let (changes, before) = (self.position.changes(mv), self.position.score(player));
        self.position.play_legal(mv);
        self.last =
            Some(Turn { player, mv, changes, scored: self.position.score(player) - before });
        self.moves.push(mv);
        self.movers.push(player);
    }

    /// Takes back a person's last move and all since, if there is one.
    pub fn undo(&mut self) -> bool {
        let Some(kept) = self.movers.iter().rposition(|&player| !self.is_computer(player)) else {
            return false;
        };
        self.undone.extend(self.moves.drain(kept..).rev());
        let moves = std::mem::take(&mut self.moves);
        self.rewind();
        moves.into_iter().for_each(|mv| self.advance(mv));
        true
    }

    /// Makes an undone move again, with the computer's answer to it, if there is one.
    pub fn redo(&mut self) -> bool {
        let Some(mv) = self.undone.pop() else { return false };
        self.advance(mv);
        while self.is_computers_turn() {
            let Some(mv) = self.undone.pop() else { break };
            self.advance(mv);
        }
        true
    }

    fn rewind(&mut self) {
        (self.position, self.last) = (self.start.clone(), None);
        self.moves.clear();
        self.movers.clear();
    }

    /// The match so far, with this game once it is over.
    pub fn standings(&self) -> Option<Series> {
        let mut series = self.series.clone()?;
        self.position.outcome().into_iter().for_each(|outcome| series.record(outcome));
        Some(series)
    }

    /// This game's number in its match, and how many games the match has.
    pub fn round(&self) -> Option<(u32, u32)> {
        Some((self.series.as_ref()?.played() + 1, self.start.game().rules().series()?.games))
    }

    /// Whether this game is over, and its match is not.
    pub fn has_next_game(&self) -> bool {
        self.position.outcome().is_some()
            && self.standings().is_some_and(|series| series.outcome().is_none())
    }

    /// Goes on to a match's next game, or else starts afresh.
    pub fn new_game(&mut self) {
        let next = self.standings().filter(|_| self.has_next_game());
        self.restart_from(self.start.clone());
        self.series = next.or(self.series.take());
    }

    /// Starts afresh, from this position.
    pub fn restart_from(&mut self, start: Position) {
        self.series = start.game().rules().series().map(Series::new);
        self.start = start;
        self.undone.clear();
        self.rewind();
    }

    /// The position to draw, with the last move pointed out.
    pub fn scene(&self) -> Scene<'_> {
        let mut scene = Scene::new(&self.position);
        scene.marks = [Player::First, Player::Second].map(|p| self.sheet.seats.marks[self.seat(p)]);
        scene.moves = &self.moves;
        for &(cell, _) in self.last.iter().flat_map(|turn| &turn.changes) {
            scene.lights.entry(cell).or_insert(Light::Last);
        }
        scene
    }
}
