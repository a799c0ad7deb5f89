//! Takes the passages of a game of pieces or of throws: as clauses, or else as advice.

use super::{Interpretation, Understood, guarded};
use crate::game::provision::Rule;
use crate::rules::clauses::names::Names;
use crate::rules::clauses::{Memory, Phrased, parts};
use crate::rules::grammar;
use crate::rules::grammar::cues::Cue;
use crate::rules::grammar::tags::{Detail, Tag};
use crate::rules::interpret::facts::{Fact, Force, Gloss, Said};
use crate::rules::interpret::{Context, Doubt};
use crate::rules::parse::parser::Parser;
use crate::rules::parse::passage::Passage;
use crate::rules::parse::prose::Prose;
use crate::rules::text::tokens::Stop;

/// The facts of a passage, and what the next may refer back to.
type Read = (Vec<Said>, Memory);

struct Reader<'a> {
    text: &'a str,
    names: &'a Names,
    brief: bool,
    all: Understood,
    memory: Memory,
    /// Under a title such as "Variation", a rule may be meant for some other game.
    apart: bool,
}

pub fn understand(prose: &Prose, names: &Names, brief: bool) -> Understood {
    let (all, memory) = Default::default();
    let mut reader = Reader { text: prose.file.text(), names, brief, all, memory, apart: false };
    let mut at = 0;
    while at < prose.len() && !reader.has_stopped() {
        at += reader.advance(prose, at);
    }
    reader.all
}

