//! Notes to offer for whatever stops a game. Nothing here decides: a person chooses.
//!
//! Each unread sentence is guessed at, and its guesses are put in plain words. The file is then
//! read with the best guesses as notes, and they are mended until they make one game.

pub(super) mod completions;
mod fillers;
mod keywords;
mod parts;
mod slot;
mod wording;

use std::ops::Range;

use self::fillers::fillers;
use self::slot::Slot;
use self::wording::slots;
use super::clauses::Phrased;
use super::clauses::names::{Names, Setting};
use super::interpret::facts::{Fact, Said};
use super::obstacle::{Obstacle, ObstacleKind, respelt};
use super::parse::prose;
use super::text::notes::{self, NOT_A_RULE};
use super::text::tokens;
use super::understand::understand;
use super::{Reading, read_with, unsupported};
use crate::english::capitalised;
use crate::file::text::one_line;
use crate::file::{GameFile, Splice};
use crate::rules::obstacle::{About, Gap};
use crate::rules::parse::passage::Coining;
use crate::rules::parse::prose::Prose;

const MOST_READINGS: usize = 3;
/// So many sentences get readings. Any after them can only be set aside.
const MOST_GUESSED: usize = 100;
/// The guesses are tried together at most so often.
const MOST_TRIALS: usize = 12;
/// A file of more bytes than this gets no readings.
const LONGEST_TRIED: usize = 256 << 10;

/// Something that stops the game, and what could be written to settle it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clarification {
    /// Why it is asked.
    pub kind: ObstacleKind,
    /// The sentence that it is about, or for a missing rule the heading of the steps.
    pub about: Range<usize>,
    /// Where an offer goes. It is empty, unless an earlier note is to be replaced.
    pub place: Range<usize>,
    /// Whole notes, best first. For a missing rule they are sentences to add.
    pub offers: Vec<String>,
    /// Whether the sentence has the words of a rule, so that setting it aside may lose one.
    pub looks_like_a_rule: bool,
    gap: Option<Gap>,
    /// The sentence with its marks and its note, unless it is a title.
    replaceable: Option<Range<usize>>,
}

impl Obstacle {
    /// The one among these that would settle it.
    pub fn clarification<'a>(&self, all: &'a [Clarification]) -> Option<&'a Clarification> {
        let at = self.labels[0].0.start;
        let here = |it: &&Clarification| match self.gap {
            Some(_) => it.gap == self.gap,
            None => it.gap.is_none() && (it.about.start..it.place.end).contains(&at),
        };
        all.iter().find(here).filter(|_| self.kind != ObstacleKind::Unsupported)
    }
}

impl Clarification {
    /// The edit that writes an offer, or any other note, in its place.
    pub fn answer(&self, offer: &str) -> Splice {
        let space = if self.place.is_empty() { " " } else { "" };
        Splice::replace(self.place.clone(), format!("{space}{offer}"))
    }

    /// The edit that writes other words instead of the sentence. A title stays, and gets a note.
    pub fn replacement(&self, sentences: &str) -> Splice {
        match &self.replaceable {
            Some(range) => Splice::replace(range.clone(), sentences),
            None => self.answer(&self.offer_of(sentences)),
        }
    }

    /// A typed wording, as an offer would be written.
    pub fn offer_of(&self, typed: &str) -> String {
        let mut words =
            one_line(&notes::meant(typed).unwrap_or(typed).replace('[', "(").replace(']', ")"));
        if !words.ends_with(['.', '!', '?']) {
            words.push('.');
        }
        let words = capitalised(&words);
        if self.kind == ObstacleKind::Missing { words } else { notes::means(&words) }
    }

