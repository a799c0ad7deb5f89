//! What the words of a card say for and against its blocks, where its rules cannot be read.
//!
//! It uses no fact of the rule reader, since those of half-read rules may be wrong.

mod passages;
mod signs;

use std::cell::OnceCell;
use std::ops::Range;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use self::passages::Passages;
use self::signs::SIGNS;
use super::fit::{self, Fit, Judgement};
use super::quote;
use crate::file::{Block, Field, GameFile, Kind};
use crate::rules::PlayersRow;

/// Steps of fewer words are not yet a whole card, so what they lack means nothing.
const FEWEST_WORDS: usize = 30;

#[derive(Clone, Debug)]
enum Test {
    Needs(&'static str),
    Against {
        sign: &'static str,
        /// What the rules must show as well.
        with: Option<&'static str>,
        /// What outweighs it.
        unless: Option<&'static str>,
    },
    ShownBy(&'static str),
    Players(Range<u64>),
}

static TESTS: LazyLock<FxHashMap<&str, Vec<Test>>> = LazyLock::new(|| {
    let test = |word: &'static str| match word.split_at(1) {
        ("+", trace) => Test::Needs(trace),
        ("=", sign) => Test::ShownBy(sign),
        ("-", signs) => {
            let split = |it: &'static str, at| {
                it.split_once(at).map_or((it, None), |it| (it.0, Some(it.1)))
            };
            let (signs, unless) = split(signs, '/');
            let (sign, with) = split(signs, '&');
            Test::Against { sign, with, unless }
        }
        _ => {
            let (least, most) = word.split_once("..").unwrap_or_default();
            Test::Players(
                least.parse().unwrap_or(0)..most.parse::<u64>().map_or(u64::MAX, |it| it + 1),
            )
        }
    };
    let rows = include_str!("blocks.txt").lines().filter(|line| !line.starts_with('#'));
    let rows = rows.filter_map(|row| row.split_once(' '));
    rows.map(|(id, tests)| (id, tests.split(' ').map(test).collect())).collect()
});

/// Why a block is doubted, as a clause, and the words that show it.
pub struct Doubt {
    pub reason: String,
    pub place: Option<Range<usize>>,
}

pub struct Evidence<'a> {
    file: &'a GameFile,
    steps: Passages<'a>,
    equipment: OnceCell<Passages<'a>>,
    /// The rest of what describes the game.
    others: OnceCell<Passages<'a>>,
}

fn tests(block: Block) -> &'static [Test] {
    TESTS.get(block.id()).map_or(&[], Vec::as_slice)
}

impl<'a> Evidence<'a> {
    pub fn new(file: &'a GameFile) -> Evidence<'a> {
        let steps =
            file.steps().iter().chain(&file.parts.gameplay_steps).map(|it| it.range.clone());
        let (equipment, others) = Default::default();
        Evidence { file, steps: Passages::new(file.text(), steps), equipment, others }
    }

    fn equipment(&self) -> &Passages<'a> {
        let items = self.file.equipment().iter().map(|it| it.text.range.clone());
        self.equipment.get_or_init(|| Passages::new(self.file.text(), items))
    }

    fn in_rules(&self, sign: &str) -> Option<Range<usize>> {
        self.steps.find(&SIGNS[sign]).or_else(|| self.equipment().find(&SIGNS[sign]))
    }

    fn trace(&self, sign: &str) -> Option<Range<usize>> {
        let others = || {
            let file = self.file;
            let texts =
                [file.title(), file.field(Field::Players), file.introduction(), file.lesson()];
            Passages::new(file.text(), texts.into_iter().flatten().map(|it| it.range.clone()))
        };
        self.in_rules(sign).or_else(|| self.others.get_or_init(others).find(&SIGNS[sign]))
    }

    fn quoted(&self, place: &Range<usize>) -> String {
        quote(&self.file.text()[place.clone()])
    }

