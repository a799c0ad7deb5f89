//! Finds the sentences and titles that hold a file's rules.
//!
//! Matching them against the grammar of whole sentences is slow, and most readings need few of
//! them matched. So each is matched when it is first asked for.

use std::cell::OnceCell;
use std::ops::Range;

use super::parser::Parser;
use super::passage::{self, Coining, Passage};
use crate::file::{GameFile, SectionKind, Step};
use crate::rules::grammar;
use crate::rules::text::notes::{self, Note, Part};
use crate::rules::text::tokens::{self, Words};

/// A title that has lost its bold is still known for one, up to this many words.
const BARE_TITLE_WORDS: usize = 4;
/// Few cards have more.
const USUAL_PASSAGES: usize = 32;

/// The heading over the rules, or else the start of the file.
pub fn heading(file: &GameFile) -> Range<usize> {
    let section = file.section(SectionKind::Steps).or(file.section(SectionKind::Gameplay));
    section.map(|it| &it.heading).or(file.title()).map_or(0..0, |text| text.range.clone())
}

/// The steps of a card, or the paragraphs of a design's gameplay text.
pub fn steps(file: &GameFile) -> impl DoubleEndedIterator<Item = &Step> + Clone {
    file.steps().iter().chain(&file.parts.gameplay_steps)
}

/// The passages of a file's steps, or of some other part of it.
pub struct Prose<'a> {
    pub file: &'a GameFile,
    coining: Coining,
    written: OnceCell<Vec<Written>>,
    equipment: OnceCell<Vec<Words>>,
}

/// A passage as it was written, and what came of matching it.
struct Written {
    passage: Passage,
    /// Whether it is a title with nothing after it in its step.
    is_alone: bool,
    /// Whether it could be a title that has lost its bold.
    may_be_title: bool,
    matched: OnceCell<Vec<Passage>>,
    joined: OnceCell<Option<Passage>>,
}

impl Written {
    fn new(passage: Passage) -> Written {
        let (matched, joined) = Default::default();
        Written { passage, is_alone: false, may_be_title: false, matched, joined }
    }

    fn is_plain_sentence(&self) -> bool {
        let passage = &self.passage;
        !passage.is_title() && passage.note.is_none() && !passage.in_note
    }
}

impl<'a> Prose<'a> {
    pub fn of_steps(file: &'a GameFile) -> Prose<'a> {
        let (written, equipment) = Default::default();
        Prose { file, coining: Coining::Tried, written, equipment }
    }

    /// The first `most` passages in a range of the text.
    pub fn within(file: &'a GameFile, range: Range<usize>, most: usize, coining: Coining) -> Self {
        let mut written = Vec::new();
        add(&mut written, file.text(), notes::split(file.text(), range), grammar::SENTENCE);
        written.truncate(most);
        Prose { coining, written: written.into(), ..Prose::of_steps(file) }
    }

    /// Keeps only what the grammar of whole sentences matches, and not as advice alone. With
    /// `only_limits`, it must also have the words of a limit.
    pub fn only_rules(mut self, only_limits: bool) -> Prose<'a> {
        let is_matched = |at: usize| {
            let words = &self.all()[at].passage.words;
            let is_like = |mut parser: Parser| {
                (!only_limits || parser.finds(grammar::LIMITING))
                    && parser.matches_at(grammar::RULELIKE, 0)
            };
            is_like(Parser::new(&words.tokens, words.stop)) && self.alone(at)[0].marks.is_some()
        };
        let mut kept = Vec::from_iter((0..self.len()).map(is_matched)).into_iter();
        self.written
            .get_mut()
            .into_iter()
            .for_each(|all| all.retain(|_| kept.next() == Some(true)));
        self
    }

    fn all(&self) -> &[Written] {
        self.written.get_or_init(|| {
            let any_bold = steps(self.file).any(|step| step.title.is_some());
            let mut all = Vec::with_capacity(USUAL_PASSAGES);
            steps(self.file).for_each(|step| add_step(&mut all, self.file.text(), step, any_bold));
            all
        })
    }

    pub fn len(&self) -> usize {
        self.all().len()
    }

    /// The words of every sentence and note, without the titles.
    pub fn sentences(&self) -> impl Iterator<Item = &Words> + Clone {
        let passages = self.all().iter().map(|it| &it.passage);
        passages.filter(|it| !it.is_title() && !it.words.tokens.is_empty()).map(|it| &it.words)
    }

    /// The sentences of the list of equipment.
    pub fn equipment(&self) -> &[Words] {
        self.equipment.get_or_init(|| {
            let items = self.file.equipment().iter();
            items
                .flat_map(|it| tokens::sentences(self.file.text(), it.text.range.clone()))
                .collect()
        })
    }

    /// The passage as it was written, if it is surely a sentence and has no note.
    pub fn unmatched(&self, at: usize) -> Option<&Passage> {
        let Written { passage, may_be_title, .. } = &self.all()[at];
        (!passage.is_title() && passage.note.is_none() && !may_be_title).then_some(passage)
    }

