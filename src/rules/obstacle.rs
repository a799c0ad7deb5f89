//! Why a game cannot start, in words for its author.

use std::cmp::Reverse;
use std::ops::Range;

use super::describe::words::heading;
use super::grammar::{self, Form, NEW};
use super::interpret::Doubt;
use super::interpret::facts::{Fact, Said};
use super::parse::parser::{MAX_WORDS, Parser};
use super::parse::passage::Passage;
use super::text::tokens::Words;
use crate::game::Rules;

pub const NOT_UNDERSTOOD: &str = "this sentence was not understood";
pub const IN_CONFLICT: &str = "two rules are in conflict";

/// Nobody reads more obstacles of one kind than this.
pub const MAX_EXPLAINED: usize = 20;

/// The help for a sentence that is too long.
pub const SPLIT_IT: &str = "split it up";

/// Why a game cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ObstacleKind {
    /// A sentence was not understood. A note can say what it means.
    Unread,
    /// The game needs something that bgb cannot play, however it is worded.
    Unsupported,
    /// Two rules cannot both hold.
    Conflict,
    /// No sentence gives a rule that is needed.
    Missing,
}

/// Something that stops the game from starting.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// What sort of thing it is.
    pub kind: ObstacleKind,
    /// What is wrong.
    pub message: String,
    /// The places in the file, each with a label that may be empty. There is at least one.
    pub labels: Vec<(Range<usize>, String)>,
    /// What to do.
    pub help: String,
    /// The rule that is missing.
    pub(super) gap: Option<Gap>,
    pub(super) is_final: bool,
}

impl Obstacle {
    /// Whether the whole game is of a kind that bgb cannot play, so that no note would help.
    pub fn is_final(&self) -> bool {
        self.is_final
    }

    pub(super) fn new(
        kind: ObstacleKind,
        message: impl Into<String>,
        label: (Range<usize>, String),
        help: impl Into<String>,
    ) -> Obstacle {
        Obstacle {
            kind,
            message: message.into(),
            labels: vec![label],
            help: help.into(),
            gap: None,
            is_final: false,
        }
    }

    pub(super) fn missing(gap: Gap, at: Range<usize>) -> Obstacle {
        let help = format!("add a sentence such as \"{}\"", gap.example);
        let message = format!("no sentence {}", gap.what);
        Obstacle {
            gap: Some(gap),
            ..Obstacle::new(ObstacleKind::Missing, message, (at, String::new()), help)
        }
    }

    pub(super) fn unfit(why: String, at: Range<usize>) -> Obstacle {
        Obstacle::new(
            ObstacleKind::Conflict,
            "these rules do not make a game that bgb can play",
            (at, why),
            "change this rule, or the one that it clashes with",
        )
    }

    pub(super) fn conflict(
        said: &Said,
        rival: Option<(Range<usize>, Option<String>)>,
        rules: &Rules,
    ) -> Obstacle {
        let label = (said.range.clone(), said.meaning().unwrap_or_default());
        let mut obstacle = match (&said.fact, rules.poison(), &rival) {
            (Fact::Sweep(toward) | Fact::Strike(toward), Some(poison), _)
                if *toward != poison.opposite() =>
            {
                let help = format!(
                    "with the poison at the {poison}, a bite must run {}",
                    heading(poison.opposite())
                );
                Obstacle::new(
                    ObstacleKind::Conflict,
                    "the bite runs toward the poison",
                    label,
                    help,
                )
            }
            (Fact::PoisonAt(_), Some(_), _) => Obstacle::new(
                ObstacleKind::Conflict,
                "the poison must be one square, in a corner",
                label,
                "write, for example, \"The bottom-left square is poison.\"",
            ),
            (.., Some(_)) => Obstacle::new(
                ObstacleKind::Conflict,
                IN_CONFLICT,
                label,
                "change one of them, or remove it",
            ),
            (.., None) => Obstacle::new(
                ObstacleKind::Conflict,
                "this does not agree with the rest of the rules",
                label,
                "reword it or remove it; bgb may not be able to play such a rule",
            ),
        };
        obstacle.labels.extend(rival.map(|(range, meaning)| (range, meaning.unwrap_or_default())));
        obstacle
    }

