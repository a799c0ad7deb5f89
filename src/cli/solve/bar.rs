//! Plain Chomp, on a bar of any size.

use anyhow::{Result, bail};

use super::Args;
use super::answer::{Answer, Counts, Method, Values};
use super::limits::Limits;
use crate::game::{Corner, Outcome, Player, Size, Square};
use crate::solve::chomp::{self, Grundy, Shape, Sieve, Slender};

/// A bar of no more shapes than this is sieved in a blink, so its counts are always given.
const SMALL_BAR: u64 = 50_000_000;

/// A game of plain Chomp.
pub struct Bar {
    pub size: Size,
    pub poison: Corner,
    pub shape: Shape,
    /// Whose turn it is, or would be if the poison were still there.
    pub mover: Player,
}

impl Bar {
    /// Bites the square with this name, which may be a bitstring's `i,j`.
    pub fn play(&mut self, name: &str) -> Result<()> {
        let Some(bite) = self.bite(name) else {
            let last = Corner::TopRight.square(self.size);
            bail!("{name} is not a move in this game: type a square, from a1 to {last}");
        };
        if !self.shape.contains(bite) {
            bail!("{name} is already gone");
        }
        (self.shape, self.mover) = (self.shape.bitten(bite), self.mover.other());
        Ok(())
    }

    fn bite(&self, name: &str) -> Option<Square> {
        let on_bar = |&square: &Square| self.size.contains(square);
        let Some((i, j)) = name.trim_matches(['(', ')']).split_once(',') else {
            return name.parse().ok().filter(on_bar).map(|at| self.poison.mirror(self.size, at));
        };
        let (i, j): (u32, u32) = (i.parse().ok()?, j.parse().ok()?);
        Some(Square::new(self.size.rows.checked_sub(i)?, j.checked_sub(1)?)).filter(on_bar)
    }

    /// The names of bites, as they are drawn on a bar of this size, from `a1` on.
    pub fn names(&self, size: Size, bites: Vec<Square>) -> Vec<String> {
        let mut drawn: Vec<_> = bites.into_iter().map(|at| self.poison.mirror(size, at)).collect();
        drawn.sort_unstable();
        drawn.iter().map(Square::to_string).collect()
    }

    /// The answer, and the whole bar's sieve if that was needed.
    pub fn solve(&self, args: &Args, limits: &Limits) -> Result<(Answer, Option<Sieve>)> {
        let (known, slender) = (chomp::known(&self.shape), Slender::suits(&self.shape));
        // Values take the most memory, so they come first and a refusal comes at once.
        let values = args.grundy.then(|| self.values(slender, limits)).transpose()?;

        let fits = Sieve::memory(self.size).is_some_and(|needs| needs <= limits.memory);
        let small = chomp::positions(self.size).is_some_and(|shapes| shapes <= SMALL_BAR);
        let thin = thin_lost_count(self.size);
        let for_counts = fits && (args.json || small) && thin.is_none();
        let for_answer = known.is_none() && !slender && self.shape.bounds() == self.size;
        let sieve = |size| limits.pass("sieving", size, |effort| Sieve::new(size, effort));
        let wanted = for_counts || for_answer || args.tables.any();
        let whole = wanted.then(|| sieve(self.size)).transpose()?;

        let names = |bites| self.names(self.size, bites);
        let (best, method) = match (&known, &whole, &values) {
            (Some(known), ..) => (names(known.bites.clone()), Method::KnownStrategy),
            (_, Some(whole), _) => (names(whole.winning_bites(&self.shape)), Method::Sieve),
            (.., Some(values)) if slender => (values.winning_moves(), Method::Search),
            _ if slender => (self.values(slender, limits)?.winning_moves(), Method::Search),
            _ => (names(sieve(self.shape.bounds())?.winning_bites(&self.shape)), Method::Sieve),
        };
        let over = self.shape.squares() == 0;
        let winner = if over || !best.is_empty() { self.mover } else { self.mover.other() };
        let mut answer =
            Answer::new(Outcome::Win(winner), best, (!over).then_some(self.mover), method);
        let lost = whole.as_ref().map(Sieve::lost_count).or(thin.filter(|_| fits));
        let positions = lost.and(chomp::positions(self.size));
        answer.counts = Some(Counts { positions, lost_positions: lost });
        answer.strategy = known.map(|known| known.strategy.to_string());
        answer.values = values;
        Ok((answer, whole))
    }

    fn values(&self, slender: bool, limits: &Limits) -> Result<Values> {
        let bounds = self.shape.bounds();
        if slender {
            let values =
                limits.pass("searching", bounds, |effort| Slender::new(&self.shape, effort))?;
            return Ok(self.tabulate(|shape| values.value(shape)));
        }
        let values = limits.pass("valuing", bounds, |effort| Grundy::new(bounds, effort))?;
        Ok(self.tabulate(|shape| values.value(shape)))
    }

    fn tabulate(&self, value: impl Fn(&Shape) -> Option<u16>) -> Values {
        let leaves = |at| Some((self.poison.mirror(self.size, at), value(&self.shape.bitten(at))?));
        let mut after: Vec<(Square, u16)> = self.shape.bites().filter_map(leaves).collect();
        after.sort_unstable();
        let named = after.into_iter().map(|(at, value)| (at.to_string(), value.into()));
        Values { grundy: value(&self.shape).map(u64::from), grundy_after: named.collect() }
    }
}

/// One row has one lost shape, and two rows have one for each length of the first.
fn thin_lost_count(size: Size) -> Option<u64> {
    match size.rows.min(size.columns) {
        1 => Some(1),
        2 => Some(size.rows.max(size.columns).into()),
        _ => None,
    }
}
