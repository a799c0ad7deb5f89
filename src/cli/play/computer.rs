//! All the thinking in a session: replies, hints and the review.

use super::session::Session;
use crate::game::{Move, Position};
use crate::solve::{self, Choice, Level, Opponent, Review};

pub struct Computer {
    opponent: Opponent,
    /// Apart from the opponent, so that asking for a hint does not change a seeded game.
    adviser: Opponent,
}

/// It holds all that it needs, so that it can be answered on another thread.
pub enum Question {
    Reply(Position),
    Hint(Position),
    Review(Position, Vec<Move>),
}

pub enum Answer {
    Reply(Choice),
    Hint(Choice),
    Review(Review),
}

impl Question {
    /// What the session is waiting for, unless it is a person's move.
    pub fn pending(session: &Session) -> Option<Question> {
        if session.position().outcome().is_some() {
            return Some(Question::Review(session.start().clone(), session.moves().to_vec()));
        }
        session.is_computers_turn().then(|| Question::Reply(session.position().clone()))
    }
}

impl Computer {
    pub fn new(session: &Session) -> Computer {
        let opponent = |level| Opponent::new(session.start().game(), level, session.seed);
        Computer {
            opponent: opponent(session.level.unwrap_or(Level::Random)),
            adviser: opponent(Level::Perfect),
        }
    }

    /// There is no move to give once a game is over.
    pub fn answer(&mut self, question: Question) -> Option<Answer> {
        match question {
            Question::Reply(position) => self.opponent.choose(&position).map(Answer::Reply),
            Question::Hint(position) => self.adviser.choose(&position).map(Answer::Hint),
            Question::Review(start, moves) => Some(Answer::Review(solve::review(&start, &moves))),
        }
    }
}
