//! Reads a file's rules from end to end.

use std::cell::LazyCell;
use std::ops::Range;

use super::assemble::{self, Draft, Surroundings};
use super::clauses::Phrased;
use super::clauses::names::{Names, Setting};
use super::grammar::tags::{Detail, Tag};
use super::interpret::Doubt;
use super::interpret::facts::{Fact, Force, Gloss, Said, UNSAID_REACH};
use super::obstacle::ObstacleKind;
use super::obstacle::{MAX_EXPLAINED, Obstacle};
use super::parse::passage::Passage;
use super::parse::prose::{self, Prose};
use super::surroundings::PlayersRow;
use super::understand::{Interpretation, Understood, understand};
use super::{foreign, surroundings, unsupported};
use crate::file::GameFile;
use crate::game::provision::{Event, Rule, Tally};
use crate::game::{Part, Rules, Size};

/// What a sentence was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// It sets a rule, or restates one.
    Rule,
    /// A tip, a question, an example, story, or what a note sets aside.
    Advice,
    /// It was not understood.
    Unread,
}

/// A sentence of the rules, or a title that is more than a label.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sentence {
    /// Where it is in the file's text.
    pub range: Range<usize>,
    /// What it was taken for.
    pub role: Role,
    /// The note that is read in its place, from bracket to bracket.
    pub note: Option<Range<usize>>,
    /// Its facts among those of the reading.
    facts: Range<usize>,
}

/// Ways to read rules that cannot be played as they stand.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The size of the board, if the steps give none.
    pub size: Option<Size>,
    /// Whether to go on without the sentences that were not understood.
    pub skip_unread: bool,
    /// Whether to stop at the first sure obstacle, which is quicker.
    pub(crate) brief: bool,
}

/// What the sentences of a file were taken to mean.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(super) draft: Option<Draft>,
    pub(super) said: Vec<Said>,
    pub(super) passages: Vec<Interpretation>,
    pub(super) options: Options,
    /// The card's words, if it was read as a game of pieces or of throws.
    pub(super) names: Option<Names>,
    sentences: Vec<Sentence>,
    obstacles: Vec<Obstacle>,
}

impl Reading {
    /// The game, unless something stands in its way.
    pub fn rules(&self) -> Option<&Rules> {
        self.draft.as_ref().map(|draft| &draft.rules)
    }

    /// What stands in the way, in the order of the file. Only the first 20 of a kind are given.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// Every sentence, in order.
    pub fn sentences(&self) -> &[Sentence] {
        &self.sentences
    }

    /// What one of its sentences says, fact by fact.
    pub fn meaning(&self, sentence: &Sentence) -> Vec<String> {
        let facts = self.said.get(sentence.facts.clone()).unwrap_or_default();
        let swept = facts.iter().any(|said| matches!(said.fact, Fact::Sweep(_) | Fact::Strike(_)));
        let mut meanings = Vec::new();
        for said in facts.iter().filter(|said| !(swept && matches!(said.fact, Fact::Verb(_)))) {
            meanings.extend(said.meaning().filter(|meaning| !meanings.contains(meaning)));
        }
        meanings
    }

    /// Each choice that the wording left open, as it was settled.
    pub fn choices(&self) -> Vec<String> {
        let choices = |draft: &Draft| draft.choices(&self.said, self.names.is_some());
        self.draft.as_ref().map(choices).unwrap_or_default()
    }

    /// The sentence that gave a part of the rules.
    pub fn source(&self, part: Part) -> Option<Range<usize>> {
        self.draft.as_ref()?.source(part)
    }

    /// The card's names for the first and the second player, if it has both.
    pub fn seats(&self) -> Option<[String; 2]> {
        let seats = &self.draft.as_ref()?.seats;
        Some([seats[0].clone()?, seats[1].clone()?])
    }

    /// The card's name for each seat in order, if it has one for each.
    pub fn seat_names(&self) -> Option<Vec<String>> {
        self.draft.as_ref()?.seats.iter().cloned().collect()
    }

