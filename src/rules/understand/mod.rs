//! Takes each passage in turn: by the grammar of sentences, or else as clauses.

mod parts;

use std::cell::LazyCell;

use crate::game::provision::Rule;
use crate::rules::clauses::names::Names;
use crate::rules::clauses::{Memory, Phrased};
use crate::rules::grammar;
use crate::rules::grammar::tags::{Detail, Tag};
use crate::rules::interpret::coinages::Coinages;
use crate::rules::interpret::facts::{Fact, Force, Said};
use crate::rules::interpret::marked;
use crate::rules::interpret::{Context, Doubt};
use crate::rules::parse::parser::{Mark, Parser};
use crate::rules::parse::passage::Passage;
use crate::rules::parse::prose::Prose;

/// A passage, and what came of it.
#[derive(Clone, Debug)]
pub struct Interpretation {
    pub passage: Passage,
    /// Why it is not read, if it is not.
    pub doubt: Option<Doubt>,
    /// What it could refer back to.
    pub memory: Memory,
    force: Force,
}

/// The passages of a file's steps, and their facts in the same order.
#[derive(Default)]
pub struct Understood {
    pub passages: Vec<Interpretation>,
    pub said: Vec<Said>,
}

/// Reads some prose of the card that has these steps. With `parts`, it is a game of pieces or of
/// throws that has these words. With `brief`, it stops at the first passage that is not read.
pub fn understand(prose: &Prose, steps: &Prose, parts: Option<&Names>, brief: bool) -> Understood {
    let mut all = match parts {
        Some(names) => parts::understand(prose, names, brief),
        None => understand_table(prose, steps, brief),
    };
    share_moves(&mut all.said);
    all
}

fn understand_table(prose: &Prose, steps: &Prose, brief: bool) -> Understood {
    let (text, words) = (prose.file.text(), LazyCell::new(|| Names::introduced(steps)));
    let names = LazyCell::new(|| words.clone().with_setting(steps));
    let read_clauses = |taken: &mut Interpretation, at| {
        // Finding the setting takes every sentence, and most cards stop at an unknown word.
        let phrased = taken.phrased(text, &words)?;
        taken.read_clauses(text, phrased, &names, at)
    };
    let (mut context, mut memory) = (Context::default(), Memory::default());
    let mut coinages = Coinages::default();
    let mut all = Understood::default();
    // Under a title such as "Variation", a rule may be meant for some other game.
    let (mut apart, mut binding) = (false, false);
    for (at, passage) in prose.passages().cloned().enumerate() {
        binding &= !passage.first;
        if passage.is_title() || passage.first && passage.note.is_some() {
            apart = passage.has(Tag::Variation);
            binding = passage.is_title() && scan(&passage, grammar::RULETITLE).is_some();
        }
        let force = match passage {
            Passage { label: true, .. } => Force::Hints,
            Passage { in_note: false, .. } if apart => Force::Echoes,
            _ => Force::Sets,
        };
        let mut taken = Interpretation { passage, doubt: None, memory: memory.clone(), force };
        let passage = &taken.passage;
        if passage.note.is_some() {
            coinages.vouch(&passage.words);
            all.passages.push(taken);
            continue;
        }
        // A title that restates its step is not a move of its own.
        let mut scratch = Context::for_title();
        let own = if passage.is_title() { &mut scratch } else { &mut context };
        let read = passage.marks.as_ref().map(|marks| {
            let facts = own.interpret(text, &passage.words, marks, at, force)?;
            guarded(passage, facts, binding && !passage.in_note, at)
        });
        memory = memory.next_sentence();
        match read {
            Some(Ok(facts)) => {
                if let Some(marks) = passage.marks.as_ref().filter(|_| !passage.label) {
                    coinages.note(at, marked::each(text, &passage.words, marks));
                    facts.iter().for_each(|said| memory.follow(&said.fact));
                }
                all.said.extend(facts);
            }
            _ if passage.label => {}
            Some(Err(doubt)) if !passage.has(Tag::Counsel) => taken.doubt = Some(doubt),
            unread => match read_clauses(&mut taken, at) {
                Ok((facts, after)) => {
                    coinages.vouch(&taken.passage.words);
                    context.follow(&facts);
                    all.said.extend(facts);
                    memory = after;
                }
                Err(doubt) => taken.doubt = Some(unread.and_then(Result::err).unwrap_or(doubt)),
            },
        }
        let stop = brief && taken.doubt.is_some();
        all.passages.push(taken);
        if stop {
            return all;
        }
    }
    let mut doubts = coinages.doubts(text);
    doubts.dedup_by_key(|(at, _)| *at);
    let doubted = |at| doubts.binary_search_by_key(&at, |it| it.0).is_ok();
    all.said.retain(|said| !doubted(said.sentence));
    for (at, doubt) in doubts {
        match read_clauses(&mut all.passages[at], at) {
            Ok((facts, _)) => all.said.extend(facts),
            Err(_) => all.passages[at].doubt = Some(doubt),
        }
    }
    all.said.sort_by_key(|said| said.sentence);
    all
}

