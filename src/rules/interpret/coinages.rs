//! The words that a card makes up for its pieces, its poison, its players and its bite.
//!
//! The grammar takes any unknown word in those places. It counts only if the card introduces it.

use std::cell::LazyCell;
use std::ops::Range;

use rustc_hash::FxHashSet;

use crate::rules::grammar::NEW;
use crate::rules::grammar::tags::{Detail, Tag};
use crate::rules::interpret::Doubt;
use crate::rules::interpret::marked::Marked;
use crate::rules::text::tokens::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sense {
    Piece,
    Tile,
    Poison,
    Player,
    Role,
    Verb,
}

/// Every word that means poison by itself has this stem.
const POISON: &str = "";

struct Use {
    sense: Sense,
    stem: String,
    introduces: bool,
    /// Whether the lexicon lacks it.
    unknown: bool,
    /// Whether it could as well be a rule, unless another sentence takes it up as a name.
    needs_use: bool,
    /// Whether it follows a word for the poison, and so may be part of that name.
    after_label: bool,
    /// Whether it is one of many words around a corner, any of which may be the poison's name.
    scene: bool,
    range: Range<usize>,
    sentence: usize,
}

#[derive(Default)]
pub struct Coinages {
    uses: Vec<Use>,
    /// The words of the sentences that set the game up. Any of them may name the pieces.
    setting: Vec<Range<usize>>,
    /// The words of sentences that were read in another way. They may name anything.
    vouched: Vec<Range<usize>>,
}

impl Coinages {
    /// Notes the coined words among the marks of a sentence.
    pub fn note<'a>(&mut self, sentence: usize, marks: impl Iterator<Item = Marked<'a>>) {
        let first = self.uses.len();
        for marked in marks {
            let tag = marked.tag();
            let (sense, stem) = match tag {
                Tag::Label(true) => (Sense::Poison, POISON.to_owned()),
                Tag::Label(false) => (Sense::Poison, stem(marked.spelling())),
                Tag::Piece => (Sense::Piece, stem(marked.spelling())),
                Tag::Tile => (Sense::Tile, stem(marked.spelling())),
                Tag::Role => (Sense::Role, stem(marked.spelling())),
                Tag::Does | Tag::DoesAway | Tag::Did => (Sense::Verb, stem(marked.spelling())),
                Tag::Name => (Sense::Player, marked.name()),
                _ => {
                    if tag == Tag::Statement && (marked.has(Tag::Board) || marked.has(Tag::Scene)) {
                        let tokens = &marked.words.tokens[marked.mark.words.clone()];
                        self.setting.extend(tokens.iter().map(|token| token.range.clone()));
                    }
                    self.uses[first..].iter_mut().for_each(|word| word.frame(marked));
                    continue;
                }
            };
            let token = &marked.words.tokens[marked.mark.words.start];
            self.uses.push(Use {
                sense,
                stem,
                introduces: matches!(tag, Tag::Does | Tag::DoesAway),
                unknown: token.word == NEW || token.open,
                needs_use: tag == Tag::Does,
                after_label: false,
                scene: false,
                range: marked.range(),
                sentence,
            });
        }
    }

    /// Takes the words of a sentence that has a note, or was read as clauses, as introduced.
    pub fn vouch(&mut self, words: &Words) {
        self.vouched.extend(words.tokens.iter().map(|token| token.range.clone()));
    }

    /// Each use of a word that was never introduced, with its sentence.
    pub fn doubts(&self, text: &str) -> Vec<(usize, Doubt)> {
        let stems = |introduces| -> FxHashSet<_> {
            let uses = self.uses.iter().filter(|word| word.introduces == introduces);
            uses.map(|word| (word.sense, word.stem.as_str())).collect()
        };
        let (introduced, used) = (stems(true), stems(false));
        let labelled = introduced.iter().any(|(sense, _)| *sense == Sense::Poison);
        let poisoned = introduced.contains(&(Sense::Poison, POISON));
        let names_it =
            |word: &&Use| word.stem == POISON || used.contains(&(word.sense, &word.stem));
        let labels = self.uses.iter().filter(|word| word.sense == Sense::Poison && word.introduces);
        let naming: FxHashSet<_> = labels.filter(names_it).map(|word| word.sentence).collect();
        let setting = LazyCell::new(|| -> FxHashSet<_> {
            self.setting.iter().map(|word| stem(&text[word.clone()])).collect()
        });
        let vouched = LazyCell::new(|| -> FxHashSet<_> {
            self.vouched.iter().map(|word| stem(&text[word.clone()])).collect()
        });
        let doubt = |word: &Use| {
            let (stem, spelling) = (word.stem.as_str(), &text[word.range.clone()]);
            // "Is immune" beside "is poisoned" is a rule, not a second name.
            let idle = word.needs_use && !used.contains(&(word.sense, stem));
            let why = match word.sense {
                _ if word.scene && !naming.is_empty() && !naming.contains(&word.sentence) => {
                    "no rule says what this does to the corner".to_owned()
                }
                Sense::Poison if idle && poisoned => {
                    format!("no rule says what \"{spelling}\" does")
                }
                Sense::Verb if idle => format!("bgb does not know what \"{spelling}\" does"),
                sense if introduced.contains(&(sense, stem)) => return None,
                _ if word.after_label && introduced.contains(&(Sense::Poison, stem)) => {
                    return None;
                }
                sense if sense != Sense::Verb && vouched.contains(stem) => return None,
                Sense::Piece if setting.contains(stem) => return None,
                Sense::Player | Sense::Tile if !word.unknown => return None,
                // Then the poison's place is missing, which is said elsewhere.
                Sense::Poison if !labelled && stem == POISON => return None,
                Sense::Poison => format!("no step says which piece is \"{spelling}\""),
                Sense::Role => format!("no step says that a player is a \"{spelling}\""),
                _ => format!("\"{spelling}\" is no word that bgb knows, or that a step introduces"),
            };
            Some((word.sentence, Doubt { range: word.range.clone(), why }))
        };
        self.uses.iter().filter_map(doubt).collect()
    }
}

