use std::ops::Range;

use super::block_groups::is_crowded;
use super::{Check, unknown_names};
use crate::check::context::{Context, mention};
use crate::check::finding::listed;
use crate::check::{Code, Finding, Fix, Severity, Trust};
use crate::file::{Block, BlockRow, Group, SectionKind};

pub(super) const CHECK: Check = Check { codes: &[&BLOCKS_DISAGREE], run };

pub(crate) static BLOCKS_DISAGREE: Code = Code {
    name: "blocks-disagree",
    severity: Severity::Error,
    summary: "The prose and the saved state list different blocks.",
    explanation: "\
A file states its blocks twice. The app reads only the saved state, people and the
wiki read only the prose, and neither compares the two. `bgb edit --add` and
`--remove` change both together.",
    fix: Some("with `--trust prose` or `--trust state`, makes the other copy agree with that one."),
};

pub(super) const PICK: &str = "the app reads only the saved state; keep one copy with `--fix --trust prose` or `--trust state`";

fn run(context: &Context, findings: &mut Vec<Finding>) {
    let file = context.file;
    let (Some(json), Some(section)) = (&context.json, file.section(SectionKind::Blocks)) else {
        return;
    };
    let (in_prose, in_state) = (file.blocks(), context.canvas.known_blocks());
    let [prose, state] = context.copies();
    let only_prose = lacking(context, &in_prose, &in_state, state, Trust::Prose);
    let only_state = lacking(context, &in_state, &in_prose, prose, Trust::State);
    if only_prose.is_empty() && only_state.is_empty() {
        return;
    }
    // A block that the trusted copy only misspells stays in the other.
    let settled = |trusted: &[Block], other: &[Block], dropped: &[Block]| {
        let misspelt = other.iter().filter(|it| !trusted.contains(it) && !dropped.contains(it));
        Some(trusted.iter().chain(misspelt).copied().collect::<Vec<_>>())
            .filter(|it| !is_crowded(it))
    };
    let fix = context.options.trust.and_then(|trust| match trust {
        Trust::Prose => Some(file.set_state_blocks(&settled(&in_prose, &in_state, &only_state)?)),
        Trust::State => Some(file.set_prose_blocks(&settled(&in_state, &in_prose, &only_prose)?)),
    });
    let fix = fix.map(Fix::new);

    for group in Group::all() {
        let of_group = |blocks: &[Block]| -> Vec<Block> {
            blocks.iter().copied().filter(|block| block.group() == group).collect()
        };
        let (ours, theirs) = (of_group(&only_prose), of_group(&only_state));
        let (said, saved) = (listed(&ours, "and"), listed(&theirs, "and"));
        let message = match (ours.is_empty(), theirs.is_empty()) {
            (true, true) => continue,
            (false, true) => format!("the prose has {said}, but the saved state does not"),
            (true, false) => format!("the saved state has {saved}, but the prose does not"),
            (false, false) => format!("the prose has {said}, but the saved state has {saved}"),
        };
        let mechanics = context.key("mechanics").unwrap_or(json).range.clone();
        let prose_place = place(prose, group, &ours).unwrap_or(section.heading.range.clone());
        let state_place = place(state, group, &theirs).unwrap_or(mechanics);
        let mut finding = if ours.is_empty() {
            BLOCKS_DISAGREE.at(state_place, message).also(prose_place, "people read this")
        } else {
            BLOCKS_DISAGREE.at(prose_place, message).also(state_place, "the app reads this")
        };
        if let ([block], [] | [_]) | ([], [block]) = (&ours[..], &theirs[..]) {
            finding = finding.about(*block);
        }
        findings.push(finding.help(PICK).fixed_by(fix.clone()));
    }
}

/// The `blocks` of one `copy` that the `other` lacks. One that it only misspells has been reported
/// as that.
fn lacking(
    context: &Context,
    blocks: &[Block],
    other: &[Block],
    rows: &[BlockRow],
    copy: Trust,
) -> Vec<Block> {
    let mut lacking: Vec<_> = blocks.iter().copied().filter(|it| !other.contains(it)).collect();
    // In a later card a misspelling is no error, and from a trusted copy it can be fixed.
    if !lacking.is_empty() && !context.is_newer() && context.options.trust != Some(copy) {
        for row in rows.iter().filter(|row| row.group.known.is_some()) {
            for name in row.blocks.iter().filter(|name| name.known.is_none()) {
                let meant = unknown_names::meant_block(context, row, &name.text);
                lacking.retain(|&block| Some(block) != meant);
            }
        }
    }
    lacking
}

/// The first of the `blocks`, or else the row where they would be.
fn place(rows: &[BlockRow], group: Group, blocks: &[Block]) -> Option<Range<usize>> {
    match blocks.first() {
        Some(&block) => mention(rows, block),
        None => Some(rows.iter().find(|row| row.group.known == Some(group))?.range.clone()),
    }
}
