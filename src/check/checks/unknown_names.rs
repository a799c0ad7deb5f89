//! Blocks, groups and feelings that the vocabulary lacks.

use super::Check;
use crate::check::context::Context;
use crate::check::finding::did_you_mean;
use crate::check::{Code, Finding, Severity, quote};
use crate::file::{Block, BlockRow, Feeling, Group, Text, Version, vocabulary};

pub(super) const CHECK: Check =
    Check { codes: &[&UNKNOWN_BLOCK, &UNKNOWN_GROUP, &UNKNOWN_FEELING], run };

static UNKNOWN_BLOCK: Code = Code {
    name: "unknown-block",
    severity: Severity::Error,
    summary: "A block is not one of the app's.",
    explanation: "\
The app drops an unknown id without a word, and the wiki refuses an unknown name.
The prose uses display names, parted by `;` (`skill with luck`). The saved state
uses exact ids (`skill-with-luck-tempering`). In a card made with a later version
of the app than bgb knows, this is only a warning.",
    fix: None,
};

static UNKNOWN_GROUP: Code = Code {
    name: "unknown-group",
    severity: Severity::Warning,
    summary: "A row of blocks, or a key of `mechanics`, names no group of the app's.",
    explanation: "\
The app moves the blocks that it knows out of such a key, and drops the rest. The
wiki refuses such a row. In a card made with a later version of the app than bgb
knows, this is only a note.",
    fix: None,
};

static UNKNOWN_FEELING: Code = Code {
    name: "unknown-feeling",
    severity: Severity::Error,
    summary: "A feeling is not one of the app's.",
    explanation: "\
The app drops it from the saved state without a word, and from the prose at the
next save. The saved state uses exact ids: `in charge`, but `unfair-in-a-fun-way`.",
    fix: None,
};

fn run(context: &Context, findings: &mut Vec<Finding>) {
    for (rows, in_state) in context.copies().into_iter().zip([false, true]) {
        for row in rows {
            if row.group.known.is_none() {
                findings.push(unknown_group(context, &row.group.text, in_state));
            }
            // Under a label of its own, a row of the prose need not be about blocks.
            if row.group.known.is_some() || in_state {
                let unknown = row.blocks.iter().filter(|name| name.known.is_none());
                findings
                    .extend(unknown.map(|name| unknown_block(context, row, &name.text, in_state)));
            }
        }
    }
    let in_prose = context.file.feeling_rows().iter().map(|row| (&row.feeling, false));
    let feelings = in_prose.chain(context.canvas.feelings.iter().map(|name| (name, true)));
    for (name, in_state) in feelings.filter(|(name, _)| name.known.is_none()) {
        let guess = context.guess(|| Feeling::closest(name.text.as_str()));
        let guess = guess.map(if in_state { Feeling::id } else { Feeling::name });
        let finding = unknown(&UNKNOWN_FEELING, "feeling", &name.text, in_state);
        findings.push(finding.maybe_help(did_you_mean(guess)));
    }
}

fn unknown(code: &'static Code, noun: &str, name: &Text, in_state: bool) -> Finding {
    let fate = if in_state { ", and drops it" } else { "" };
    code.at(name.range.clone(), format!("the app has no {noun} {}{fate}", quote(name.as_str())))
}

fn unknown_group(context: &Context, name: &Text, in_state: bool) -> Finding {
    let spelling = if in_state { Group::id } else { Group::label };
    let groups = Group::all().flat_map(|group| [(group, group.id()), (group, group.label())]);
    let guess = context.guess(|| vocabulary::closest(name.as_str(), groups)).map(spelling);
    let finding = unknown(&UNKNOWN_GROUP, "group", name, false);
    finding.maybe_help(did_you_mean(guess)).note_if(context.is_newer())
}

fn unknown_block(context: &Context, row: &BlockRow, name: &Text, in_state: bool) -> Finding {
    let guess = meant_block(context, row, name).map(if in_state { Block::id } else { Block::name });
    let help = if context.is_newer() {
        let known = Version::latest();
        Some(format!(
            "it may be new: bgb knows the blocks of version {known}, and the card is later"
        ))
    } else if !in_state && guess.is_none() && name.as_str().contains(',') {
        Some("the blocks of a row are parted by `;`".to_owned())
    } else {
        did_you_mean(guess)
    };
    let finding = unknown(&UNKNOWN_BLOCK, "block", name, in_state).maybe_help(help);
    Finding { block: Some(name.value.clone()), ..finding }.warning_if(context.is_newer())
}

/// The block that an unknown name most likely means: one of its own group, if any is near.
pub(super) fn meant_block(context: &Context, row: &BlockRow, name: &Text) -> Option<Block> {
    context.guess(|| {
        let own = row.group.known.into_iter().flat_map(Group::blocks);
        let spellings = own.flat_map(|block| [(block, block.name()), (block, block.id())]);
        vocabulary::closest(name.as_str(), spellings).or_else(|| Block::closest(name.as_str()))
    })
}
