//! One clause while a pattern reads it.

use std::cell::Cell;
use std::cmp::Reverse;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use super::names::{Names, Setting};
use crate::rules::grammar::SIDE;
use crate::rules::grammar::cues::Cue;
use crate::rules::grammar::tags::{Detail, Event, Tag};
use crate::rules::interpret::facts::{Fact, Force, Party, Said};
use crate::rules::interpret::marked::Marked;

/// A pattern. It takes the cues that it understands, and says what they mean.
pub type Reader = fn(&mut Clause) -> Option<()>;

/// What "it", "that player" and "again" would refer to.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    pub poison: bool,
    /// The last deed spoken of, and how many sentences ago.
    pub deed: Option<(Event, u8)>,
    /// Whether this sentence has described a move.
    pub moved: bool,
    /// Whether this sentence has said what scores.
    pub scored: bool,
    pub parts: super::recall::Recall,
}

impl Memory {
    pub fn next_sentence(&self) -> Memory {
        let deed = self.deed.map(|(event, ago)| (event, ago.saturating_add(1)));
        Memory {
            deed,
            moved: false,
            scored: false,
            parts: self.parts.next_sentence(),
            ..self.clone()
        }
    }

    pub fn follow(&mut self, fact: &Fact) {
        match *fact {
            Fact::PoisonAt(_) | Fact::Detail(Detail::OnePoison) => self.poison = true,
            Fact::Verb(_) | Fact::Sweep(_) => self.poison = false,
            Fact::Goal(event) | Fact::Ending(event, _) => self.deed = Some((event, 0)),
            Fact::Scores(_) => self.scored = true,
            _ => self.parts.follow(fact),
        }
    }
}

/// A memory that is copied only when it changes. Most patterns fail before they change it.
#[derive(Clone, Default)]
pub struct SharedMemory(pub Rc<Memory>);

impl Deref for SharedMemory {
    type Target = Memory;

    fn deref(&self) -> &Memory {
        &self.0
    }
}

impl DerefMut for SharedMemory {
    fn deref_mut(&mut self) -> &mut Memory {
        Rc::make_mut(&mut self.0)
    }
}

/// A set of kinds of cue. Most patterns ask at once for one that a clause lacks.
#[derive(Clone, Copy, Default)]
struct Kinds([u64; 4]);

impl Kinds {
    fn of(cues: &[Marked]) -> Kinds {
        let mut kinds = Kinds::default();
        for marked in cues {
            if let Tag::Cue(cue) = marked.tag() {
                kinds.0[cue as usize / 64] |= 1 << (cue as usize % 64);
            }
        }
        kinds
    }

    #[inline]
    fn has(&self, cue: Cue) -> bool {
        self.0[cue as usize / 64] >> (cue as usize % 64) & 1 == 1
    }
}

#[derive(Clone)]
pub struct Clause<'a> {
    cues: &'a [Marked<'a>],
    /// The kinds of its cues.
    kinds: Kinds,
    /// A bit for each cue that gave meaning, and for each that was only let through.
    taken: Cell<u128>,
    allowed: Cell<u128>,
    pub names: &'a Names,
    /// Whether a reading is only to be offered.
    pub guessing: bool,
    pub memory: SharedMemory,
    /// The one player that it is about.
    pub by: Option<Party>,
    pub facts: Vec<Said>,
}

impl<'a> Clause<'a> {
    pub const MOST_CUES: usize = u128::BITS as usize;

