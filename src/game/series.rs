//! The score of a match.

use super::{Match, Outcome, Player, Starter};

/// A match in progress. Its two sides are named by who moved first in its first game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    rule: Match,
    played: u32,
    wins: [u32; 2],
    starter: Player,
}

impl Series {
    /// A match with no game played.
    pub fn new(rule: Match) -> Series {
        Series { rule, played: 0, wins: [0; 2], starter: Player::First }
    }

    /// The side that moves first in the current game.
    pub fn starter(&self) -> Player {
        self.starter
    }

    /// How many games have ended.
    pub fn played(&self) -> u32 {
        self.played
    }

    /// How many games the side has won.
    pub fn wins(&self, side: Player) -> u32 {
        self.wins[side.index()]
    }

    /// Ends the current game. `outcome` is that game's own: its first player is the starter.
    pub fn record(&mut self, outcome: Outcome) {
        let winner = match outcome {
            Outcome::Win(Player::First) => Some(self.starter),
            Outcome::Win(Player::Second) => Some(self.starter.other()),
            Outcome::Draw => None,
        };
        self.played += 1;
        if let Some(winner) = winner {
            self.wins[winner.index()] += 1;
        }
        self.starter = match (self.rule.starter, winner) {
            (Starter::Winner, Some(winner)) => winner,
            (Starter::Loser, Some(winner)) => winner.other(),
            _ => self.starter.other(),
        };
    }

    /// The result of the match, once all its games are played.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.played >= self.rule.games).then(|| match self.wins[0].cmp(&self.wins[1]) {
            std::cmp::Ordering::Greater => Outcome::Win(Player::First),
            std::cmp::Ordering::Less => Outcome::Win(Player::Second),
            std::cmp::Ordering::Equal => Outcome::Draw,
        })
    }
}
