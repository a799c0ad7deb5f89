//! The words that a card has for its pieces, sides and places, and the kind of game that it sets.

use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use rustc_hash::FxHashMap;

use crate::english::capitalised;
use crate::game::Size;
use crate::rules::grammar::cues::Cue;
use crate::rules::grammar::tags::{Tag, Unit};
use crate::rules::grammar::{self, AREA, COINED, LETTER, NEW, PIECE, POINTS, SIDE, SPACE, SPELT};
use crate::rules::interpret::coinages::{has_stem, stem};
use crate::rules::interpret::marked;
use crate::rules::parse::parser::{Mark, Parser};
use crate::rules::parse::prose::Prose;
use crate::rules::text::numbers::is_number;
use crate::rules::text::tokens::{Token, Words};

/// No real card has more sentences than this that show what its words stand for.
const MOST_SENTENCES: usize = 200;
const MOST_SIDES: usize = 6;

/// The kind of game that the words of a card point to. It settles what "line" or "row" means there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Setting {
    Bites,
    Heaps,
    Row,
    Dominoes,
    Boxes,
    Ring,
    Hexagons,
    Letters,
    #[default]
    Marks,
    Pieces,
    Throws,
}

impl Setting {
    /// The rule of the grammar that has its phrases.
    pub fn phrase(self) -> u16 {
        match self {
            Setting::Pieces => grammar::PIECEPHRASE,
            Setting::Throws => grammar::THROWPHRASE,
            _ => grammar::PHRASE,
        }
    }

    pub fn has_parts(self) -> bool {
        matches!(self, Setting::Pieces | Setting::Throws)
    }
}

/// A card's own word, and the kind of token that it is.
#[derive(Clone, Debug)]
struct Coined {
    stem: String,
    word: u16,
    /// Its place among the sides.
    index: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Names {
    /// A card has one word of its own for each kind of token but `SIDE` and `POINTS`.
    words: Vec<Coined>,
    /// In the order in which the steps name them.
    pub sides: Vec<String>,
    pub setting: Setting,
    /// The first size that a game of pieces or of throws names, which "the top two rows" count from.
    pub size: Option<Size>,
    /// Whether it speaks of flipping, so that a sandwich is likelier to flip than to take.
    pub flips: bool,
    /// Whether any word points to the setting.
    pub evident: bool,
}

/// The sentences that can show what a card's words stand for.
pub fn sentences<'a>(steps: &'a Prose) -> impl Iterator<Item = &'a Words> {
    steps.sentences().chain(steps.equipment()).take(MOST_SENTENCES)
}

/// The card's setting, if it is a game of pieces or of throws.
pub fn parts_setting(steps: &Prose) -> Setting {
    let throws = |words: &Words| {
        words.tokens.iter().any(|it| grammar::starts(grammar::THROWING, it.term.0))
            && Parser::taking(&words.tokens, words.stop, Token::in_clause).finds(grammar::THROWING)
    };
    if sentences(steps).any(throws) { Setting::Throws } else { Setting::Pieces }
}

/// Marks the words that the sentence may use as the card's own.
fn coinings(words: &Words, setting: Setting) -> Vec<Mark> {
    let opened = |it: &Token| Token { open: is_free_in(it, setting), ..it.in_clause() };
    let rule = if setting.has_parts() { grammar::COINING } else { grammar::INTRODUCTION };
    Parser::taking(&words.tokens, words.stop, opened).scan(rule)
}

/// The places of those words, in a game of this setting and in one of the move table.
pub fn candidates(words: &Words, setting: Setting) -> impl Iterator<Item = Range<usize>> {
    let marks = [setting, Setting::Marks].into_iter().flat_map(|it| coinings(words, it));
    marks.map(|mark| words.span(&mark.words))
}

