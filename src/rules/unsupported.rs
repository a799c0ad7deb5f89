//! Tells a kind of game that bgb cannot play from a wording that it cannot read.

use std::ops::Range;

use super::grammar;
use super::grammar::cues::Lacks;
use super::grammar::tags::Tag;
use super::obstacle::{Obstacle, ObstacleKind};
use super::parse::parser::Parser;
use super::parse::prose::Prose;
use super::text::tokens::{Token, Words};
use super::understand::Interpretation;
use crate::english::list;

const MOST_SHOWN: usize = 3;

pub fn find(words: &Words) -> Vec<(Lacks, Range<usize>)> {
    let marks =
        Parser::taking(&words.tokens, words.stop, Token::in_clause).scan(grammar::UNSUPPORTED);
    marks
        .into_iter()
        .filter_map(|it| {
            if let Tag::Lacks(lacks) = it.tag { Some((lacks, words.span(&it.words))) } else { None }
        })
        .collect()
}

/// One obstacle for all that is not supported, and the unread passages that are still worth asking
/// about. None is where the game is plainly of another kind.
pub fn sort<'a>(
    steps: &Prose,
    passages: &'a [Interpretation],
) -> (Option<Obstacle>, Vec<&'a Interpretation>) {
    let (mut found, mut others) = (Vec::new(), Vec::new());
    for taken in passages.iter().filter(|it| it.doubt.is_some()) {
        let own = find(&taken.passage.words);
        if own.is_empty() {
            others.push(taken);
        }
        found.extend(own);
    }
    if found.is_empty() && others.len() < MOST_SHOWN {
        return (None, others);
    }
    let (unread, in_steps) = (passages.iter().filter(|it| it.doubt.is_some()).count(), found.len());
    let deck = deck(steps);
    let sentences = passages.iter().filter(|it| !it.passage.label).count();
    let plainly = in_steps + 2 * usize::from(deck.is_some()) > 1 && 2 * unread > sentences;
    if plainly {
        found.extend(deck);
        others.clear();
    }
    (obstacle(found, plainly), others)
}

/// What is not supported in a card of which only one sentence is known not to be read.
///
/// Two different phrases of other kinds of game make it plain, and so do one and a deck.
pub fn at_a_glance(steps: &Prose, unread: &Words) -> Option<Obstacle> {
    let (own, words) = (find(unread), |range: &Range<usize>| &steps.file.text()[range.clone()]);
    let mut found = own.clone();
    for sentence in steps.sentences().filter(|it| it.range != unread.range) {
        if found.iter().any(|it| !words(&it.1).eq_ignore_ascii_case(words(&found[0].1))) {
            break;
        }
        found.truncate(1);
        found.extend(find(sentence));
    }
    if found.iter().all(|it| words(&it.1).eq_ignore_ascii_case(words(&found[0].1))) {
        match found.first().and_then(|_| deck(steps)) {
            Some(deck) => found.push(deck),
            None => return obstacle(own, false),
        }
    }
    obstacle(found, true)
}

fn deck(steps: &Prose) -> Option<(Lacks, Range<usize>)> {
    steps.equipment().iter().flat_map(find).find(|it| it.0 == Lacks::Cards)
}

fn obstacle(mut found: Vec<(Lacks, Range<usize>)>, plainly: bool) -> Option<Obstacle> {
    found.sort_by_key(|(lacks, _)| *lacks);
    found.dedup_by_key(|(lacks, _)| *lacks);
    found.truncate(MOST_SHOWN);
    let (_, first) = found.first()?;
    let kinds = list(found.iter().map(|it| it.0.noun()), "or");
    let help = match plainly {
        true => "no rewording will make it playable; bgb can still check and edit the file",
        false => "to play without it, put [not a rule] after the sentence",
    };
    let message = format!("games with {kinds} are not supported");
    let mut obstacle =
        Obstacle::new(ObstacleKind::Unsupported, message, (first.clone(), String::new()), help);
    obstacle.labels = found.into_iter().map(|(lacks, at)| (at, lacks.noun().to_owned())).collect();
    obstacle.is_final = plainly;
    Some(obstacle)
}