    /// What an offer would mean in its place, or why it would not be understood.
    pub fn try_offer(&self, file: &GameFile, offer: &str) -> Result<String, String> {
        let splice = self.answer(offer);
        let place = splice.range.start..splice.range.start + splice.text.len();
        let tried = file.apply(&[splice]).map_err(|error| error.to_string())?;
        let reading = read_with(&tried, Default::default());
        let own = reading
            .passages
            .iter()
            .enumerate()
            .filter(|it| place.contains(&it.1.passage.words.range.start));
        let mut meanings = Vec::new();
        for (at, taken) in own {
            if let Some(doubt) = &taken.doubt {
                let words = one_line(&tried.text()[doubt.range.clone()]);
                return Err(match doubt.why.as_str() {
                    "" => format!("bgb knows these words, but not together: \"{words}\""),
                    why => format!("at \"{words}\", {why}"),
                });
            }
            meanings.extend(
                reading.said.iter().filter(|it| it.sentence == at).filter_map(Said::meaning),
            );
        }
        meanings.dedup();
        Ok(if meanings.is_empty() { "it adds no rule".into() } else { meanings.join("; ") })
    }
}

/// A sentence that is asked about.
struct Asked {
    clarification: Clarification,
    /// What it seems to say by itself.
    own: Vec<Slot>,
    /// The same, mended to go with the rest of the game.
    fitted: Vec<Slot>,
    /// The whole sentence, with a misspelt word put right.
    respelt: Option<String>,
}

/// One for each unread sentence. With none of those, one for each conflict and missing rule.
pub fn clarifications(file: &GameFile, reading: &Reading) -> Vec<Clarification> {
    if reading.rules().is_some() {
        return Vec::new();
    }
    let names = reading.names.clone().unwrap_or_else(|| Names::of(&Prose::of_steps(file)));
    let (mut asked, all) = guesses(file, reading, &names);
    if file.text().len() <= LONGEST_TRIED && !asked.is_empty() {
        fit_together(file, reading, &names, &mut asked, &all);
    }
    let missing = reading.obstacles().iter().filter_map(|obstacle| {
        let end = prose::steps(file).next_back()?.range.end;
        let offers = fillers(obstacle.gap?, &names, &all);
        let about = obstacle.labels[0].0.clone();
        Some(Clarification {
            kind: ObstacleKind::Missing,
            about,
            place: end..end,
            offers,
            looks_like_a_rule: true,
            gap: obstacle.gap,
            replaceable: None,
        })
    });
    let missing: Vec<_> = missing.collect();
    asked.into_iter().map(|it| it.offered(file, reading)).chain(missing).collect()
}

