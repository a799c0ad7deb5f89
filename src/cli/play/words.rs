//! What is said about a game, line by line and on the full screen alike. None of it is escaped.

use super::session::Session;
use crate::cli::output;
use crate::english::{counted, list};
use crate::game::table::{Finish, Paint};
use crate::game::{Cell, Move, Outcome, Player, Position};
use crate::solve::{Choice, Level, Review, Slip};

/// How many moves a sentence lists.
const MOST_LISTED: usize = 6;
const YOU: &str = "You";
const COMPUTER: &str = "The computer";

/// What a move takes, such as "9 squares", if it takes anything.
pub fn haul(position: &Position, changes: &[(u32, Cell)]) -> Option<String> {
    let game = position.game();
    if changes.iter().any(|&(cell, _)| game.table().poison == Some(cell)) {
        return Some("the poison".to_owned());
    }
    let taken = changes.iter().filter(|&&(_, left)| left == Cell::Gone).count();
    (taken > 0).then(|| counted(taken, game.rules().board.cell_noun()))
}

impl Session {
    /// What a player is called at the start of a sentence.
    pub fn name(&self, player: Player) -> String {
        let seats = &self.sheet.seats;
        match &seats.names {
            _ if self.is_computer(player) => COMPUTER.to_owned(),
            _ if self.level.is_some() => YOU.to_owned(),
            Some(names) if seats.kept || self.round().is_none() => names[self.seat(player)].clone(),
            _ => format!("Player {}", self.side(player).index() + 1),
        }
    }

    fn name_within(&self, player: Player) -> String {
        let name = self.name(player);
        if self.level.is_some() { name.to_lowercase() } else { name }
    }

    /// A player's name, with their seat and their mark where these say more.
    pub fn title(&self, player: Player) -> String {
        let (seats, seat) = (&self.sheet.seats, self.seat(player));
        let table = self.position().game().table();
        let marked = table.moves[0].paint == Paint::Own;
        let mut parts = vec![self.name(player)];
        parts.extend(seats.names.as_ref().map(|names| names[seat].clone()));
        parts.extend(marked.then(|| seats.marks[seat].to_string()));
        parts.dedup();
        match &parts[..] {
            [name, rest @ ..] if !rest.is_empty() => format!("{name} ({})", rest.join(", ")),
            _ => parts.concat(),
        }
    }

    /// A player's points and the games that they have won, where those are counted.
    pub fn tally(&self, player: Player) -> Option<String> {
        let position = self.position();
        let scoring = position.game().table().finish == Finish::Score;
        let points = scoring.then(|| counted(position.score(player) as usize, "point"));
        let games =
            self.standings().map(|series| format!("won {}", series.wins(self.side(player))));
        let parts: Vec<String> = points.into_iter().chain(games).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }

    pub fn last_move(&self) -> Option<String> {
        let (turn, position) = (self.last()?, self.position());
        let (who, entry) = (self.name(turn.player), position.game().entry(turn.mv));
        let effect = match haul(position, &turn.changes) {
            _ if entry.swap => return Some(format!("{who} swapped.")),
            Some(haul) => format!(", taking {haul}"),
            None if turn.scored > 0 && position.game().table().finish == Finish::Score => {
                format!(", scoring {}", turn.scored)
            }
            None => String::new(),
        };
        Some(format!("{who} played {}{effect}.", entry.name))
    }