impl Names {
    /// The card's words, if it is a game of pieces or of throws for at most so many players.
    pub fn of_parts(steps: &Prose, players: usize) -> Names {
        let (text, sentences) = (steps.file.text(), Vec::from_iter(sentences(steps)));
        let setting = parts_setting(steps);
        let mut uses: Vec<(Tag, &str, String)> = Vec::new();
        for &words in &sentences {
            let marks = coinings(words, setting);
            for marked in marked::each(text, words, &marks).filter(|it| it.mark.words.len() == 1) {
                let word = &text[marked.range()];
                let (tag, own) = (marked.tag(), stem(word));
                if !uses.iter().any(|it| it.0 == tag && it.2 == own) {
                    uses.push((tag, word, own));
                }
            }
            uses.truncate(MOST_SENTENCES);
        }
        let mut names = Names { setting, evident: true, ..Names::default() };
        let of = |tag| uses.iter().filter(move |it| it.0 == tag);
        // The goats may be a side, but not where "your goats" are anyone's.
        let is_shared = |own: &str| {
            of(Tag::Name).chain(of(Tag::Cast)).filter(|it| it.2 != own).count() >= players
                && of(Tag::Piece).any(|it| it.2 == own)
        };
        let is_anyones = |own: &str| of(Tag::Everyone).any(|it| it.2 == own);
        let roles = of(Tag::Cast)
            .chain(of(Tag::Role))
            .filter(|it| setting == Setting::Pieces && !is_shared(&it.2) && !is_anyones(&it.2));
        for (_, word, _) in of(Tag::Name).chain(roles) {
            if names.sides.len() < players {
                names.add_side(word);
            }
        }
        let often = |own: &str| {
            sentences
                .iter()
                .flat_map(|it| &it.tokens)
                .filter(|it| it.range.len() >= own.len() && has_stem(&text[it.range.clone()], own))
                .count()
        };
        // A second word for a piece could be a second kind, with moves of its own. A score has many.
        let kinds: [(&[Tag], u16, usize); 4] = [
            (&[Tag::Board], AREA, 1),
            (if setting == Setting::Throws { &[Tag::Total] } else { &[] }, POINTS, 3),
            (&[Tag::Unit(Unit::Square)], SPACE, 1),
            (&[Tag::Piece, Tag::Tile, Tag::Count], PIECE, 1),
        ];
        for (tags, kind, most) in kinds {
            let free = uses
                .iter()
                .filter(|it| tags.contains(&it.0) && !names.has(&it.2))
                .take(MOST_SIDES * 2);
            let mut free: Vec<_> = free
                .map(|it| (often(&it.2), it.0 != Tag::Tile, it.2.clone()))
                .filter(|it| it.1 || it.0 > 1)
                .collect();
            free.sort_by_key(|it| std::cmp::Reverse(it.0));
            let coined = |(_, _, stem)| Coined { stem, word: kind, index: 0 };
            names.words.extend(free.into_iter().take(most).map(coined));
        }
        let is_flip = |it: &Token| {
            let word = &text.as_bytes()[it.range.clone()];
            ["flip", "flipped", "flips", "turned"]
                .iter()
                .any(|it| word.eq_ignore_ascii_case(it.as_bytes()))
        };
        names.flips = sentences.iter().flat_map(|it| &it.tokens).any(is_flip);
        let size = |words: &Words| {
            let mut parser = Parser::taking(&words.tokens, words.stop, |it| names.named(text, it));
            let mut marks = Vec::new();
            parser.next(grammar::SIZE, 0, &mut marks)?;
            let side = |tag| {
                marked::each(text, words, &marks)
                    .find(|it| it.tag() == tag)?
                    .number()
                    .try_into()
                    .ok()
            };
            Some(Size::new(side(Tag::Rows)?, side(Tag::Columns)?))
        };
        let has_number = |words: &&Words| words.tokens.iter().any(|it| is_number(it.word));
        names.size = sentences.into_iter().filter(has_number).find_map(size);
        names
    }

    pub fn of(steps: &Prose) -> Names {
        Names::introduced(steps).with_setting(steps)
    }

    /// The card's words alone, which are enough to tell that a sentence has an unknown one.
    pub fn introduced(steps: &Prose) -> Names {
        let mut names = Names::default();
        names.introduce(steps.file.text(), &Vec::from_iter(sentences(steps)));
        names
    }