impl Interpretation {
    fn phrased(&self, text: &str, names: &Names) -> Result<Phrased, Doubt> {
        Phrased::whole(text, &self.passage.words, names).map_err(Doubt::unknown)
    }

    fn read_clauses(
        &mut self,
        text: &str,
        phrased: Phrased,
        names: &Names,
        at: usize,
    ) -> Result<(Vec<Said>, Memory), Doubt> {
        let Some(mut read) = phrased.read(text, names, &self.memory) else {
            return Err(Doubt { range: phrased.words.range, why: String::new() });
        };
        for said in &mut read.facts {
            said.sentence = at;
            if said.force == Force::Sets {
                said.force = self.force;
            }
        }
        let only_labels = read.facts.is_empty();
        (self.passage.words, self.passage.marks) = (phrased.words, Some(phrased.marks));
        if let Some(marks) = self.passage.marks.as_mut().filter(|_| only_labels) {
            marks.push(Mark { tag: Tag::Counsel, words: 0..0, within: 0 });
        }
        let memory = read.memory();
        Ok((read.facts, memory))
    }
}

fn scan(passage: &Passage, rule: u16) -> Option<(std::ops::Range<usize>, Vec<Mark>)> {
    let (words, mut marks) = (&passage.words, Vec::new());
    Some((Parser::new(&words.tokens, words.stop).next(rule, 0, &mut marks)?, marks))
}

/// Doubts advice that could as well be a rule.
fn guarded(
    passage: &Passage,
    mut facts: Vec<Said>,
    binding: bool,
    at: usize,
) -> Result<Vec<Said>, Doubt> {
    if !passage.has(Tag::Counsel) || passage.is_title() || passage.has(Tag::Remark) {
        return Ok(facts);
    }
    let sets = facts.iter().any(|said| said.force == Force::Sets);
    if binding && !sets {
        let why = "under this title it could be a rule".into();
        return Err(Doubt { range: passage.words.range.clone(), why });
    }
    let Some((words, marks)) = scan(passage, grammar::BINDING) else { return Ok(facts) };
    let within = |tag| {
        let covers = |mark: &Mark| mark.words.start <= words.start && words.end <= mark.words.end;
        passage.marks.iter().flatten().any(|mark| mark.tag == tag && covers(mark))
    };
    let range = passage.words.span(&words);
    // A tip or an opinion may speak of the pieces, after words that show it to be one.
    let is_story = within(Tag::Smalltalk) || words.start == 0;
    if marks.iter().any(|mark| mark.tag == Tag::Detail(Detail::MentionsCapture)) {
        let fact = Fact::Detail(Detail::MentionsCapture);
        facts.push(Said { fact, force: Force::Echoes, by: None, range, sentence: at });
    } else if within(Tag::Counsel)
        && !facts.iter().any(|said| range.contains(&said.range.start))
        && is_story
    {
        return Err(Doubt { range, why: "this could be a rule, and not only story".into() });
    }
    Ok(facts)
}

/// "The first player takes a square. The second player does the same."
fn share_moves(said: &mut [Said]) {
    let likewise = said.iter().find(|it| it.fact == Fact::Detail(Detail::Likewise));
    let Some(at) = likewise.map(|it| it.sentence) else { return };
    for it in said.iter_mut().filter(|it| it.sentence <= at && at <= it.sentence + 2) {
        if !matches!(
            it.fact,
            Fact::Opening(_)
                | Fact::Lie(_)
                | Fact::Joins(_)
                | Fact::Letters(_)
                | Fact::Provides(Rule::Start(_))
        ) {
            it.by = None;
        }
    }
}
