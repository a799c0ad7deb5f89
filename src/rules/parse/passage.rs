//! Matches one sentence or title against the grammar of whole sentences.

use std::ops::Range;

use crate::file::{Block, Feeling};
use crate::rules::grammar::tags::Tag;
use crate::rules::grammar::{self, TAG};
use crate::rules::parse::parser::{MAX_WORDS, Mark, Parser};
use crate::rules::text::notes::Note;
use crate::rules::text::tokens::{Token, Words};

/// A title of up to this many words is a label, unless it holds a number or a limit.
const LABEL_WORDS: usize = 3;
/// After a title and a full stop, more words than this are a sentence of their own.
const FRAGMENT_WORDS: usize = 8;
/// So many fillers of a sentence are left out one at a time.
const FILLERS_TRIED: usize = 3;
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
    /// Its note, with which it is not read itself.
    pub note: Option<Note>,
    /// Whether it stands in the note of the last passage that has one.
    pub in_note: bool,
    /// Where a note on it goes.
    pub note_at: usize,
    /// The sentence of which it is a part, which is all of it unless brackets were read apart.
    pub whole: Range<usize>,
    /// Whether it starts a step.
    pub first: bool,
}

impl Passage {
    pub(super) fn new(words: Words, rule: u16, marks: Option<Vec<Mark>>) -> Passage {
        let (note_at, whole) = (words.range.end, words.range.clone());
        Passage {
            words,
            rule,
            label: false,
            marks,
            note: None,
            in_note: false,
            note_at,
            whole,
            first: false,
        }
    }

    pub fn is_title(&self) -> bool {
        self.rule == grammar::TITLE
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.marks.iter().flatten().any(|mark| mark.tag == tag)
    }
}

/// Whether a word of the lexicon may stand for one that a card made up, which takes a second try.
#[derive(Clone, Copy, PartialEq)]
pub enum Coining {
    Tried,
    Untried,
}

/// The title and the sentence after it as one sentence, if they make one.
pub(super) fn joined(text: &str, start: &Words, rest: &Words) -> Option<Passage> {
    let mut tokens = [&start.tokens[..], &rest.tokens[..]].concat();
    tokens[start.tokens.len()].pause = true;
    let words = Words { tokens, stop: rest.stop, range: start.range.start..rest.range.end };
    let is_closed = text[..rest.range.start].trim_end_matches(['*', '_', ' ']).ends_with('.')
        && text[rest.range.clone()].starts_with(char::is_uppercase);
    let rule = if is_closed && rest.tokens.len() > FRAGMENT_WORDS {
        grammar::HEADED
    } else {
        grammar::SENTENCE
    };
    Some(matched(words, rule, Coining::Tried)).filter(|it| it.marks.is_some())
}

fn matched(words: Words, rule: u16, coining: Coining) -> Passage {
    let parse = |tokens: &[Token]| Parser::new(tokens, words.stop).whole(rule);
    let mut parser = Parser::new(&words.tokens, words.stop);
    let marks = parser.whole(rule);
    if marks.is_some() || parser.gave_up() || words.tokens.len() > MAX_WORDS {
        return Passage::new(words, grammar::SENTENCE, marks);
    }
    let trimmed = without_fillers(&words, parser);
    let opened = [&words.tokens].into_iter().chain(&trimmed).map(|tokens| opened(tokens));
    let opened = opened.take(if coining == Coining::Tried { usize::MAX } else { 0 });
    let reading = trimmed.iter().cloned().chain(opened).find_map(|it| Some((parse(&it)?, it)));
    match reading {
        Some((marks, tokens)) => {
            Passage::new(Words { tokens, ..words }, grammar::SENTENCE, Some(marks))
        }
        None => Passage::new(words, grammar::SENTENCE, None),
    }
}

/// A card may call its pieces "rooms", though the grammar knows the word from elsewhere.
fn opened(tokens: &[Token]) -> Vec<Token> {
    let is_open = |token: &Token| !grammar::starts(grammar::RESERVED, token.word);
    tokens.iter().map(|it| Token { open: is_open(it), ..it.clone() }).collect()
}

