//! All that the checks need to know of a file's sentences.

use std::ops::Range;

use crate::file::{GameFile, Kind, SectionKind};
use crate::game::{Part, Rules};
use crate::rules::{self, Claim, Discord};

#[derive(Clone, Debug)]
pub(super) struct Study {
    pub rules: Option<Rules>,
    /// The first thing that stands in the way of the rules.
    pub obstacle: Option<(Range<usize>, String)>,
    pub discords: Vec<Discord>,
    pub claims: Vec<Claim>,
    sources: Vec<(Part, Range<usize>)>,
}

impl Study {
    pub fn new(file: &GameFile) -> Study {
        let reading = rules::read_with(file, rules::Options { brief: true, ..Default::default() });
        let obstacle = reading.obstacles().first().map(|obstacle| {
            let place = obstacle.labels.first().map(|(range, _)| range.clone());
            (place.unwrap_or_default(), obstacle.message.clone())
        });
        let source = |part| Some((part, reading.source(part)?));
        Study {
            rules: reading.rules().cloned(),
            obstacle,
            discords: rules::discords(file, &reading),
            claims: reading.rules().map(|rules| rules::claims(file, rules)).unwrap_or_default(),
            sources: [Part::Board, Part::Action, Part::Ending]
                .into_iter()
                .filter_map(source)
                .collect(),
        }
    }

    /// The sentence that gave the board, the action or the ending.
    pub fn source(&self, part: Part) -> Option<Range<usize>> {
        self.sources.iter().find(|source| source.0 == part).map(|source| source.1.clone())
    }

    /// The same study of a passage that now starts at `to`, unless it points outside the passage.
    pub fn moved(mut self, passage: &Range<usize>, to: usize) -> Option<Study> {
        let places = (self.obstacle.iter_mut().map(|obstacle| &mut obstacle.0))
            .chain(self.discords.iter_mut().map(|discord| &mut discord.range))
            .chain(self.claims.iter_mut().map(|claim| &mut claim.range))
            .chain(self.sources.iter_mut().map(|source| &mut source.1));
        for place in places {
            let start =
                place.start.checked_sub(passage.start).filter(|_| place.end <= passage.end)?;
            *place = to + start..to + start + place.len();
        }
        Some(self)
    }
}

/// The passage between a card's title and its blocks, if that holds all its other prose. Since
/// rules never come from the title or the blocks, cards that share it have the same study.
pub(super) fn passage(file: &GameFile) -> Option<Range<usize>> {
    let sections = file.sections();
    let blocks = sections.iter().position(|section| section.kind == Some(SectionKind::Blocks))?;
    let ends_there = sections[blocks + 1..].iter().all(|it| it.kind == Some(SectionKind::State));
    let passage = file.parts.title.as_ref()?.range.end..sections[blocks].range.start;
    (file.kind() == Kind::Card && ends_there).then_some(passage)
}
