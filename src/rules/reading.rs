//! Reads a file's rules from end to end.

use std::ops::Range;

use super::assemble::{self, Draft};
use super::coinages::Coinages;
use super::facts::{Fact, Force, Said};
use super::interpret::{Context, Doubt};
use super::obstacle::{MAX_EXPLAINED, Obstacle};
use super::prose::{self, Passage};
use super::tags::{Detail, Tag};
use super::{marked, surroundings};
use crate::file::GameFile;
use crate::game::{Part, Rules, Size};

/// What a sentence was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// It sets a rule, or restates one.
    Rule,
    /// A tip, a question, an example or story.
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
    /// Whether to explain only the first unread sentence, and stop after many, which is quicker.
    pub(crate) brief: bool,
}

/// What the sentences of a file were taken to mean.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(super) draft: Option<Draft>,
    pub(super) said: Vec<Said>,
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

    /// The sentence that gave a part of the rules.
    pub fn source(&self, part: Part) -> Option<Range<usize>> {
        self.draft.as_ref()?.source(part)
    }

    /// The card's names for the first and the second player, if it has both.
    pub fn seats(&self) -> Option<[String; 2]> {
        let [first, second] = self.draft.as_ref()?.seats.clone();
        Some([first?, second?])
    }
}

/// Reads the steps of a card, or the gameplay text of a saved design.
pub fn read(file: &GameFile) -> Reading {
    read_with(file, Options::default())
}

/// Reads rules that may lack a size, or hold sentences that are not understood.
pub fn read_with(file: &GameFile, options: Options) -> Reading {
    let text = file.text();
    let passages = prose::passages(file, if options.brief { MAX_EXPLAINED } else { usize::MAX });
    let (mut said, doubts) = understand(text, &passages);
    share_moves(&mut said);

    let unread = |at: &usize| {
        !passages[*at].label && (passages[*at].marks.is_none() || doubts[*at].is_some())
    };
    let explain = |at: usize| match doubts[at].clone() {
        Some(doubt) => Obstacle::doubtful(doubt, text, &passages[at].words),
        None => Obstacle::unread(text, &passages[at].words, passages[at].rule),
    };
    let mut obstacles: Vec<_> = surroundings::too_few_or_many(file).into_iter().collect();
    if !options.skip_unread {
        let explained = if options.brief { 1 } else { MAX_EXPLAINED };
        obstacles.extend((0..passages.len()).filter(unread).take(explained).map(explain));
    }
    let heading = prose::heading(file);
    if passages.is_empty() {
        obstacles.push(surroundings::no_rules(file, heading.clone()));
    }
    let mut draft = None;
    if obstacles.is_empty() {
        let places: Vec<_> = passages.iter().map(|it| it.words.range.clone()).collect();
        let sized = said.iter().any(|it| matches!(it.fact, Fact::Columns(_)))
            && said.iter().any(|it| matches!(it.fact, Fact::Rows(_)));
        let fallback = if sized {
            None
        } else {
            options.size.map(|size| (size, None)).or_else(|| surroundings::equipment_size(file))
        };
        match assemble::assemble(&said, fallback, &places, &heading) {
            Ok(assembled) => draft = Some(assembled),
            Err(found) => obstacles = found,
        }
    }

    let series = said.iter().any(|it| it.fact == Fact::Detail(Detail::Match));
    let sentence = |(at, passage): (usize, &Passage)| {
        let facts = said.partition_point(|it| it.sentence < at)
            ..said.partition_point(|it| it.sentence <= at);
        let role =
            if unread(&at) { Role::Unread } else { role(passage, &said[facts.clone()], series) };
        Sentence { range: passage.words.range.clone(), role, facts }
    };
    let sentences = passages.iter().enumerate().filter(|it| !it.1.label).map(sentence).collect();
    Reading { draft, said, sentences, obstacles }
}

/// The facts of the passages, and for each passage the reason that it gave none, if it has one.
fn understand(text: &str, passages: &[Passage]) -> (Vec<Said>, Vec<Option<Doubt>>) {
    let mut context = Context::default();
    let mut coinages = Coinages::default();
    let mut said = Vec::new();
    let mut doubts = vec![None; passages.len()];
    // Under a title such as "Variation", a rule may be meant for some other game.
    let mut apart = false;
    for (at, Passage { words, label, marks, rule }) in passages.iter().enumerate() {
        let is_title = *rule == super::grammar::TITLE;
        if is_title {
            apart = marks.iter().flatten().any(|mark| mark.tag == Tag::Variation);
        }
        let Some(marks) = marks else { continue };
        let force = if *label {
            Force::Hints
        } else if apart {
            Force::Echoes
        } else {
            Force::Sets
        };
        // A title that restates its step is not a move of its own.
        let mut scratch = Context::for_title();
        let context = if is_title { &mut scratch } else { &mut context };
        match context.interpret(text, words, marks, at, force) {
            Ok(facts) => said.extend(facts),
            Err(doubt) => doubts[at] = Some(doubt),
        }
        if !label {
            coinages.note(at, marked::each(text, words, marks));
        }
    }
    for (at, doubt) in coinages.doubts(text) {
        doubts[at].get_or_insert(doubt);
    }
    said.retain(|it| doubts[it.sentence].is_none());
    (said, doubts)
}

/// "The first player takes a square. The second player does the same."
fn share_moves(said: &mut [Said]) {
    let likewise = said.iter().find(|it| it.fact == Fact::Detail(Detail::Likewise));
    let Some(at) = likewise.map(|it| it.sentence) else { return };
    for it in said.iter_mut().filter(|it| it.sentence <= at && at <= it.sentence + 2) {
        if !matches!(it.fact, Fact::Opening(_) | Fact::Lie(_) | Fact::Joins(_) | Fact::Letters(_)) {
            it.by = None;
        }
    }
}

fn role(passage: &Passage, facts: &[Said], series: bool) -> Role {
    let advises = |said: &Said| match said.fact {
        Fact::Games(_) | Fact::Starter(_) => !series,
        Fact::Shows(..) | Fact::Bites(..) => true,
        Fact::Detail(Detail::MentionsTaking | Detail::MentionsDiagonals) => true,
        Fact::Detail(Detail::MentionsSwap | Detail::MentionsAgain | Detail::MentionsScore) => true,
        _ => said.force != Force::Sets,
    };
    let counsel = passage.marks.iter().flatten().any(|mark| mark.tag == Tag::Counsel);
    let advice = if facts.is_empty() { counsel } else { facts.iter().all(advises) };
    if advice { Role::Advice } else { Role::Rule }
}