    /// What `perfect` must own up to after a move that it could not work out.
    pub fn caveat(&self, choice: &Choice) -> Option<&'static str> {
        (self.level == Some(Level::Perfect) && !choice.exact)
            .then_some("It is not perfect here: this position is too large to solve.")
    }

    /// Whose turn it is, or how the game and the match ended.
    pub fn standing(&self) -> String {
        let position = self.position();
        let Some(mover) = position.to_move() else { return self.result() };
        let again =
            if self.last().is_some_and(|turn| turn.player == mover) { " again" } else { "" };
        match self.level {
            _ if self.is_computer(mover) => "The computer is thinking…".to_owned(),
            Some(_) => format!("Your turn{again}."),
            None => format!("{} to move{again}.", self.name(mover)),
        }
    }

    fn result(&self) -> String {
        let position = self.position();
        let wins = |player| {
            let you = self.level.is_some() && !self.is_computer(player);
            format!("{} {}", self.name(player), if you { "win" } else { "wins" })
        };
        let (game, ahead) = match position.outcome() {
            Some(Outcome::Win(player)) => (wins(player), player),
            _ => ("A draw".to_owned(), Player::First),
        };
        let mut result = match position.game().table().finish {
            Finish::Score => {
                format!("{game}, {}–{}.", position.score(ahead), position.score(ahead.other()))
            }
            _ => format!("{game}."),
        };
        if let Some(series) = self.standings() {
            let tally =
                |side: Player| format!("{}–{}", series.wins(side), series.wins(side.other()));
            result += &match series.outcome() {
                Some(Outcome::Win(side)) => {
                    format!(" {} the match, {}.", wins(self.side(side)), tally(side))
                }
                Some(Outcome::Draw) => format!(" The match is drawn, {}.", tally(Player::First)),
                None => String::new(),
            };
        }
        result
    }

    pub fn advice(&self, choice: &Choice) -> String {
        let name = self.position().game().name(choice.mv);
        match choice.outcome {
            None => {
                format!("Hint: try {name}. This position is too large to solve, so it is a guess.")
            }
            Some(Outcome::Draw) => format!("Hint: {name} keeps the draw."),
            Some(Outcome::Win(winner)) if self.position().to_move() == Some(winner) => {
                format!("Hint: {name} wins with best play.")
            }
            Some(_) => format!("Hint: every move loses against best play, but try {name}."),
        }
    }

    /// The review of a finished game, a sentence or two for each finding.
    pub fn findings(&self, review: &Review) -> Vec<String> {
        let mut findings: Vec<String> = review.slips.iter().map(|slip| self.slip(slip)).collect();
        if findings.is_empty() && review.unjudged < self.moves().len() {
            let since = match review.unjudged {
                0 => "from the start".to_owned(),
                unjudged => format!("from move {} on", unjudged + 1),
            };
            findings.push(match self.position().outcome() {
                Some(Outcome::Win(player)) => format!(
                    "The win never changed hands: {} held it {since}.",
                    self.name_within(player)
                ),
                _ => format!("Nobody slipped: it was a draw with best play {since}."),
            });
        }
        if review.unjudged > 0 {
            let moves = counted(review.unjudged, "move");
            findings.push(format!("The first {moves} could not be judged: too much to solve."));
        }
        findings
    }

    fn slip(&self, slip: &Slip) -> String {
        let game = self.position().game();
        let what = match (slip.before, slip.after) {
            (Outcome::Draw, _) => "The draw was lost",
            (_, Outcome::Draw) => "The win became a draw",
            _ => "The win changed hands",
        };
        let mut names: Vec<String> =
            slip.better.iter().take(MOST_LISTED).map(|&mv| game.name(mv).to_owned()).collect();
        if slip.better.len() > MOST_LISTED {
            names.push(counted(slip.better.len() - MOST_LISTED, "other"));
        }
        let better = list(names, "or");
        format!(
            "{what} at move {}, when {} played {}. Playing {better} would have kept it.",
            slip.number,
            self.name_within(slip.player),
            game.name(slip.played),
        )
    }

    /// The moves so far, as `--moves` takes them.
    pub fn move_list(&self) -> String {
        let name = |&mv: &Move| self.position().game().name(mv);
        self.moves().iter().map(name).collect::<Vec<_>>().join(" ")
    }

    /// The steps, numbered, and then any remarks on them.
    pub fn rule_paragraphs(&self) -> Vec<(String, String)> {
        let steps = (1..).zip(&self.sheet.steps).map(|(number, step)| {
            let title = step.title.iter().map(|title| format!("{title} ")).collect::<String>();
            (format!("{number}. "), title + &step.text)
        });
        steps
            .chain(self.sheet.remarks.iter().map(|remark| (String::new(), remark.clone())))
            .collect()
    }
}

/// Wraps a paragraph after a bullet, and makes it safe to show.
pub fn wrapped(bullet: &str, text: &str, width: usize) -> Vec<String> {
    let indent = " ".repeat(bullet.chars().count());
    let options = output::wrapping(width.max(8)).initial_indent(bullet).subsequent_indent(&indent);
    textwrap::wrap(&output::safe(text), options).into_iter().map(Into::into).collect()
}