    fn doubt(&self, source: &str, place: Range<usize>) -> Doubt {
        Doubt { reason: format!("{source} {}", self.quoted(&place)), place: Some(place) }
    }

    pub fn against(&self, block: Block) -> Option<Doubt> {
        let is_whole = self.file.kind() == Kind::Card && self.steps.len() >= FEWEST_WORDS;
        tests(block).iter().find_map(|test| match test {
            Test::Needs(trace) if is_whole && self.trace(trace).is_none() => {
                let reason = format!("the card shows no trace of {}", SIGNS[trace].noun);
                Some(Doubt { reason, place: None })
            }
            Test::Against { sign, with, unless } => {
                let (part, place) = match sign.starts_with("!!") {
                    true => ("the equipment has", self.equipment().find(&SIGNS[sign])?),
                    false => ("the steps say", self.steps.find(&SIGNS[sign])?),
                };
                let stands = with.is_none_or(|it| self.in_rules(it).is_some())
                    && unless.is_none_or(|it| self.in_rules(it).is_none());
                stands.then(|| self.doubt(part, place))
            }
            Test::Players(wanted) => {
                let (row, stated) =
                    (self.file.field(Field::Players)?, PlayersRow::new(self.file).stated);
                let allows =
                    stated.iter().any(|it| *it.start() < wanted.end && wanted.start <= *it.end());
                let row_words = row.value.to_lowercase();
                // "Two teams" are more than two players, and "or solo" is one.
                let others: &[&str] = match wanted.start {
                    0 | 1 => &["alone", "solo"],
                    _ => &["team", "side", "pair", "group"],
                };
                let is_open = others.iter().any(|it| row_words.contains(it));
                (!allows && !is_open && !stated.is_empty())
                    .then(|| self.doubt("the Players row says", row.range.clone()))
            }
            _ => None,
        })
    }

    fn shown(&self, block: Block) -> Option<Range<usize>> {
        tests(block).iter().find_map(|test| match test {
            Test::ShownBy(sign) => self.steps.find(&SIGNS[sign]),
            _ => None,
        })
    }

    /// No verdict, but the evidence for and against the block.
    pub fn weigh(&self, block: Block) -> Judgement {
        let doubt = self.against(block).map(|doubt| doubt.reason);
        let traced = || {
            tests(block)
                .iter()
                .find_map(|test| if let Test::Needs(it) = test { self.trace(it) } else { None })
        };
        let support = self.shown(block).or_else(traced).map(|place| self.quoted(&place));
        let reason = match (&doubt, support) {
            (Some(doubt), Some(support)) => format!("{doubt}, though it has {support}"),
            (Some(doubt), None) => doubt.clone(),
            (None, Some(support)) => {
                format!("nothing speaks against it, and the text has {support}")
            }
            (None, None) if tests(block).is_empty() => {
                "the rules were not read, and words alone cannot show it".into()
            }
            (None, None) => "nothing in the text speaks against it".into(),
        };
        Judgement { block, fit: Fit::NotJudged, reason, part: None, doubted: doubt.is_some() }
    }

    /// The blocks that the steps plainly show, and that the file lacks and has room for.
    pub fn suggestions(&self, present: &[Block]) -> Vec<Judgement> {
        let shown =
            Block::all().filter(|&it| self.shown(it).is_some() && self.against(it).is_none());
        fit::with_room(shown.map(|block| self.weigh(block)), present)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_names_a_block_and_signs_that_exist() {
        for (id, tests) in TESTS.iter() {
            assert!(Block::from_id(id).is_some(), "{id}");
            for test in tests {
                let signs = match *test {
                    Test::Needs(sign) | Test::ShownBy(sign) => vec![sign],
                    Test::Against { sign, with, unless } => {
                        [sign].into_iter().chain(with).chain(unless).collect()
                    }
                    Test::Players(_) => Vec::new(),
                };
                assert!(signs.iter().all(|sign| SIGNS.contains_key(sign)), "{id}");
            }
        }
    }
}