    pub fn with_setting(self, steps: &Prose) -> Names {
        let setting = self.setting(steps.file.text(), &Vec::from_iter(sentences(steps)));
        Names { setting: setting.unwrap_or_default(), evident: setting.is_some(), ..self }
    }

    fn introduce(&mut self, text: &str, sentences: &[&Words]) {
        let spells = sentences.iter().flat_map(|it| &it.tokens).any(|it| it.word == SPELT);
        let mut uses: Vec<(u16, String, usize)> = Vec::new();
        for &words in sentences {
            for token in words.tokens.iter().filter(|it| it.word == LETTER && !spells) {
                if let letter @ ("X" | "O") = &text[token.range.clone()][..1] {
                    self.add_side(letter);
                }
            }
            let marks = coinings(words, Setting::Marks);
            for marked in marked::each(text, words, &marks) {
                let kind = match marked.tag() {
                    Tag::Name => SIDE,
                    Tag::Piece => PIECE,
                    Tag::Board => AREA,
                    Tag::Unit(Unit::Square) if marked.mark.words.len() == 1 => SPACE,
                    _ => continue,
                };
                let word = stem(marked.spelling());
                match uses.iter_mut().find(|it| it.0 == kind && it.1 == word) {
                    _ if kind == SIDE => self.add_side(marked.spelling()),
                    Some(known) => known.2 += 1,
                    None => uses.push((kind, word, 1)),
                }
            }
        }
        // A rarer word than "stone" or "counter" could be a special piece, such as a bomb.
        let tokens = || sentences.iter().flat_map(|it| &it.tokens);
        let mut counts = FxHashMap::<u16, usize>::default();
        for token in tokens().filter(|it| grammar::starts(grammar::TOKEN, it.term.0)) {
            *counts.entry(token.term.0).or_default() += 1;
        }
        let commonest = counts.into_values().max().unwrap_or(0);
        let own = |word: &str| {
            tokens().filter(|it| is_free(it) && has_stem(&text[it.range.clone()], word)).count()
        };
        uses.truncate(MOST_SENTENCES);
        uses.retain(|it| it.0 != PIECE || commonest == 0 || own(&it.1) >= commonest.max(2));
        // A second word could be a second kind of thing, with rules of its own.
        for kind in [AREA, PIECE, SPACE] {
            let free = uses.iter().filter(|it| it.0 == kind && !self.has(&it.1));
            if let Some((_, word, _)) = free.rev().max_by_key(|it| it.2) {
                self.words.push(Coined { stem: word.clone(), word: kind, index: 0 });
            }
        }
    }

    fn has(&self, stem: &str) -> bool {
        self.words.iter().any(|it| it.stem == stem)
    }

    fn add_side(&mut self, name: &str) {
        if self.sides.len() < MOST_SIDES && !self.has(&stem(name)) {
            self.words.push(Coined { stem: stem(name), word: SIDE, index: self.sides.len() });
            self.sides.push(capitalised(&name.to_lowercase()));
        }
    }

    /// The sentence as the reader of clauses takes it, with the card's own words known.
    pub fn applied(&self, text: &str, words: &Words) -> Words {
        words.with(words.tokens.iter().map(|token| self.named(text, token)).collect())
    }

    fn named(&self, text: &str, token: &Token) -> Token {
        let spelling = &text[token.range.clone()];
        let spelling = if token.word == LETTER { &spelling[..1] } else { spelling };
        match self.words.iter().find(|it| has_stem(spelling, &it.stem)) {
            Some(&Coined { word, index, .. })
                if is_free_in(token, self.setting) || word == SIDE && is_spelt(token, spelling) =>
            {
                Token {
                    word,
                    value: index as u64,
                    open: word != SIDE || self.setting.has_parts(),
                    ..token.in_clause()
                }
            }
            _ => Token {
                open: self.setting.has_parts() && is_free_in(token, self.setting),
                ..token.in_clause()
            },
        }
    }