/// The sentence without all its fillers, such as "of course", and then without one at a time.
fn without_fillers(words: &Words, mut parser: Parser) -> Vec<Vec<Token>> {
    let marks = parser.scan(grammar::FILLER).into_iter();
    let fillers: Vec<_> = marks.filter(|it| it.tag == Tag::Filler).map(|it| it.words).collect();
    if fillers.is_empty() {
        return Vec::new();
    }
    let without = |fillers: &[Range<usize>]| {
        let mut tokens = words.tokens.clone();
        for filler in fillers.iter().rev() {
            let pause = tokens.drain(filler.clone()).any(|token| token.pause);
            if let Some(next) = tokens.get_mut(filler.start) {
                next.pause |= pause;
            }
        }
        Some(tokens).filter(|it| !it.is_empty() && it.len() < words.tokens.len())
    };
    let singly = fillers.chunks(1).take(if fillers.len() > 1 { FILLERS_TRIED } else { 0 });
    [&fillers[..]].into_iter().chain(singly).filter_map(without).collect()
}

pub(super) fn title(words: Words, alone: bool) -> Passage {
    let mut parser = Parser::new(&words.tokens, words.stop);
    let (binds, marks) = (parser.finds(grammar::RULEWORD), parser.whole(grammar::TITLE));
    let mut passage = Passage::new(words, grammar::TITLE, marks);
    let states = passage.marks.is_some() && passage.words.tokens.len() > LABEL_WORDS;
    passage.label = !(binds || states || alone);
    passage
}

/// A sentence, or failing that its parts in and out of brackets, each as a sentence.
pub(super) fn sentence(text: &str, words: Words, coining: Coining) -> Vec<Passage> {
    let whole = plain_or_tagged(text, words, coining);
    let Words { tokens, stop, .. } = &whole.words;
    if whole.marks.is_some() || tokens.len() > MAX_WORDS || !tokens.iter().any(|it| it.aside) {
        return vec![whole];
    }
    let part = |tokens: Vec<Token>| {
        let range = tokens.first()?.range.start..tokens.last()?.range.end;
        Some(plain_or_tagged(text, Words { tokens, stop: *stop, range }, coining))
            .filter(|it| it.marks.is_some())
    };
    let outside = tokens.iter().filter(|token| !token.aside).cloned().collect();
    let asides = tokens.chunk_by(|a, b| a.aside == b.aside).filter(|run| run[0].aside);
    let parts = [outside].into_iter().chain(asides.map(<[Token]>::to_vec));
    parts.map(part).collect::<Option<_>>().unwrap_or_else(|| vec![whole])
}

/// Reads tags as tags, or failing that as the words that they spell.
fn plain_or_tagged(text: &str, words: Words, coining: Coining) -> Passage {
    if words.tokens.iter().any(|token| text[..token.range.start].ends_with('@')) {
        let tokens = with_tags(text, &words.tokens);
        let tagged = matched(Words { tokens, ..words.clone() }, grammar::SENTENCE, coining);
        // Any other block is a claim about the rules, and cannot pass for advice or a name.
        let names_block = |token: &Token| {
            let (before, rest) = text.split_at(token.range.start);
            let named = |block: Block| rest.starts_with(block.name());
            before.ends_with('@') && token.word != TAG && Block::all().any(named)
        };
        if tagged.words.tokens.iter().any(names_block) {
            let mut passage = if tagged.marks.is_some() {
                tagged
            } else {
                matched(words, grammar::SENTENCE, coining)
            };
            let free = |mark: &Mark| matches!(mark.tag, Tag::Counsel | Tag::Label(false));
            passage.marks.take_if(|marks| marks.iter().any(free));
            return passage;
        }
        if tagged.marks.is_some() {
            return tagged;
        }
    }
    matched(words, grammar::SENTENCE, coining)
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