impl Use {
    /// Takes in what a later mark of its sentence says of it.
    fn frame(&mut self, frame: Marked) {
        if frame.tag() != Tag::Starts && !frame.range().contains(&self.range.start) {
            return;
        }
        match (frame.tag(), self.sense) {
            (Tag::Quality, _) => self.needs_use = self.unknown,
            (Tag::Scene, Sense::Poison) => self.scene = true,
            (Tag::Called, _) => self.after_label = true,
            (Tag::PoisonAt, Sense::Piece | Sense::Poison) => {
                self.introduces |= !frame.spots().is_empty()
            }
            // What is both chosen and swept away can only be the pieces.
            (Tag::Statement, Sense::Piece) => {
                let same = frame.all(Tag::Piece).filter(|it| stem(it.spelling()) == self.stem);
                self.introduces |= frame.has(Tag::Sweep) && same.count() > 1;
            }
            (Tag::Move, Sense::Tile) => self.introduces |= !frame.amounts().is_empty(),
            (Tag::Board, Sense::Piece)
            | (
                Tag::ItIsPoison | Tag::ItIsFlagged | Tag::Detail(Detail::OnePoison),
                Sense::Poison,
            )
            | (Tag::Naming | Tag::Alias | Tag::Starts | Tag::Opener, Sense::Player)
            | (Tag::Cast, Sense::Role) => self.introduces = true,
            _ => {}
        }
    }
}

/// What "brownie" and "brownies", "mint" and "minty", or "zap" and "zapping" have in common.
pub fn stem(word: &str) -> String {
    let mut word = if word.is_ascii() { word.to_ascii_lowercase() } else { word.to_lowercase() };
    if word.bytes().any(|it| it == b'v') && word.contains("ve") || word.ends_with("mice") {
        word = word.replace("mice", "mouse").replace("ves", "f").replace("ve", "f");
    }
    let endings: &[&str] = match word.bytes().last() {
        Some(b's') => &["eys", "ies", "es", "s"],
        Some(b'e') => &["ie", "e"],
        Some(b'd') => &["ied", "ed"],
        Some(b'y') => &["ey", "y"],
        _ => &["ing", "en"],
    };
    let stem = endings.iter().find_map(|end| word.strip_suffix(end).filter(|it| it.len() > 2));
    word.truncate(stem.map_or(word.len(), str::len));
    let mut last = None;
    word.retain(|letter| last.replace(letter) != Some(letter));
    word
}

/// Whether a word has this stem. Most are told apart by their first letters, which is quicker.
#[inline]
pub fn has_stem(word: &str, own: &str) -> bool {
    let may_have = match (word.as_bytes(), own.as_bytes()) {
        ([first, second, ..], [own_first, own_second, ..]) if first.is_ascii() => {
            let [first, second] = [first, second].map(u8::to_ascii_lowercase);
            // A stem has no double letters, and those of "knives" and "mice" are spelt otherwise.
            let is_odd = second == first || matches!(second, b'v' | b'i' | 0x80..);
            first == b'v' || first == *own_first && (second == *own_second || is_odd)
        }
        ([first, ..], [own_first, ..]) if first.is_ascii() => {
            [*own_first, b'v'].contains(&first.to_ascii_lowercase())
        }
        _ => true,
    };
    may_have && word.len() + 1 >= own.len() && stem(word) == own
}
