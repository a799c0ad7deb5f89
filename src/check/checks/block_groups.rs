//! Blocks that are not where the app keeps them.

use std::cell::LazyCell;

use super::Check;
use crate::check::context::{Context, mention, names};
use crate::check::{Code, Finding, Fix, Severity};
use crate::file::{Block, BlockRow, Splice};

pub(super) const CHECK: Check =
    Check { codes: &[&WRONG_GROUP, &TOO_MANY_BLOCKS, &BLOCK_DROPPED], run };

static WRONG_GROUP: Code = Code {
    name: "wrong-group",
    severity: Severity::Warning,
    summary: "A block is listed under a group that is not its own.",
    explanation: "\
The app moves it to its own group, and the wiki refuses the card. It is only a note
when an earlier version of the app kept the block there, as it did `real-time span`
under *Simulation*.",
    fix: Some("moves the block, unless its own group holds one block and has another."),
};

static TOO_MANY_BLOCKS: Code = Code {
    name: "too-many-blocks",
    severity: Severity::Error,
    summary: "A group that holds one block has several.",
    explanation: "\
The app keeps at most one of them and says nothing, and the wiki refuses the card.
Only *Core mechanic*, *Kind of fun*, *Timing* and *Simulation* hold several.",
    fix: None,
};

static BLOCK_DROPPED: Code = Code {
    name: "block-dropped",
    severity: Severity::Error,
    summary: "The app loses a block that it knows, because of what stands near it.",
    explanation: "\
When the app moves a block out of the wrong group, it resets that group, which
undoes any move into it. And of an array in a group that holds one block, it reads
only the first element, even if that is no block. So the state
`{\"theme\": \"bluffing\", \"information\": \"fantasy\"}` loads as `fantasy` alone.",
    fix: Some("puts each block under its own group, if there is room for all."),
};

/// Whether some group has more of these blocks than it holds.
pub(super) fn is_crowded(blocks: &[Block]) -> bool {
    blocks.iter().any(|&block| rival(blocks, block).is_some())
}

/// Whether each of the known `blocks` of some rows has a place, which no unknown name takes up.
fn has_room(rows: &[BlockRow], blocks: &[Block]) -> bool {
    let is_contested = |row: &BlockRow| {
        row.group.known.is_some_and(|group| !group.holds_several())
            && row.blocks.iter().any(|name| name.known.is_none())
            && blocks.iter().any(|block| Some(block.group()) == row.group.known)
    };
    !is_crowded(blocks) && !rows.iter().any(is_contested)
}

/// Another of `blocks` that wants the one place in the group of `block`.
fn rival(blocks: &[Block], block: Block) -> Option<Block> {
    let is_rival = |other: &Block| *other != block && other.group() == block.group();
    blocks.iter().copied().find(is_rival).filter(|_| !block.group().holds_several())
}

/// Writes each copy's own blocks afresh, once each and under their own groups. A copy is left
/// alone unless `needs_it` and all its blocks have room.
pub(super) fn tidy(context: &Context, needs_it: impl Fn(&[BlockRow]) -> bool) -> Option<Fix> {
    let (file, [prose, state]) = (context.file, context.copies());
    let (in_prose, in_state) = (file.blocks(), context.canvas.known_blocks());
    let mut splices: Vec<Splice> = Vec::new();
    if needs_it(prose) && has_room(prose, &in_prose) {
        splices.extend(file.set_prose_blocks(&in_prose));
    }
    if needs_it(state) && has_room(state, &in_state) {
        splices.extend(file.set_state_blocks(&in_state));
    }
    (!splices.is_empty()).then(|| Fix::new(splices))
}

fn run(context: &Context, findings: &mut Vec<Finding>) {
    let fix = LazyCell::new(|| tidy(context, |rows| misplaced(rows).next().is_some()));
    let (in_prose, in_state) = (context.file.blocks(), context.canvas.known_blocks());
    let [prose, state] = context.copies();

    for (rows, blocks) in [(prose, &in_prose), (state, &in_state)] {
        let fits = LazyCell::new(|| has_room(rows, blocks));
        for finding in misplaced(rows) {
            findings.push(finding.fixed_by(fix.clone().filter(|_| *fits)));
        }
    }

    for (index, &block) in in_prose.iter().enumerate() {
        if let Some(first) = rival(&in_prose[..index], block) {
            let group = block.group();
            let message = format!("\"{group}\" holds one block, and already has \"{first}\"");
            let place = mention(prose, block).unwrap_or_default();
            findings.push(TOO_MANY_BLOCKS.at(place, message).help("keep one").about(block));
        }
    }

    for &block in in_state.iter().filter(|block| !context.loaded.contains(block)) {
        let (id, group) = (block.id(), block.group().id());
        let place = mention(state, block).unwrap_or_default();
        let finding = match rival(&context.loaded, block).or_else(|| rival(&in_state, block)) {
            Some(other) => {
                let message =
                    format!("the app drops \"{id}\", because \"{group}\" holds one block");
                let other = mention(state, other).unwrap_or_default();
                TOO_MANY_BLOCKS.at(place, message).also(other, "this is another").help("keep one")
            }
            None => {
                let message = format!("the app drops \"{id}\" as it sorts the blocks into groups");
                let help =
                    format!("put each block under its own group, and this under \"{group}\"");
                BLOCK_DROPPED.at(place, message).help(help).fixed_by(fix.clone())
            }
        };
        findings.push(finding.about(block));
    }
}

fn misplaced(rows: &[BlockRow]) -> impl Iterator<Item = Finding> {
    rows.iter().flat_map(|row| {
        names(std::slice::from_ref(row)).filter_map(|name| {
            let block = name.known.filter(|block| row.group.known != Some(block.group()))?;
            let moved = block.moved_from().filter(|(from, _)| row.group.known == Some(*from));
            let group = block.group();
            let message = match moved {
                Some((_, version)) => {
                    format!("\"{block}\" moved to \"{group}\" in version {version}")
                }
                None => format!("\"{block}\" belongs under \"{group}\""),
            };
            let finding = WRONG_GROUP.at(name.text.range.clone(), message);
            Some(finding.about(block).note_if(moved.is_some()))
        })
    })
}