/// The sentences to ask about, and all facts: those that are sure, and then the guessed.
fn guesses(file: &GameFile, reading: &Reading, names: &Names) -> (Vec<Asked>, Vec<Said>) {
    let text = file.text();
    let conflicts = reading.obstacles().iter().filter(|it| it.kind == ObstacleKind::Conflict);
    let in_conflict: Vec<_> = conflicts.flat_map(|it| &it.labels).map(|it| it.0.start).collect();
    let (mut asked, mut guessed) = (Vec::<Asked>::new(), Vec::new());
    let mut memory = None;
    for group in reading.passages.chunk_by(|_, next| next.passage.in_note) {
        let (first, passage) = (&group[0], &group[0].passage);
        let place =
            passage.note.as_ref().map_or(passage.note_at..passage.note_at, |it| it.range.clone());
        let unread = group.iter().any(|it| it.doubt.is_some());
        let conflicts = in_conflict.iter().any(|at| (passage.whole.start..place.end).contains(at));
        if !(unread || conflicts) || asked.last().is_some_and(|it| it.clarification.place == place)
        {
            memory = memory.filter(|_| passage.label && !names.setting.has_parts());
            continue;
        }
        let words = tokens::sentences(text, passage.whole.clone()).into_iter().next();
        let words = words.filter(|_| asked.len() < MOST_GUESSED && text.len() <= LONGEST_TRIED);
        let lacks = words.as_ref().is_some_and(|it| !unsupported::find(it).is_empty());
        let phrased = words.as_ref().map(|it| Phrased::new(text, it, names));
        let guess = phrased
            .as_ref()
            .map(|it| it.guess(text, names, memory.as_ref().unwrap_or(&first.memory)));
        let (after, mut facts) = guess.map(|it| (it.memory(), it.facts)).unzip();
        if let Some((facts, words)) = facts.as_mut().zip(words.as_ref()) {
            let step = prose::steps(file).find(|it| it.range.contains(&words.range.start));
            let title = step.and_then(|it| it.title.as_ref()).map_or("", |it| it.as_str());
            keywords::add(text, title, words, names, facts);
        }
        memory = after;
        let kind = match (unread, lacks) {
            (false, _) => ObstacleKind::Conflict,
            (_, true) => ObstacleKind::Unsupported,
            _ => ObstacleKind::Unread,
        };
        let looks_like_a_rule =
            lacks || conflicts || phrased.is_some_and(|it| it.looks_like_a_rule());
        let limit = words
            .as_ref()
            .filter(|_| names.setting == Setting::Bites)
            .and_then(|it| keywords::bite_limit(text, it));
        let respelt = words.filter(|_| unread).and_then(|it| respelt(text, &it, passage.rule));
        let respelt = respelt.map(|(at, meant)| {
            one_line(
                &[&text[passage.whole.start..at.start], &meant, &text[at.end..passage.whole.end]]
                    .concat(),
            )
        });
        let about = passage.whole.clone();
        let opened = text[..about.start].trim_end_matches(['*', '_', '(', '"', '“', '`', '@']);
        let start = if opened.ends_with(char::is_whitespace) { opened.len() } else { about.start };
        let replaceable = (!passage.is_title()).then_some(start..place.end);
        let clarification = Clarification {
            kind,
            about,
            place,
            offers: Vec::new(),
            looks_like_a_rule,
            gap: None,
            replaceable,
        };
        asked.push(Asked {
            clarification,
            own: Vec::from_iter(limit),
            fitted: Vec::new(),
            respelt,
        });
        guessed.push(facts.unwrap_or_default());
    }
    let all: Vec<_> = reading.said.iter().chain(guessed.iter().flatten()).cloned().collect();
    let is_poisoned = reading.said.iter().any(|it| matches!(it.fact, Fact::PoisonAt(_)));
    for (asked, facts) in asked.iter_mut().zip(&guessed) {
        // What else a limit's sentence seems to say of a move is most often only its subject.
        let limit = std::mem::replace(&mut asked.own, slots(facts, &all, names));
        if !limit.is_empty()
            && !asked.own.iter().any(|it| {
                matches!(it.about, About::Size | About::Ending)
                    || it.about == About::Poison && !is_poisoned
            })
        {
            asked.own.retain(|_| facts.iter().any(|it| matches!(it.fact, Fact::Sweep(_))));
            asked.own.extend(limit);
        }
        asked.fitted = match &asked.respelt {
            Some(sentence) => vec![Slot::new([sentence.clone()])],
            None => asked.own.clone(),
        };
    }
    (asked, all)
}

fn note(slots: &[Slot]) -> Option<String> {
    let mut sentences: Vec<&str> = Vec::new();
    for wording in slots.iter().filter_map(|it| it.wordings.first()) {
        sentences.extend((!sentences.contains(&wording.as_str())).then_some(wording.as_str()));
    }
    (!sentences.is_empty()).then(|| notes::means(&sentences.join(" ")))
}