    fn unread(&self) -> impl Iterator<Item = &Interpretation> {
        self.passages.iter().filter(|it| it.doubt.is_some())
    }

    /// Whether any sentence, read or guessed at, has a rule that no game of the move table has.
    fn shows_parts(&self, text: &str, players: u32) -> bool {
        let Some(names) = &self.names else { return false };
        let guess = |it: &Interpretation| {
            Phrased::new(text, &it.passage.words, names).guess(text, names, &it.memory).facts
        };
        let guessed = self.unread().take(MAX_EXPLAINED).flat_map(guess);
        self.said.iter().cloned().chain(guessed).any(|said| match said.fact {
            Fact::Provides(Rule::Step(step)) => step.reach != UNSAID_REACH,
            Fact::Provides(Rule::Place) => players != 2,
            Fact::Provides(
                Rule::Blocked(_)
                | Rule::Start(_)
                | Rule::Within(..)
                | Rule::Opening(..)
                | Rule::AgainOnCapture
                | Rule::Mill(0)
                | Rule::MustCapture,
            ) => false,
            Fact::Provides(Rule::End(
                Event::Line { .. }
                | Event::Stuck
                | Event::Full
                | Event::AllStuck
                | Event::Captured(_)
                | Event::Left(_),
                _,
            )) => false,
            Fact::Provides(Rule::Most(tally, _)) => tally != Tally::Points && self.said.len() > 1,
            Fact::Provides(_) | Fact::Gloss(Gloss::Line(_) | Gloss::Nested(_)) => true,
            _ => false,
        })
    }
}

/// Reads the steps of a card, or the gameplay text of a saved design.
pub fn read(file: &GameFile) -> Reading {
    read_with(file, Options::default())
}

/// Reads rules that may lack a size, or hold sentences that are not understood.
pub fn read_with(file: &GameFile, options: Options) -> Reading {
    let steps = Prose::of_steps(file);
    if let Some((passage, word)) = options.brief.then(|| foreign::unread(&steps)).flatten() {
        let obstacle = unsupported::at_a_glance(&steps, &passage.words).unwrap_or_else(|| {
            Obstacle::unread(file.text(), passage, &Doubt::unknown(word), false)
        });
        let (draft, said, passages, names, sentences) = Default::default();
        return Reading {
            draft,
            said,
            passages,
            options,
            names,
            sentences,
            obstacles: vec![obstacle],
        };
    }
    let row = PlayersRow::new(file);
    let table = read_as(&steps, options, &row, None);
    if table.draft.is_some() && table.unread().next().is_none() || table.passages.is_empty() {
        return table;
    }
    let counts = row.headcounts();
    let names = Names::of_parts(&steps, counts.last().map_or(2, |&it| it as usize));
    let parts = read_as(&steps, options, &row, Some(names));
    let fewest = counts.first().copied().unwrap_or(2);
    let first_unread =
        |it: &Reading| it.unread().next().map_or(usize::MAX, |it| it.passage.words.range.start);
    let is_better = match options.brief {
        // A card at odds with itself stays so, unless it has rules that only this reading knows.
        _ if parts.draft.is_some() && parts.unread().next().is_none() => {
            table.obstacles.iter().all(|it| it.kind != ObstacleKind::Conflict)
                || parts.shows_parts(file.text(), fewest)
        }
        true => first_unread(&parts) > first_unread(&table),
        // Heaps, bars and boxes have words of their own, which count for more.
        false => {
            let (ours, theirs) = (table.unread().count(), parts.unread().count());
            let is_plainly_other = ours == 0 && theirs > 0
                || Names::of(&steps).setting != Setting::Marks && ours <= theirs;
            !is_plainly_other && parts.shows_parts(file.text(), fewest)
        }
    };
    if is_better { parts } else { table }
}

