//! A quick proof that a card cannot be played: a sentence with a word that no reading has a use for.
//!
//! Most cards of a library are of other kinds of game. This spares `check` reading them twice over,
//! and finding what all their words stand for.

use std::cell::LazyCell;
use std::ops::Range;

use super::clauses::names::{self, Setting};
use super::grammar::{self, COINED};
use super::interpret::coinages::{has_stem, stem};
use super::parse::parser::{MAX_WORDS, Parser};
use super::parse::passage::Passage;
use super::parse::prose::Prose;
use super::text::tokens::{Token, Words};

/// So many sentences are tried, and so many words of each.
const MOST_TRIED: usize = 3;

/// A sentence that no reading reads, if one is easily found, and the word that stands in the way.
pub fn unread<'a>(steps: &'a Prose) -> Option<(&'a Passage, Range<usize>)> {
    let mut suspects = Vec::new();
    for (at, passage) in (0..steps.len()).filter_map(|at| Some((at, steps.unmatched(at)?))) {
        let tokens = &passage.words.tokens;
        let own = tokens.iter().filter(|it| is_foreign(it)).count();
        if own > 0 && tokens.len() <= MAX_WORDS {
            // Short ones are the quickest to refute, unless they might run on from a title.
            let follows_title = at > 0 && steps.unmatched(at - 1).is_none();
            suspects.push(((tokens.len() << usize::from(follows_title)) / own.min(3), at, passage));
        }
    }
    suspects.sort_by_key(|it| it.0);
    let setting = LazyCell::new(|| names::parts_setting(steps));
    suspects.into_iter().take(MOST_TRIED).find_map(|(_, at, passage)| {
        let word = stray(steps, &passage.words, *setting)?;
        let is_unmatched = matches!(steps.alone(at), [Passage { marks: None, words, .. }]
            if words.tokens.len() == passage.words.tokens.len());
        let runs_on = || at.checked_sub(1).is_some_and(|title| steps.joined(title).is_some());
        (is_unmatched && !runs_on()).then(|| (passage, word.range.clone()))
    })
}

fn is_foreign(token: &Token) -> bool {
    !grammar::is_in_phrases(token.term.0)
}

/// A word that is in no phrase, whatever the card's other words turn out to stand for.
fn stray<'a>(steps: &Prose, words: &'a Words, setting: Setting) -> Option<&'a Token> {
    let text = steps.file.text();
    let is_coined = |token: &Token| {
        let own = stem(&text[token.range.clone()]);
        let is_own = |range: &Range<usize>| has_stem(&text[range.clone()], &own);
        let sentences = names::sentences(steps);
        let mut uses = sentences.filter(|it| it.tokens.iter().any(|it| is_own(&it.range)));
        uses.any(|words| names::candidates(words, setting).any(|range| is_own(&range)))
    };
    let is_in_a_phrase = |at: usize| {
        let view = |it: &Token| {
            let word = if std::ptr::eq(it, &words.tokens[at]) { it.term.0 } else { COINED };
            Token { word, open: true, ..it.in_clause() }
        };
        let parser = Parser::taking(&words.tokens, words.stop, view);
        parser.may_cover(&[Setting::Marks.phrase(), setting.phrase()], at)
    };
    // A noun after "a" or "your" is the likeliest to be one of the card's own.
    let is_plain =
        |at: usize| at == 0 || !grammar::starts(grammar::DETERMINER, words.tokens[at - 1].term.0);
    let foreign = || words.tokens.iter().enumerate().filter(|it| is_foreign(it.1));
    let foreign =
        foreign().filter(|it| is_plain(it.0)).chain(foreign().filter(|it| !is_plain(it.0)));
    foreign.take(MOST_TRIED).find(|&(at, it)| !is_coined(it) && !is_in_a_phrase(at)).map(|it| it.1)
}
