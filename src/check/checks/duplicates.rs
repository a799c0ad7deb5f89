use std::cell::LazyCell;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Check, block_groups};
use crate::check::context::{Context, names};
use crate::check::{Code, Finding, Severity};
use crate::file::{Name, Text};

pub(super) const CHECK: Check = Check { codes: &[&DUPLICATE_BLOCK, &DUPLICATE_FEELING], run };

static DUPLICATE_BLOCK: Code = Code {
    name: "duplicate-block",
    severity: Severity::Warning,
    summary: "A block is listed twice.",
    explanation: "In a group that holds several blocks, the app and the wiki show it twice.",
    fix: Some("keeps the first."),
};

static DUPLICATE_FEELING: Code = Code {
    name: "duplicate-feeling",
    severity: Severity::Warning,
    summary: "A feeling is listed twice.",
    explanation: "The app shows it twice on the canvas. Delete one.",
    fix: None,
};

fn run(context: &Context, findings: &mut Vec<Finding>) {
    let fix =
        LazyCell::new(|| block_groups::tidy(context, |rows| !repeats(names(rows)).is_empty()));
    let repeated = |code: &'static Code, name: &str, first: &Text, again: &Text| {
        let finding = code.at(again.range.clone(), format!("\"{name}\" is listed twice"));
        finding.also(first.range.clone(), "first here")
    };
    for (block, first, again) in context.copies().into_iter().flat_map(|rows| repeats(names(rows)))
    {
        let finding = repeated(&DUPLICATE_BLOCK, block.name(), first, again);
        findings.push(finding.about(block).fixed_by(fix.clone()));
    }
    let in_prose = repeats(context.file.feeling_rows().iter().map(|row| &row.feeling));
    for (feeling, first, again) in in_prose.into_iter().chain(repeats(&context.canvas.feelings)) {
        findings.push(repeated(&DUPLICATE_FEELING, feeling.name(), first, again));
    }
}

/// Each known thing that is named again, with its first and its later name.
fn repeats<'a, T: Copy + Eq + Hash + 'a>(
    names: impl IntoIterator<Item = &'a Name<T>>,
) -> Vec<(T, &'a Text, &'a Text)> {
    let mut firsts = FxHashMap::default();
    let repeat = |name: &'a Name<T>| {
        let first: &Text = firsts.entry(name.known?).or_insert(&name.text);
        (first.range != name.text.range).then_some((name.known?, first, &name.text))
    };
    names.into_iter().filter_map(repeat).collect()
}