fn read_as(steps: &Prose, options: Options, row: &PlayersRow, names: Option<Names>) -> Reading {
    let (file, brief) = (steps.file, options.brief && !options.skip_unread);
    let Understood { passages, said } = understand(steps, steps, names.as_ref(), brief);
    let mut obstacles = Vec::new();
    if !options.skip_unread {
        let (unsupported, others) = unsupported::sort(steps, &passages);
        obstacles.extend(unsupported);
        let explain = |it: &&Interpretation| {
            Some(Obstacle::unread(file.text(), &it.passage, it.doubt.as_ref()?, !brief))
        };
        obstacles.extend(others.iter().take(MAX_EXPLAINED).filter_map(explain));
    }
    let players =
        row.players(steps, &said).map_err(|obstacle| obstacles.push(*obstacle)).unwrap_or(2);
    let heading = prose::heading(file);
    if passages.is_empty() {
        obstacles.push(surroundings::no_rules(file, heading.clone()));
    }
    let mut draft = None;
    if obstacles.is_empty() {
        let places: Vec<_> = passages.iter().map(|it| it.passage.words.range.clone()).collect();
        let sized = said.iter().any(|it| matches!(it.fact, Fact::Columns(_)))
            && said.iter().any(|it| matches!(it.fact, Fact::Rows(_)));
        let fallback = if sized {
            None
        } else {
            options.size.map(|size| (size, None)).or_else(|| surroundings::equipment_size(file))
        };
        let kit = names.as_ref().map(|it| (it, LazyCell::new(|| surroundings::kit(steps, it))));
        let parts = kit.as_ref().map(|(names, kit)| (*names, kit as _));
        match assemble::assemble(
            &said,
            &Surroundings { size: fallback, players, parts },
            &places,
            &heading,
        ) {
            Ok(assembled) => draft = Some(assembled),
            Err(found) => obstacles = found,
        }
    }

    let sentences = sentences(&passages, &said);
    Reading { draft, said, passages, options, names, sentences, obstacles }
}

/// A sentence with a note stands for all the passages in the note.
fn sentences(passages: &[Interpretation], said: &[Said]) -> Vec<Sentence> {
    let series = said.iter().any(|it| it.fact == Fact::Detail(Detail::Match));
    let facts = |passages: Range<usize>| {
        said.partition_point(|it| it.sentence < passages.start)
            ..said.partition_point(|it| it.sentence < passages.end)
    };
    let mut at = 0;
    let sentence = |group: &[Interpretation]| {
        let (own, first) = (&group[0].passage, at);
        at += group.len();
        let roles = (first..).zip(group).filter(|it| it.1.passage.note.is_none());
        let roles: Vec<_> = (roles.map(|(at, it)| match it.doubt {
            Some(_) => Role::Unread,
            None => role(&it.passage, &said[facts(at..at + 1)], series),
        }))
        .collect();
        let role = [Role::Unread, Role::Rule].into_iter().find(|role| roles.contains(role));
        let note = own.note.as_ref().map(|note| note.range.clone());
        let (range, role) = (own.words.range.clone(), role.unwrap_or(Role::Advice));
        (!own.label).then(|| Sentence { range, role, note, facts: facts(first..at) })
    };
    passages.chunk_by(|_, next| next.passage.in_note).filter_map(sentence).collect()
}

fn role(passage: &Passage, facts: &[Said], series: bool) -> Role {
    let advises = |said: &Said| match said.fact {
        Fact::Games(_) | Fact::Starter(_) => !series,
        Fact::Shows(..) | Fact::Bites(..) => true,
        Fact::Detail(
            Detail::MentionsTaking | Detail::MentionsDiagonals | Detail::MentionsCapture,
        ) => true,
        Fact::Detail(Detail::MentionsSwap | Detail::MentionsAgain | Detail::MentionsScore) => true,
        _ => said.force != Force::Sets,
    };
    let counsel = passage.has(Tag::Counsel);
    let advice = if facts.is_empty() { counsel } else { facts.iter().all(advises) };
    if advice { Role::Advice } else { Role::Rule }
}