    /// Explains a passage that is not read. Looking for a misspelt word takes time.
    pub(super) fn unread(
        text: &str,
        passage: &Passage,
        doubt: &Doubt,
        respelling: bool,
    ) -> Obstacle {
        let (words, kind) = (&passage.words, ObstacleKind::Unread);
        let endless = respelling && {
            let mut parser = Parser::new(&words.tokens, words.stop);
            parser.whole(passage.rule).is_none() && parser.gave_up()
        };
        if words.tokens.len() > MAX_WORDS || endless {
            let why = match endless {
                true => "it can be read in too many ways".to_owned(),
                false => format!("the limit is {MAX_WORDS} words"),
            };
            return Obstacle::new(
                kind,
                "this sentence is too long",
                (words.range.clone(), why),
                SPLIT_IT,
            );
        }
        let message = match passage {
            _ if passage.in_note => "this note was not understood",
            _ if passage.is_title() => "this title could be a rule, and was not understood",
            _ => NOT_UNDERSTOOD,
        };
        if let Some((at, meant)) = respelling.then(|| respelt(text, words, passage.rule)).flatten()
        {
            let label = (at, "bgb does not know this word".into());
            return Obstacle::new(kind, message, label, format!("did you mean \"{meant}\"?"));
        }
        let label = (doubt.range.clone(), doubt.why.clone());
        let help = match passage.in_note {
            true => "reword the note, or choose another with `bgb clarify`",
            false => "say what it means in a note after it, or set it aside with [not a rule]",
        };
        Obstacle::new(kind, message, label, help)
    }
}

/// An unknown word, and a word of the lexicon close to it with which the sentence is read.
pub(super) fn respelt(text: &str, words: &Words, rule: u16) -> Option<(Range<usize>, String)> {
    const MOST_TRIED: usize = 3;
    let unknown = words.tokens.iter().enumerate().filter(|(_, token)| token.term.0 == NEW);
    unknown.take(MOST_TRIED).find_map(|(at, token)| {
        let typed = Some(text[token.range.clone()].to_lowercase())
            .filter(|it| (4..=20).contains(&it.len()))?;
        let slack = if typed.len() > 6 { 2 } else { 1 };
        let stems = grammar::words().filter(|(_, word)| word.get(..1) == typed.get(..1));
        let forms = stems.flat_map(|(_, word)| {
            let short = word.trim_end_matches('e');
            [
                word.to_owned(),
                format!("{word}s"),
                format!("{word}es"),
                format!("{short}ed"),
                format!("{short}ing"),
            ]
        });
        let near = forms.filter(|it| it.len().abs_diff(typed.len()) <= slack);
        let scored = near.filter_map(|spelling| {
            let distance =
                Some(strsim::osa_distance(&spelling, &typed)).filter(|it| *it <= slack)?;
            let entry = grammar::look_up(&spelling)?;
            let mut tokens = words.tokens.clone();
            tokens[at] = token.respelt(entry);
            let marks = Parser::new(&tokens, words.stop).whole(rule)?;
            // The lexicon inflects every word, so an ending is offered only where one was typed.
            let inflected = entry.1 == Form::Plural && !typed.ends_with('s');
            let advice = marks.iter().any(|it| it.tag == grammar::tags::Tag::Counsel);
            (!inflected && !advice).then_some((Reverse(distance), spelling))
        });
        Some((token.range.clone(), scored.max()?.1))
    })
}

/// A rule that no sentence gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub about: About,
    pub what: &'static str,
    /// A sentence that would give it.
    pub example: &'static str,
    /// The other usual ways to give it.
    pub others: &'static [&'static str],
}

/// The gaps whose filling depends on the kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    Size,
    Move,
    Poison,
    Ending,
    Other,
}