impl Reader<'_> {
    fn has_stopped(&self) -> bool {
        self.brief && self.all.passages.last().is_some_and(|it| it.doubt.is_some())
    }

    /// Takes the next passage, or a title and its sentence, and says how many that was.
    fn advance(&mut self, prose: &Prose, at: usize) -> usize {
        let Some(written) = prose.unmatched(at) else {
            let own = prose.alone(at);
            // Whether a label is the start of a sentence is left until that sentence is not read.
            let joined = (!own[0].label).then(|| prose.joined(at)).flatten();
            joined.map_or(own, std::slice::from_ref).iter().for_each(|it| self.take(it, None));
            return 1 + usize::from(joined.is_some());
        };
        // Most sentences are read as they stand, without the grammar of whole sentences.
        let mut taken = self.start(written);
        let doubt = match self.as_clauses(&mut taken) {
            Ok(read) => {
                self.finish(taken, read);
                return 1;
            }
            Err(doubt) => doubt,
        };
        let joined = at.checked_sub(1).and_then(|title| prose.joined(title));
        match (joined, prose.alone(at)) {
            (Some(joined), _) => {
                self.memory = self.all.passages.pop().map(|title| title.memory).unwrap_or_default();
                self.take(joined, None);
            }
            (_, [same]) if same.words.tokens.len() == written.words.tokens.len() => {
                self.take(same, Some(doubt));
            }
            (_, parts) => parts.iter().for_each(|part| self.take(part, None)),
        }
        1
    }

    fn start(&mut self, passage: &Passage) -> Interpretation {
        if passage.first {
            self.memory.parts = self.memory.parts.afresh();
            self.apart = passage.has(Tag::Variation);
        }
        let force = if self.apart && !passage.in_note { Force::Echoes } else { Force::Sets };
        let mut memory = self.memory.clone();
        // A note stands by itself, whatever its step's title says.
        memory.parts.titled.take_if(|_| passage.in_note);
        Interpretation { passage: passage.clone(), doubt: None, memory, force }
    }

    fn finish(&mut self, taken: Interpretation, (facts, mut memory): Read) {
        let titled = self.memory.parts.titled.take_if(|_| taken.passage.in_note);
        memory.parts.titled = memory.parts.titled.or(titled);
        self.memory = memory;
        self.all.said.extend(facts);
        self.all.passages.push(taken);
    }

    /// Takes a matched passage. `tried` is what came of reading the same words as clauses.
    fn take(&mut self, passage: &Passage, tried: Option<Doubt>) {
        if self.has_stopped() {
            return;
        }
        let mut taken = self.start(passage);
        let read = match tried {
            _ if passage.note.is_some() => (
                Vec::new(),
                Memory { parts: taken.memory.parts.after_note(), ..taken.memory.clone() },
            ),
            _ if passage.is_title() => self.as_title(&mut taken),
            _ => (tried.map_or_else(|| self.as_clauses(&mut taken), Err))
                .unwrap_or_else(|doubt| self.as_advice(&mut taken, passage, doubt)),
        };
        self.finish(taken, read);
    }

    /// A title that is not read is a label, unless it seems to set a rule.
    fn as_title(&self, taken: &mut Interpretation) -> Read {
        let (text, names, mut memory) = (self.text, self.names, taken.memory.clone());
        let phrased = Phrased::new(text, &taken.passage.words, names);
        if let [only] = phrased.cues(text)[..] {
            memory.parts.titled = parts::party(names, only);
            memory.parts.heading = Some(only.tag());
        }
        let denies = |said: &Said| matches!(said.fact, Fact::Gloss(Gloss::NotWays(..)));
        let at = self.all.passages.len();
        let is_label = taken.passage.label;
        let mut read = || taken.read_clauses(text, taken.phrased(text, names)?, names, at);
        match (!is_label).then(&mut read) {
            Some(Ok((facts, _))) if !facts.iter().any(denies) => return (facts, memory),
            Some(_)
                if phrased.words.tokens.len() > 3
                    && binds(&phrased.guess(text, names, &memory).facts) =>
            {
                taken.doubt =
                    Some(Doubt { range: phrased.words.range.clone(), why: String::new() });
            }
            _ => taken.passage.label = true,
        }
        (Vec::new(), memory)
    }

    fn as_clauses(&self, taken: &mut Interpretation) -> Result<Read, Doubt> {
        let (phrased, at) = (taken.phrased(self.text, self.names)?, self.all.passages.len());
        let read = taken.read_clauses(self.text, phrased, self.names, at)?;
        let words = &taken.passage.words;
        let races = |said: &Said| match &said.fact {
            Fact::Provides(Rule::End(event, _)) => event.is_personal(),
            _ => false,
        };
        let is_at_end = || Parser::new(&words.tokens, words.stop).matches_at(grammar::ATTHEEND, 0);
        let why = match &read.0 {
            facts if facts.iter().any(races) && is_at_end() => {
                "bgb would judge this at once, and not at the end"
            }
            facts if words.stop == Stop::Question && binds(facts) => "a question sets no rule",
            _ => return Ok(read),
        };
        Err(Doubt { range: words.range.clone(), why: why.into() })
    }

    /// By the grammar of whole sentences, if that finds only advice or a size.
    fn as_advice(&self, taken: &mut Interpretation, passage: &Passage, doubt: Doubt) -> Read {
        let (text, at) = (self.text, self.all.passages.len());
        let facts = passage.marks.as_ref().and_then(|marks| {
            let facts = Context::default().interpret(text, &passage.words, marks, at, taken.force);
            guarded(passage, facts.ok()?, false, at).ok().filter(|it| it.iter().all(is_shared))
        });
        if facts.is_none() && self.brief {
            taken.doubt = Some(doubt);
            return Read::default();
        }
        let phrased = Phrased::new(text, &passage.words, self.names);
        let guess = phrased.guess(text, self.names, &taken.memory);
        // Story may not speak of the pieces, the sides or the board's cells. A tip may.
        let is_tip = || {
            Parser::new(&passage.words.tokens, passage.words.stop).matches_at(grammar::TIPPING, 0)
        };
        let things = [Cue::Piece, Cue::Seat, Cue::Cell, Cue::Area, Cue::Capture].map(Tag::Cue);
        let speaks_of_play = || {
            phrased.looks_like_a_rule() || phrased.marks.iter().any(|it| things.contains(&it.tag))
        };
        let facts = facts.filter(|facts| {
            !facts.is_empty()
                || passage.words.stop == Stop::Question
                || !binds(&guess.facts) && (is_tip() || !speaks_of_play())
        });
        taken.doubt = facts.is_none().then_some(doubt);
        (facts.unwrap_or_default(), guess.memory())
    }
}

fn binds(facts: &[Said]) -> bool {
    facts.iter().any(|it| {
        matches!(it.fact, Fact::Provides(_) | Fact::Gloss(Gloss::NotWays(..) | Gloss::Only(_)))
    })
}

/// Whether it means the same in every kind of game.
fn is_shared(said: &Said) -> bool {
    matches!(
        said.fact,
        Fact::Rows(_)
            | Fact::Columns(_)
            | Fact::MadeOf(_)
            | Fact::Total(..)
            | Fact::Named(_)
            | Fact::Plays(..)
            | Fact::Players(_)
            | Fact::Games(_)
            | Fact::Starter(_)
            | Fact::Missing(_)
            | Fact::Unusable(_)
            | Fact::Detail(
                Detail::Always
                    | Detail::Alternate
                    | Detail::Own
                    | Detail::Square
                    | Detail::TwoPlayers
                    | Detail::Match
                    | Detail::EveryStart
            )
    )
}
