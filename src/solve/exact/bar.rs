//! Chomp with bites of any size and a poison that loses: known strategies, or else the sieve.

use super::Method;
use crate::game::{Corner, Move, Player, Position, Size, Square};
use crate::solve::budget::{Known, Meter, Unknown};
use crate::solve::chomp::{self, Effort, Shape, Sieve};

const SHAPES_PER_STEP: u64 = 15;
/// What even the smallest sieve costs.
const SETUP_STEPS: u64 = 20_000;
/// A shape that is too wide and too tall for the sieve, but has so few squares, is left to a search.
const SLENDER: u64 = 128;

pub struct Bar {
    size: Size,
    poison: Corner,
    memory: u64,
    sieve: Option<Sieve>,
}

impl Bar {
    pub fn new(size: Size, poison: Corner, memory: u64) -> Bar {
        Bar { size, poison, memory, sieve: None }
    }

    /// Asks a known strategy's winning bites, or else a sieve, about the position's shape.
    fn ask<T>(
        &mut self,
        at: &Position,
        meter: &mut Meter,
        of_bites: impl FnOnce(Vec<Square>) -> T,
        of_sieve: impl FnOnce(&Sieve, &Shape, &mut Meter) -> Known<T>,
    ) -> Known<Option<T>> {
        let Some(bits) = at.bitstring() else { return Ok(None) };
        let shape = Shape::from_rows(bits.rows());
        if let Some(known) = chomp::known(&shape) {
            return Ok(Some(of_bites(known.bites)));
        }
        if !self.sieve.as_ref().is_some_and(|sieve| sieve.covers(&shape)) {
            let steps = chomp::positions(shape.bounds()).map(|shapes| shapes / SHAPES_PER_STEP);
            if steps.is_none_or(|steps| meter.spend(steps + SETUP_STEPS).is_err()) {
                return if shape.squares() <= SLENDER { Ok(None) } else { Err(Unknown) };
            }
            // The old one goes first, so that the two need not fit in memory together.
            self.sieve = None;
            self.sieve = Sieve::new(shape.bounds(), &Effort::new(self.memory)).ok();
        }
        self.sieve.as_ref().map(|sieve| of_sieve(sieve, &shape, meter)).transpose()
    }
}

impl Method for Bar {
    fn wins(&mut self, at: &Position, player: Player, meter: &mut Meter) -> Known<Option<bool>> {
        let lost = self.ask(
            at,
            meter,
            |bites| bites.is_empty(),
            |sieve, shape, _| Ok(sieve.is_lost(shape)),
        )?;
        Ok(lost.map(|lost| lost != (at.to_move() == Some(player))))
    }

    fn winning_moves(&mut self, at: &Position, meter: &mut Meter) -> Known<Option<Vec<Move>>> {
        let sieved = |sieve: &Sieve, shape: &Shape, meter: &mut Meter| {
            meter.spend(20 * shape.squares()).map(|()| sieve.winning_bites(shape))
        };
        let bites = self.ask(at, meter, |bites| bites, sieved)?;
        let bite = |square| Move(self.size.index(self.poison.mirror(self.size, square)));
        Ok(bites.map(|bites| bites.into_iter().map(bite).collect()))
    }
}
