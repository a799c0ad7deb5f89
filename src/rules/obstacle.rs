//! Why a game cannot start, in words for its author.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::LazyLock;

use super::facts::{Fact, Said};
use super::grammar::{self, Form, NEW, Node, SIGN};
use super::interpret::Doubt;
use super::meaning::heading;
use super::parser::{MAX_WORDS, Parser};
use super::tokens::{self, Token, Words};
use crate::english::list;
use crate::game::Rules;

/// Explaining takes far longer than reading, and nobody reads more than this many.
pub const MAX_EXPLAINED: usize = 20;

/// Wordings that work, one of which is offered for an unread sentence.
const MODELS: &str = include_str!("models.txt");

/// Something that stops the game from starting.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Obstacle {
    /// What is wrong.
    pub message: String,
    /// The places in the file, each with a label that may be empty. There is at least one.
    pub labels: Vec<(Range<usize>, String)>,
    /// What to do.
    pub help: String,
}

impl Obstacle {
    pub(super) fn new(
        message: impl Into<String>,
        label: (Range<usize>, String),
        help: impl Into<String>,
    ) -> Obstacle {
        Obstacle { message: message.into(), labels: vec![label], help: help.into() }
    }

    pub(super) fn missing(what: &str, example: &str, at: Range<usize>) -> Obstacle {
        let help = format!("add a sentence such as \"{example}\"");
        Obstacle::new(format!("no sentence {what}"), (at, String::new()), help)
    }

    pub(super) fn unfit(why: String, at: Range<usize>) -> Obstacle {
        Obstacle::new(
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
                Obstacle::new("the bite runs toward the poison", label, help)
            }
            (Fact::PoisonAt(_), Some(_), _) => Obstacle::new(
                "the poison must be one square, in a corner",
                label,
                "write, for example, \"The bottom-left square is poison.\"",
            ),
            (.., Some(_)) => Obstacle::new(
                "two rules are in conflict",
                label,
                "change one of them, or remove it",
            ),
            (.., None) => Obstacle::new(
                "this does not agree with the rest of the rules",
                label,
                "reword it or remove it; bgb may not be able to play such a rule",
            ),
        };
        obstacle.labels.extend(rival.map(|(range, meaning)| (range, meaning.unwrap_or_default())));
        obstacle
    }

    pub(super) fn doubtful(doubt: Doubt, text: &str, words: &Words) -> Obstacle {
        let at = words.tokens.iter().position(|token| token.range == doubt.range);
        let respelt = at.and_then(|at| respell(text, words, at, grammar::SENTENCE));
        Obstacle::new(UNREAD, (doubt.range, doubt.why), respelt.unwrap_or_else(|| nearest(words)))
    }

    /// Explains a sentence or a title that the rule does not match.
    pub(super) fn unread(text: &str, words: &Words, rule: u16) -> Obstacle {
        if words.tokens.len() > MAX_WORDS {
            let label = (words.range.clone(), format!("the limit is {MAX_WORDS} words"));
            return Obstacle::new("this sentence is too long", label, "split it up");
        }
        let mut parser = Parser::new(&words.tokens, words.stop);
        if parser.whole(rule).is_none() && parser.gave_up() {
            let label = (words.range.clone(), "it can be read in too many ways".into());
            return Obstacle::new("this sentence is too long", label, "split it up");
        }
        let mut parser = Parser::thorough(&words.tokens, words.stop);
        parser.whole(rule);
        let stop = parser.furthest();
        let misspelt = (0..words.tokens.len().min(stop + 1))
            .rev()
            .find_map(|at| Some((at, respell(text, words, at, rule)?)));
        let message = if rule == grammar::TITLE {
            "this title holds a number or a limit, and was not understood"
        } else {
            UNREAD
        };
        if let Some((at, help)) = misspelt {
            return Obstacle::new(
                message,
                (words.tokens[at].range.clone(), "bgb does not know this word".into()),
                help,
            );
        }
        let expected = expectation(&parser.expected(rule), words);
        let label = match words.tokens.get(stop) {
            Some(token) if stop == 0 => {
                (token.range.clone(), "no rule or advice that bgb knows starts like this".into())
            }
            Some(token) => {
                (token.range.clone(), format!("reading stopped here; expected {expected}"))
            }
            None => {
                (words.span(&(stop - 1..stop)), format!("it ends too soon; expected {expected}"))
            }
        };
        Obstacle::new(message, label, nearest(words))
    }
}