    /// The passage matched by itself. What stands in brackets may be a passage of its own.
    pub fn alone(&self, at: usize) -> &[Passage] {
        let Written { passage: own, is_alone, may_be_title, matched, .. } = &self.all()[at];
        matched.get_or_init(|| {
            let mut parts = match own {
                Passage { note: Some(_), .. } => return vec![own.clone()],
                _ if own.is_title() => vec![passage::title(own.words.clone(), *is_alone)],
                _ => passage::sentence(self.file.text(), own.words.clone(), self.coining),
            };
            if *may_be_title && parts[0].marks.is_none() {
                parts = vec![passage::title(own.words.clone(), false)];
            } else if own.in_note {
                parts.iter_mut().for_each(|part| part.in_note = true);
            } else {
                for part in &mut parts {
                    (part.note_at, part.whole) = (own.note_at, own.whole.clone());
                }
            }
            parts[0].first = own.first;
            parts
        })
    }

    /// A title with the sentence after it. Bold may mark the first words of a sentence.
    pub fn joined(&self, at: usize) -> Option<&Passage> {
        let [own, next] = self.all().get(at..at + 2)? else { return None };
        let joined = || {
            let could_be = (own.passage.is_title() || own.may_be_title)
                && next.is_plain_sentence()
                && !next.passage.first
                && self.alone(at)[0].is_title();
            let rest = could_be.then(|| &self.alone(at + 1)[0]).filter(|it| it.marks.is_none())?;
            let joined = passage::joined(self.file.text(), &own.passage.words, &rest.words)?;
            Some(Passage { first: own.passage.first, ..joined })
        };
        own.joined.get_or_init(joined).as_ref()
    }

    /// Every passage, matched as it is reached.
    pub fn passages(&self) -> impl Iterator<Item = &Passage> {
        (0..self.len()).flat_map(|at| match self.joined(at) {
            Some(joined) => std::slice::from_ref(joined),
            None if at > 0 && self.joined(at - 1).is_some() => &[],
            None => self.alone(at),
        })
    }
}

fn add_step(all: &mut Vec<Written>, text: &str, step: &Step, any_bold: bool) {
    let mut titles =
        step.title.as_ref().map_or(Vec::new(), |it| notes::split(text, it.range.clone()));
    let mut body = notes::split(text, step.body.range.clone());
    if !titles.is_empty() {
        let leading = body.iter().take_while(|part| matches!(part, Part::Note(_))).count();
        titles.extend(body.drain(..leading));
    }
    let start = all.len();
    add(all, text, titles, grammar::TITLE);
    for title in &mut all[start..] {
        title.is_alone = step.body.range.is_empty() && step.number.is_some();
    }
    if let Some(last) = all[start..].last_mut().filter(|it| it.passage.is_title()) {
        // After the bold, and after a colon that follows it.
        let after = text[..step.body.range.start].trim_end().len();
        last.passage.note_at = last.passage.note_at.max(after);
    }
    add(all, text, body, grammar::SENTENCE);
    if let [first, rest @ ..] = &mut all[start..] {
        first.passage.first = true;
        first.may_be_title = !any_bold
            && step.is_item
            && !rest.is_empty()
            && first.is_plain_sentence()
            && first.passage.words.tokens.len() <= BARE_TITLE_WORDS;
    }
}

/// Adds each part, and after one that has notes, the sentences that are read in its place.
fn add(all: &mut Vec<Written>, text: &str, parts: Vec<Part>, rule: u16) {
    let mut parts = parts.into_iter().peekable();
    while let Some(part) = parts.next() {
        let mut notes = Vec::new();
        let words = match part {
            Part::Sentence(words) => words,
            // A note that follows nothing stands for itself.
            Part::Note(note) => {
                let words = Words {
                    tokens: Vec::new(),
                    stop: Default::default(),
                    range: note.range.clone(),
                };
                notes.push(note);
                words
            }
        };
        while let Some(Part::Note(note)) = parts.next_if(|it| matches!(it, Part::Note(_))) {
            notes.push(note);
        }
        let (Some(first), Some(last)) = (notes.first(), notes.last()) else {
            let after = &text[words.range.end..];
            let signs = after.len()
                - after.trim_start_matches([':', ';', ',', ')', '*', '_', '"', '”', '`']).len();
            let note_at = words.range.end + signs;
            all.push(Written::new(Passage { note_at, ..Passage::new(words, rule, None) }));
            continue;
        };
        let sentence = |words| Passage::new(words, grammar::SENTENCE, None);
        let means = notes.iter().find_map(|note| note.means.clone());
        let note = Some(Note { range: first.range.start..last.range.end, means });
        all.push(Written::new(Passage { note, ..sentence(words) }));
        let meant = notes.into_iter().filter_map(|note| note.means);
        let meant = meant.flat_map(|range| tokens::sentences(text, range));
        all.extend(meant.map(|words| Written::new(Passage { in_note: true, ..sentence(words) })));
    }
}