    /// The reading by the pattern that fits best, or by the first of those. `prepare` runs first.
    pub fn best(
        patterns: &[&[Reader]],
        prepare: fn(&mut Clause),
        cues: &'a [Marked<'a>],
        names: &'a Names,
        memory: &SharedMemory,
        guessing: bool,
    ) -> Option<Clause<'a>> {
        let cues = Some(cues).filter(|it| it.len() <= Clause::MOST_CUES)?;
        let mut blank = Clause {
            cues,
            kinds: Kinds::of(cues),
            taken: Cell::new(0),
            allowed: Cell::new(0),
            names,
            guessing,
            memory: memory.clone(),
            by: None,
            facts: Vec::new(),
        };
        prepare(&mut blank);
        let mut fits = patterns.iter().copied().flatten().filter_map(|it| blank.clone().read(*it));
        // Sure readings all score alike.
        if guessing { fits.min_by_key(|it| Reverse(it.score())) } else { fits.next() }
    }

    fn read(self, pattern: Reader) -> Option<Clause<'a>> {
        let mut clause = self;
        pattern(&mut clause)?;
        clause.by = None;
        for players in clause.all(Cue::Players) {
            let counts = [Tag::Players, Tag::Least].into_iter().flat_map(|it| players.numbers(it));
            let range = players.has(Tag::Least);
            clause.say(if range {
                Fact::Detail(Detail::Always)
            } else {
                Fact::Players(counts.min()?)
            });
        }
        clause.allow(&[Cue::Game, Cue::Label, Cue::You]);
        (clause.guessing || clause.spare().next().is_none()).then_some(clause)
    }

    /// The places of the cues that are not accounted for.
    pub fn spare(&self) -> impl Iterator<Item = usize> + use<> {
        let used = self.taken.get() | self.allowed.get();
        (0..self.cues.len()).filter(move |at| used >> at & 1 == 0)
    }

    /// Fewer clauses are better. In a guess, a spare "not" may mean the opposite of what was read.
    pub fn score(&self) -> i32 {
        let cost = |at: usize| match self.cues[at].tag() {
            Tag::Cue(Cue::Not | Cue::Nobody) => 4,
            Tag::Cue(Cue::Wins | Cue::Loses | Cue::Opponent) => 3,
            _ => 1,
        };
        let spare: i32 = self.spare().map(cost).sum();
        let (taken, allowed) =
            (self.taken.get().count_ones(), (self.allowed.get() & !self.taken.get()).count_ones());
        if self.guessing { 6 * taken as i32 + 2 * allowed as i32 - spare - 3 } else { -1 }
    }

    pub fn setting(&self) -> Setting {
        self.names.setting
    }

    /// The cues of a kind, whether they were taken or not.
    pub fn each(&self, cue: Cue) -> impl DoubleEndedIterator<Item = Marked<'a>> + use<'a> {
        let cues = if self.kinds.has(cue) { self.cues } else { &[] };
        cues.iter().copied().filter(move |it| matches!(it.tag(), Tag::Cue(own) if own == cue))
    }

    /// The cues of these kinds in order, whether they were taken or not.
    pub fn among(&self, cues: &[Cue]) -> Vec<Marked<'a>> {
        let bits = self.bits(cues);
        let own = if bits == 0 { &[] } else { self.cues };
        own.iter().enumerate().filter(|it| bits >> it.0 & 1 == 1).map(|it| *it.1).collect()
    }

    /// Takes this very cue.
    pub fn claim(&self, cue: Marked) {
        let at = self.cues.iter().position(|it| std::ptr::eq(it.mark, cue.mark));
        self.taken.set(self.taken.get() | at.map_or(0, |at| 1 << at));
    }

    /// Whether there is one of these, which it leaves where it is.
    pub fn sees(&self, cues: &[Cue]) -> bool {
        self.bits(cues) != 0
    }

    #[inline]
    fn bits(&self, cues: &[Cue]) -> u128 {
        if !cues.iter().any(|&cue| self.kinds.has(cue)) {
            return 0;
        }
        let fits = |it: &Marked| matches!(it.tag(), Tag::Cue(cue) if cues.contains(&cue));
        self.cues.iter().enumerate().filter(|it| fits(it.1)).fold(0, |bits, it| bits | 1 << it.0)
    }

    /// Takes every cue of these kinds, and says whether there was one.
    pub fn any(&self, cues: &[Cue]) -> bool {
        let bits = self.bits(cues);
        self.taken.set(self.taken.get() | bits);
        bits != 0
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.any(&[cue])
    }

    pub fn need(&self, cues: &[Cue]) -> Option<()> {
        self.any(cues).then_some(())
    }

    pub fn all(&self, cue: Cue) -> Vec<Marked<'a>> {
        self.has(cue);
        self.each(cue).collect()
    }

    /// Takes the first cue of a kind that is still spare.
    pub fn take(&self, cue: Cue) -> Option<Marked<'a>> {
        let spare = self.bits(&[cue]) & !self.taken.get();
        let at = Some(spare.trailing_zeros() as usize).filter(|_| spare != 0)?;
        self.taken.set(self.taken.get() | 1 << at);
        Some(self.cues[at])
    }

    /// Lets through cues that add nothing here.
    pub fn allow(&self, cues: &[Cue]) {
        self.allowed.set(self.allowed.get() | self.bits(cues));
    }

    /// Stops a reading where the wording is unsure. A guess goes on.
    pub fn insist(&self, sure: bool) -> Option<()> {
        (sure || self.guessing).then_some(())
    }

    /// The last cue of these kinds that starts before another.
    pub fn before(&self, other: Marked, cues: &[Cue]) -> Option<Marked<'a>> {
        let fits = |it: &&Marked| matches!(it.tag(), Tag::Cue(cue) if cues.contains(&cue));
        let mut earlier =
            self.cues.iter().filter(|it| it.mark.words.start < other.mark.words.start);
        earlier.rfind(fits).copied()
    }

    pub fn seat(&self, marked: Marked) -> Option<Party> {
        let tokens = &marked.words.tokens[marked.mark.words.clone()];
        match tokens.iter().find(|it| it.word == SIDE) {
            Some(side) => Some(Party::Named(self.names.sides[side.value as usize].clone())),
            None => marked.seat(),
        }
    }

    /// Takes the players that it names, once each.
    pub fn seats(&mut self) -> Vec<Party> {
        let mut seats = Vec::new();
        for marked in self.all(Cue::Seat) {
            seats.extend(self.seat(marked).filter(|seat| !seats.contains(seat)));
        }
        for seat in &seats {
            if let Party::Named(name) = seat {
                self.say(Fact::Named(name.clone()));
            }
        }
        seats
    }

    pub fn say(&mut self, fact: Fact) {
        let end = self.cues.iter().map(|it| it.range().end).max().unwrap_or_default();
        self.say_at(self.cues.first().map_or(0, |it| it.range().start)..end, fact);
    }

    pub fn say_at(&mut self, range: std::ops::Range<usize>, fact: Fact) {
        self.memory.follow(&fact);
        self.facts.push(Said { fact, force: Force::Sets, by: self.by.clone(), range, sentence: 0 });
    }

    pub fn detail(&mut self, detail: Detail) {
        self.say(Fact::Detail(detail));
    }

    /// Takes "take turns", and lets through whatever else says whose turn it is.
    pub fn on_a_turn(&mut self) -> bool {
        let alternates = self.has(Cue::Alternate);
        if alternates {
            let by = self.by.take();
            self.detail(Detail::Alternate);
            self.by = by;
        }
        self.allow(&[Cue::You, Cue::They, Cue::Turn, Cue::May, Cue::Must]);
        if alternates {
            self.allow(&[Cue::Whoever, Cue::Every]);
        }
        alternates || self.sees(&[Cue::Turn, Cue::May, Cue::Must])
    }
}
