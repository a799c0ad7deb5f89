//! Finds the sentences and titles that hold a file's rules, and matches each against the grammar.

use std::ops::Range;

use super::grammar::{self, NODES, TAG};
use super::parser::{MAX_WORDS, Mark, Parser};
use super::tokens::{self, Token, Words};
use crate::file::{Block, Feeling, GameFile, SectionKind, Step};

/// A title of up to this many words is a label, unless it holds a number or a limit.
const LABEL_WORDS: usize = 3;
/// A title that has lost its bold is still known for one, up to this many words.
const BARE_TITLE_WORDS: usize = 4;
/// Blocks that add no rule to the games that bgb plays, beside the themes.
const INERT_BLOCKS: [&str; 7] = [
    "take-turns",
    "mostly-skill",
    "full-information",
    "one-loser",
    "take-away",
    "indirect-via-board",
    "direct-confrontation",
];

/// A sentence or a title.
#[derive(Clone, Debug)]
pub struct Passage {
    pub words: Words,
    /// The rule of the grammar that it had to match.
    pub rule: u16,
    /// Whether it is a mere label, which need not be understood.
    pub label: bool,
    /// `None` if it does not match.
    pub marks: Option<Vec<Mark>>,
}

/// The heading over the rules, or else the start of the file.
pub fn heading(file: &GameFile) -> Range<usize> {
    let section = file.section(SectionKind::Steps).or(file.section(SectionKind::Gameplay));
    section.map(|it| &it.heading).or(file.title()).map_or(0..0, |text| text.range.clone())
}

pub fn passages(file: &GameFile) -> Vec<Passage> {
    let text = file.text();
    let mut passages = Vec::new();
    let any_bold = file.steps().iter().any(|step| step.title.is_some());
    for step in file.steps() {
        read_step(text, step, any_bold, &mut passages);
    }
    if let Some(gameplay) = file.gameplay() {
        let sentences = tokens::sentences(text, gameplay.range.clone());
        passages.extend(sentences.into_iter().flat_map(|words| sentence(text, words)));
    }
    passages
}

fn read_step(text: &str, step: &Step, any_bold: bool, passages: &mut Vec<Passage>) {
    let mut titles =
        step.title.as_ref().map_or(Vec::new(), |it| tokens::sentences(text, it.range.clone()));
    let mut body: Vec<_> = tokens::sentences(text, step.body.range.clone())
        .into_iter()
        .flat_map(|it| sentence(text, it))
        .collect();
    let unread = |passage: &Passage| passage.marks.is_none();
    if !any_bold
        && body.len() > 1
        && unread(&body[0])
        && body[0].words.tokens.len() <= BARE_TITLE_WORDS
    {
        titles.push(body.remove(0).words);
    }
    // Bold may mark the first words of a sentence, and not a title at all.
    if let (Some(start), Some(first)) = (titles.last(), body.first_mut())
        && unread(first)
        && let joined @ Passage { marks: Some(_), .. } =
            matched(join(start, &first.words), grammar::SENTENCE)
    {
        *first = joined;
        titles.pop();
    }
    let alone = body.is_empty() && step.number.is_some();
    passages.extend(titles.into_iter().map(|words| title(words, alone)));
    passages.append(&mut body);
}

fn join(start: &Words, rest: &Words) -> Words {
    let mut tokens = [&start.tokens[..], &rest.tokens[..]].concat();
    tokens[start.tokens.len()].pause = true;
    Words { tokens, stop: rest.stop, range: start.range.start..rest.range.end }
}

fn matched(mut words: Words, rule: u16) -> Passage {
    let mut marks = Parser::new(&words.tokens, words.stop).whole(rule);
    if marks.is_none() && rule == grammar::SENTENCE {
        // A card may call its pieces "rooms", though the grammar knows the word from elsewhere.
        let reserved = &NODES[usize::from(grammar::RESERVED)];
        words.tokens.iter_mut().for_each(|token| token.open = !reserved.starts_with(token.word));
        marks = Parser::new(&words.tokens, words.stop).whole(rule);
        words.tokens.iter_mut().for_each(|token| token.open &= marks.is_some());
    }
    Passage { words, rule, label: false, marks }
}

fn title(words: Words, alone: bool) -> Passage {
    let rule_word = &NODES[usize::from(grammar::RULEWORD)];
    let binds = words.tokens.iter().enumerate().any(|(at, token)| {
        rule_word.starts_with(token.word)
            && Parser::new(&words.tokens, words.stop)
                .longest(grammar::RULEWORD, at, |_| true)
                .is_some()
    });
    let mut passage = matched(words, grammar::TITLE);
    let states = passage.marks.is_some() && passage.words.tokens.len() > LABEL_WORDS;
    passage.label = !(binds || states || alone);
    passage
}

/// A sentence, or failing that its parts in and out of brackets, each as a sentence.
fn sentence(text: &str, words: Words) -> Vec<Passage> {
    let whole = plain_or_tagged(text, words);
    let Words { tokens, stop, .. } = &whole.words;
    if whole.marks.is_some() || tokens.len() > MAX_WORDS || !tokens.iter().any(|it| it.aside) {
        return vec![whole];
    }
    let part = |tokens: Vec<Token>| {
        let range = tokens.first()?.range.start..tokens.last()?.range.end;
        Some(plain_or_tagged(text, Words { tokens, stop: *stop, range }))
            .filter(|it| it.marks.is_some())
    };
    let outside = tokens.iter().filter(|token| !token.aside).cloned().collect();
    let asides = tokens.chunk_by(|a, b| a.aside == b.aside).filter(|run| run[0].aside);
    let parts = [outside].into_iter().chain(asides.map(<[Token]>::to_vec));
    parts.map(part).collect::<Option<_>>().unwrap_or_else(|| vec![whole])
}

/// Reads tags as tags, or failing that as the words that they spell.
fn plain_or_tagged(text: &str, words: Words) -> Passage {
    if words.tokens.iter().any(|token| text[..token.range.start].ends_with('@')) {
        let tokens = with_tags(text, &words.tokens);
        let tagged = matched(Words { tokens, ..words.clone() }, grammar::SENTENCE);
        if tagged.marks.is_some() {
            return tagged;
        }
    }
    matched(words, grammar::SENTENCE)
}

/// The tokens, with one for each tag that names a feeling or an inert block.
fn with_tags(text: &str, tokens: &[Token]) -> Vec<Token> {
    let mut merged: Vec<Token> = Vec::new();
    for token in tokens {
        let start = token.range.start;
        if merged.last().is_some_and(|last| last.word == TAG && start < last.range.end) {
            continue;
        }
        let name = text[..start].ends_with('@').then(|| tag_at(&text[start..])).flatten();
        merged.push(match name {
            Some(name) => Token { word: TAG, range: start..start + name.len(), ..token.clone() },
            None => token.clone(),
        });
    }
    merged
}

fn tag_at(text: &str) -> Option<&'static str> {
    let inert = |block: &Block| INERT_BLOCKS.contains(&block.id()) || block.group().id() == "theme";
    let names =
        Block::all().filter(inert).map(Block::name).chain(Feeling::all().map(Feeling::name));
    names.filter(|name| text.starts_with(name)).max_by_key(|name| name.len())
}
