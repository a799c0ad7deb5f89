//! The words that a card makes up for its pieces, its poison and its players.
//!
//! The grammar takes any unknown word in those places. It counts only if the card introduces it.

use rustc_hash::FxHashSet;

use super::interpret::Doubt;
use super::marked::Marked;
use super::tags::{Detail, Tag};
use crate::rules::grammar::NEW;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sense {
    Piece,
    Poison,
    Player,
}

/// Every word that means poison by itself has this stem.
const POISON: &str = "";

struct Use {
    sense: Sense,
    stem: String,
    introduces: bool,
    unknown: bool,
    range: std::ops::Range<usize>,
    sentence: usize,
}

#[derive(Default)]
pub struct Coinages(Vec<Use>);

impl Coinages {
    /// Notes the coined words among the marks of a sentence.
    pub fn note<'a>(&mut self, sentence: usize, marks: impl Iterator<Item = Marked<'a>>) {
        let first = self.0.len();
        for marked in marks {
            let (sense, stem) = match marked.tag() {
                Tag::Piece => (Sense::Piece, stem(marked.spelling())),
                Tag::Name => (Sense::Player, marked.name()),
                Tag::Label(true) => (Sense::Poison, POISON.to_owned()),
                Tag::Label(false) => (Sense::Poison, stem(marked.spelling())),
                _ => {
                    let introduced = introduces(marked);
                    for word in
                        self.0[first..].iter_mut().filter(|it| introduced.contains(&it.sense))
                    {
                        let whole = matches!(marked.tag(), Tag::Starts);
                        word.introduces |= whole || marked.range().contains(&word.range.start);
                    }
                    continue;
                }
            };
            let unknown = marked.words.tokens[marked.mark.words.start].word == NEW;
            self.0.push(Use {
                sense,
                stem,
                introduces: false,
                unknown,
                range: marked.range(),
                sentence,
            });
        }
    }

    /// Each use of a word that was never introduced, with its sentence.
    pub fn doubts(&self, text: &str) -> Vec<(usize, Doubt)> {
        let stems = |introduces| -> FxHashSet<_> {
            let uses = self.0.iter().filter(|word| word.introduces == introduces);
            uses.map(|word| (word.sense, word.stem.as_str())).collect()
        };
        let (introduced, used) = (stems(true), stems(false));
        let labels = introduced.iter().filter(|(sense, _)| *sense == Sense::Poison).count();
        let doubt = |word: &Use| {
            let (key, spelling) = ((word.sense, word.stem.as_str()), &text[word.range.clone()]);
            let why = match word.sense {
                // "Is immune" beside "is poisoned" is a rule, not a second name.
                Sense::Poison if word.introduces && word.unknown && labels > 1 => {
                    Some(format!("no rule says what \"{spelling}\" does"))
                        .filter(|_| !used.contains(&key))?
                }
                _ if introduced.contains(&key) => return None,
                Sense::Player if !word.unknown => return None,
                // Then the poison's place is missing, which is said elsewhere.
                Sense::Poison if labels == 0 && word.stem == POISON => return None,
                Sense::Poison => format!("no step says which piece is \"{spelling}\""),
                _ => format!(
                    "\"{spelling}\" is not a word that bgb knows, or that the steps introduce"
                ),
            };
            Some((word.sentence, Doubt { range: word.range.clone(), why }))
        };
        self.0.iter().filter_map(doubt).collect()
    }
}

/// The senses of the words that a frame introduces.
fn introduces(frame: Marked) -> &'static [Sense] {
    match frame.tag() {
        Tag::Board => &[Sense::Piece],
        Tag::PoisonAt if !frame.spots().is_empty() => &[Sense::Piece, Sense::Poison],
        Tag::ItIsPoison | Tag::ItIsFlagged | Tag::Detail(Detail::OnePoison) => &[Sense::Poison],
        Tag::Naming | Tag::Alias | Tag::Starts => &[Sense::Player],
        _ => &[],
    }
}

/// What "brownie" and "brownies", or "mint" and "minty", have in common.
fn stem(word: &str) -> String {
    let word = word.to_lowercase();
    let endings = ["ies", "ied", "ie", "es", "ed", "en", "s", "y", "e"];
    let stem =
        endings.iter().find_map(|ending| word.strip_suffix(ending).filter(|it| it.len() > 2));
    stem.unwrap_or(&word).to_owned()
}
