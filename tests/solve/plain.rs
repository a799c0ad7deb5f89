//! The judge of the fast methods: every move is tried, and nothing is known about any game.

use std::collections::HashMap;

use bgb::game::{Cell, Move, Outcome, Player, Position};

type Key = (Vec<Cell>, Option<Player>, u32, [u32; 2]);

fn key(position: &Position) -> Key {
    let scores = [Player::First, Player::Second].map(|player| position.score(player));
    // No limit reaches past the eighth move.
    (position.cells().to_vec(), position.to_move(), position.moves_played().min(8), scores)
}

pub fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play(mv).unwrap();
    next
}

#[derive(Default)]
pub struct Plain {
    outcomes: HashMap<Key, Outcome>,
    values: HashMap<Key, u32>,
}

impl Plain {
    pub fn outcome(&mut self, position: &Position) -> Outcome {
        let Some(mover) = position.to_move() else { return position.outcome().unwrap() };
        if let Some(&outcome) = self.outcomes.get(&key(position)) {
            return outcome;
        }
        let mut best = Outcome::Win(mover.other());
        for mv in position.legal() {
            match self.outcome(&after(position, mv)) {
                _ if best == Outcome::Win(mover) => break,
                Outcome::Win(winner) if winner != mover => {}
                better => best = better,
            }
        }
        self.outcomes.insert(key(position), best);
        best
    }

    pub fn best(&mut self, position: &Position) -> Vec<Move> {
        let outcome = self.outcome(position);
        let lost = position.to_move().is_none_or(|mover| outcome == Outcome::Win(mover.other()));
        position
            .legal()
            .filter(|&mv| !lost && self.outcome(&after(position, mv)) == outcome)
            .collect()
    }

    /// The Grundy value. A move that loses on the spot, as taking the poison does, is left out.
    pub fn grundy(&mut self, position: &Position) -> u32 {
        if let Some(&value) = self.values.get(&key(position)) {
            return value;
        }
        let lost = position.to_move().map(|mover| Outcome::Win(mover.other()));
        let options = position.legal().map(|mv| after(position, mv));
        let values: Vec<u32> =
            options.filter(|next| next.outcome() != lost).map(|next| self.grundy(&next)).collect();
        let value = (0..).find(|value| !values.contains(value)).unwrap();
        self.values.insert(key(position), value);
        value
    }
}