const UNREAD: &str = "this sentence was not understood";

/// A word of the lexicon, close to an unknown one, with which reading gets further.
fn respell(text: &str, words: &Words, at: usize, rule: u16) -> Option<String> {
    let token = Some(&words.tokens[at]).filter(|token| token.word == NEW)?;
    let typed = Some(text[token.range.clone()].to_lowercase()).filter(|it| it.len() <= 20)?;
    let reach = |word, form| {
        let mut tokens = words.tokens.clone();
        tokens[at] = Token { word, form, ..token.clone() };
        let mut parser = Parser::thorough(&tokens, words.stop);
        if parser.whole(rule).is_some() { usize::MAX } else { parser.furthest() }
    };
    let near = |spelling: &String| {
        let slack = if typed.len() > 5 { 2 } else { 1 };
        spelling.len().abs_diff(typed.len()) <= slack
            && strsim::osa_distance(spelling, &typed) <= slack
    };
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
    // The lexicon inflects every word, "most" too, so an ending is offered only where one was typed.
    let forms = forms.filter(|it| {
        grammar::look_up(it).is_some_and(|(_, form)| form != Form::Plural) || typed.ends_with('s')
    });
    let scored = forms.filter(near).filter_map(|spelling| {
        let (word, form) = grammar::look_up(&spelling)?;
        Some((reach(word, form), Reverse(strsim::osa_distance(&spelling, &typed)), spelling))
    });
    let (reached, _, spelling) = scored.max()?;
    (reached == usize::MAX || reached > reach(NEW, token.form).max(at + 2))
        .then(|| format!("did you mean \"{spelling}\"?"))
}

/// A few of the words that could have come next, as the nearest models spell them.
fn expectation(missed: &[&Node], words: &Words) -> String {
    let mut shown = Vec::new();
    for token in models_near(words).iter().flat_map(|model| &model.tokens) {
        let word = format!("\"{}\"", MODELS[token.range.clone()].to_lowercase());
        // A place that takes any word at all says nothing of what belongs there.
        let fits =
            missed.iter().any(|node| node.starts_with(token.word) && !node.starts_with(SIGN));
        if fits && shown.len() < 3 && !shown.contains(&word) {
            shown.push(word);
        }
    }
    if shown.is_empty() {
        "the end of the sentence".into()
    } else {
        format!("a word such as {}", list(shown, "or"))
    }
}

fn nearest(words: &Words) -> String {
    let model = &MODELS[models_near(words)[0].range.clone()];
    format!("the nearest wording that bgb can read is \"{model}\"")
}

/// The model wordings by how much they share with the sentence, rare words counting for more.
fn models_near(words: &Words) -> Vec<&'static Words> {
    static ALL: LazyLock<Vec<Words>> = LazyLock::new(|| tokens::sentences(MODELS, 0..MODELS.len()));
    let uses = |sentence: &Words, word| sentence.tokens.iter().any(|token| token.word == word);
    let weight = |word| 1000 / (1 + ALL.iter().filter(|model| uses(model, word)).count());
    let mut models: Vec<_> = ALL.iter().collect();
    models.sort_by_cached_key(|model| {
        let shared = model.tokens.iter().filter(|token| uses(words, token.word));
        Reverse(
            shared.map(|token| weight(token.word)).sum::<usize>() * 10 / (model.tokens.len() + 30),
        )
    });
    models
}