    fn setting(&self, text: &str, sentences: &[&Words]) -> Option<Setting> {
        let mut tags: Vec<Tag> = Vec::new();
        for &words in sentences {
            let mut parser = Parser::taking(&words.tokens, words.stop, |it| self.named(text, it));
            tags.extend(parser.scan(grammar::PHRASE).iter().map(|mark| mark.tag));
        }
        let count = |tag| tags.iter().filter(|it| **it == tag).count();
        let cue = |cue| count(Tag::Cue(cue));
        let unit = |unit| count(Tag::Unit(unit));
        let takes = cue(Cue::Take) > 0
            && (cue(Cue::InLine) == 0 || cue(Cue::Last) + cue(Cue::Stuck) + cue(Cue::LastMove) > 0);
        let heaps = cue(Cue::Heap) + cue(Cue::Heaps);
        let unjoined = tags
            .windows(3)
            .any(|it| it.contains(&Tag::Cue(Cue::Not)) && it[2] == Tag::Cue(Cue::Adjacent));
        let joined = cue(Cue::Adjacent) > 0 && !unjoined;
        let covers =
            cue(Cue::Way) > 1 && cue(Cue::Stuck) + cue(Cue::LastMove) > 0 && cue(Cue::InLine) == 0;
        let votes = [
            (Setting::Marks, 2 * cue(Cue::InLine).min(1)),
            (Setting::Heaps, if takes { 3 + heaps.min(3) } else { 0 }),
            (Setting::Row, if takes && heaps < 3 && joined { 6 } else { 0 }),
            (Setting::Hexagons, 2 * cue(Cue::Connect) + 2 * unit(Unit::Hexagon).min(2)),
            (
                Setting::Boxes,
                4 * cue(Cue::Box)
                    + 3 * cue(Cue::Segment).min(unit(Unit::Dot)).min(2)
                    + 2 * count(Tag::Detail(grammar::tags::Detail::Boxes)),
            ),
            (Setting::Ring, if !takes { 7 * cue(Cue::Triangle) } else { 0 }),
            (Setting::Dominoes, 7 * cue(Cue::Domino) + if covers { 4 } else { 0 }),
            (Setting::Letters, 7 * cue(Cue::Word)),
            (
                Setting::Bites,
                7 * (cue(Cue::Poison) + cue(Cue::Sweep))
                    + if takes && cue(Cue::Heading) > 1 { 7 } else { 0 },
            ),
        ];
        votes
            .into_iter()
            .rev()
            .max_by_key(|vote| vote.1)
            .filter(|vote| vote.1 > 0)
            .map(|vote| vote.0)
    }
}

/// Whether the token is the word that it spells, which the x of "3x3" is not.
fn is_spelt(token: &Token, spelling: &str) -> bool {
    token.word == LETTER || spelling.len() > 1
}

/// Whether a card may give the word a meaning: no phrase starts with it.
fn is_free(token: &Token) -> bool {
    is_free_in(token, Setting::Marks)
}

/// That is worked out once for each form of each word.
#[inline]
fn is_free_in(token: &Token, setting: Setting) -> bool {
    static KNOWN: [[[AtomicU8; 3]; 4]; grammar::WORD_COUNT] =
        [const { [const { [const { AtomicU8::new(0) }; 3] }; 4] }; grammar::WORD_COUNT];
    let (word, form) = token.term;
    let kind = usize::from(setting.has_parts()) + usize::from(setting == Setting::Throws);
    let known = &KNOWN[usize::from(word)][form as usize][kind];
    if known.load(Relaxed) == 0 {
        known
            .store(1 + u8::from(word == NEW || word > COINED && !is_used(token, setting)), Relaxed);
    }
    known.load(Relaxed) == 2
}

#[cold]
fn is_used(token: &Token, setting: Setting) -> bool {
    let starts = |rule| grammar::starts(rule, token.term.0);
    if !setting.has_parts() {
        return [setting.phrase(), grammar::RESERVED, grammar::SHAPE].into_iter().any(starts);
    }
    // These phrases start with so many words that only one which is a phrase by itself counts.
    let alone = [Token { pause: false, ..token.in_clause() }];
    starts(grammar::UNFREE)
        || Parser::new(&alone, Default::default()).whole(setting.phrase()).is_some()
}
