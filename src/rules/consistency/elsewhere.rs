//! Rules that stand outside the steps, where they are not played.

use std::ops::Range;

use crate::file::{Field, GameFile, SectionKind};
use crate::rules::Reading;
use crate::rules::clauses::Phrased;
use crate::rules::clauses::names::Names;
use crate::rules::interpret::facts::{Fact, Force, Said};
use crate::rules::parse::passage::Coining;
use crate::rules::parse::prose::Prose;
use crate::rules::understand::understand;

/// So many sentences of each part are looked at.
const MOST_SENTENCES: usize = 50;

/// The sentences of other sections and of the header that would change a game that can be played.
pub fn elsewhere(file: &GameFile, reading: &Reading) -> Vec<Range<usize>> {
    let Some(draft) = &reading.draft else { return Vec::new() };
    let text = file.text();
    let gameplay = file.section(SectionKind::Gameplay).map(|it| it.range.clone());
    let unknown = file.sections().iter().filter(|it| it.kind.is_none());
    let unknown =
        unknown.filter(|it| gameplay.as_ref().is_none_or(|own| !own.contains(&it.range.start)));
    let rows =
        file.header().iter().filter(|row| matches!(row.key, None | Some(Field::ThisVersion)));
    // In a part that the app does not write, what only looks like a rule may be one too.
    let parts = (unknown.map(|it| (it.body.clone(), true)))
        .chain(rows.map(|row| (row.value.range.clone(), row.key.is_none())))
        .chain(file.strays().iter().map(|it| (it.range.clone(), true)))
        .chain(
            file.introduction()
                .into_iter()
                .chain(file.lesson())
                .map(|it| (it.range.clone(), false)),
        );
    let (steps, mut found) = (Prose::of_steps(file), Vec::new());
    for (range, strange) in parts {
        let introduces = file.introduction().is_some_and(|it| it.range == range);
        let prose = match strange {
            true => Prose::within(file, range, MOST_SENTENCES, Coining::Tried),
            false => {
                Prose::within(file, range, MOST_SENTENCES, Coining::Untried).only_rules(introduces)
            }
        };
        let understood = understand(&prose, &steps, reading.names.as_ref(), false);
        // `disagreements` compares the board and the ending of an introduction.
        let adds = |said: &Said| {
            let limits = matches!(said.fact, Fact::Most(..) | Fact::Opening(_) | Fact::Missing(_));
            said.force == Force::Sets && (limits || !introduces) && !draft.holds(said)
        };
        for (at, taken) in understood.passages.iter().enumerate() {
            let words = &taken.passage.words;
            let differs = match taken.doubt {
                None => understood.said.iter().any(|it| it.sentence == at && adds(it)),
                Some(_) => {
                    strange && Phrased::new(text, words, &Names::default()).looks_like_a_rule()
                }
            };
            found.extend(differs.then(|| words.range.clone()));
        }
    }
    found.sort_by_key(|range| range.start);
    found
}