/// Reads the file with the best guesses, and mends whatever still stops the game.
fn fit_together(
    file: &GameFile,
    reading: &Reading,
    names: &Names,
    asked: &mut [Asked],
    all: &[Said],
) {
    let mut filled = Vec::new();
    for _ in 0..MOST_TRIALS {
        let answer =
            |it: &Asked| it.clarification.answer(&note(&it.fitted).unwrap_or(NOT_A_RULE.into()));
        let splices: Vec<_> = asked.iter().map(answer).collect();
        let Ok(tried) = file.apply(&splices) else { return };
        let mut shift = 0;
        let notes: Vec<_> = (splices.iter())
            .map(|it| {
                let start = it.range.start.wrapping_add(shift);
                shift = shift.wrapping_add(it.text.len()).wrapping_sub(it.range.len());
                start..start + it.text.len()
            })
            .collect();
        // The sentence and the slot in whose wording an obstacle lies.
        let blamed = |obstacle: &Obstacle| {
            obstacle.labels.iter().find_map(|(at, _)| {
                let index = notes.iter().position(|it| it.contains(&at.start))?;
                let written = &tried.text()[notes[index].clone()];
                let starts = |slot: &Slot| written.find(slot.wordings.first()?.as_str());
                let before = |slot: &Slot| {
                    starts(slot).is_some_and(|it| notes[index].start + it <= at.start)
                };
                Some((index, asked[index].fitted.iter().rposition(before)?))
            })
        };
        let outcome = read_with(&tried, reading.options);
        let mut faults: Vec<_> = outcome.obstacles().iter().filter_map(blamed).collect();
        faults.dedup();
        // One wrong guess can be at odds with many right ones, so conflicts are mended singly.
        if outcome.obstacles().first().is_some_and(|it| it.kind == ObstacleKind::Conflict) {
            faults.truncate(1);
        }
        let mut mended = !faults.is_empty();
        for (index, slot) in faults {
            let wordings = &mut asked[index].fitted[slot].wordings;
            wordings.drain(..wordings.len().min(1));
        }
        for gap in outcome.obstacles().iter().filter_map(|it| it.gap) {
            // A rule that no sentence gives goes with the one that comes closest.
            let rank = |it: &Asked| {
                let about = it.own.iter().any(|slot| slot.about == gap.about);
                (about, it.own.iter().any(|slot| slot.binds), it.clarification.looks_like_a_rule)
            };
            let host = asked.iter_mut().rev().max_by_key(|it| rank(it));
            if let Some(host) = host
                .filter(|_| names.evident && !names.setting.has_parts() && !filled.contains(&gap))
            {
                host.fitted.push(Slot { about: gap.about, ..Slot::new(fillers(gap, names, all)) });
                filled.push(gap);
                mended = true;
            }
        }
        if !mended {
            return;
        }
    }
}

impl Asked {
    fn offered(mut self, file: &GameFile, reading: &Reading) -> Clarification {
        self.fitted.retain(|slot| !slot.wordings.is_empty());
        let varied =
            (1..MOST_READINGS).flat_map(|nth| (0..self.fitted.len()).map(move |at| (nth, at)));
        let varied = varied.filter_map(|(nth, at)| {
            let mut slots = self.fitted.clone();
            slots[at].wordings = vec![slots[at].wordings.get(nth)?.clone()];
            note(&slots)
        });
        // In a conflict, what the sentence says now is no answer.
        let own = note(&self.own).filter(|_| self.clarification.kind != ObstacleKind::Conflict);
        // Where a sentence was cut into several guesses, one of them is often too many.
        let fewer =
            (0..self.own.len()).rev().filter(|_| reading.names.is_some() && self.own.len() > 1);
        let mut fewer =
            fewer.filter_map(|at| note(&[&self.own[..at], &self.own[at + 1..]].concat()));
        let mut offers: Vec<String> = Vec::new();
        for offer in
            note(&self.fitted).into_iter().chain(own).chain(fewer.next()).chain(varied).chain(fewer)
        {
            if offers.len() < MOST_READINGS
                && !offers.contains(&offer)
                && is_read(file, reading, &self.clarification, &offer)
            {
                offers.push(offer);
            }
        }
        let binds = self.fitted.iter().chain(&self.own).any(|slot| slot.binds);
        self.clarification.looks_like_a_rule |= binds;
        offers.insert(
            if self.clarification.looks_like_a_rule { offers.len() } else { 0 },
            NOT_A_RULE.into(),
        );
        Clarification { offers, ..self.clarification }
    }
}

/// Whether every sentence of a note is understood where it would stand.
fn is_read(file: &GameFile, reading: &Reading, clarification: &Clarification, offer: &str) -> bool {
    let splice = clarification.answer(offer);
    let note = splice.range.start..splice.range.start + splice.text.len();
    let Ok(tried) = file.apply(&[splice]) else { return false };
    let note = Prose::within(&tried, note, usize::MAX, Coining::Tried);
    let understood = understand(&note, &Prose::of_steps(&tried), reading.names.as_ref(), false);
    understood.passages.iter().all(|it| it.doubt.is_none())
}
