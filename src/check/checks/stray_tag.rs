use super::Check;
use crate::check::context::Context;
use crate::check::{Code, Finding, Severity, quote};
use crate::file::{Block, Feeling};

pub(super) const CHECK: Check = Check { codes: &[&STRAY_TAG], run };

static STRAY_TAG: Code = Code {
    name: "stray-tag",
    severity: Severity::Note,
    summary: "An `@word` in the gameplay text names nothing on the canvas.",
    explanation: "\
A tag is `@` and the display name of a block or a feeling on the canvas, in the
same case. Anything else stays in the text and gets no row under *Tagged, by box*.
That may be a slip, a block that was since removed, or just a person's name.",
    fix: None,
};

fn run(context: &Context, findings: &mut Vec<Finding>) {
    let Some(gameplay) = context.file.gameplay().filter(|_| context.json.is_some()) else { return };
    let feelings = context.canvas.known_feelings().into_iter().map(Feeling::name);
    let on_canvas: Vec<_> =
        context.loaded.iter().map(|block| block.name()).chain(feelings).collect();
    let text = &context.file.text()[gameplay.range.clone()];
    for (at, _) in text.match_indices('@') {
        let tag = &text[at + 1..];
        let is_address = text[..at].ends_with(char::is_alphanumeric);
        let word = tag.split(|c: char| !c.is_alphanumeric() && c != '-').next().unwrap_or_default();
        if is_address || word.is_empty() || on_canvas.iter().any(|name| starts_with(tag, name)) {
            continue;
        }
        let mut palette = Block::all().map(Block::name).chain(Feeling::all().map(Feeling::name));
        let known = context.guess(|| palette.find(|name| tag.starts_with(name)));
        let start = gameplay.range.start + at;
        let place = start..start + 1 + known.unwrap_or(word).len();
        let shown = quote(&context.file.text()[place.clone()]);
        let help = known.map(|name| format!("add \"{name}\" to the design, or drop the @"));
        let message = format!("{shown} names nothing on the canvas, so it is not a tag");
        findings.push(STRAY_TAG.at(place, message).maybe_help(help));
    }
}

/// The name's words may have been wrapped on to the next line.
fn starts_with(text: &str, name: &str) -> bool {
    name.split(' ')
        .try_fold(text, |rest, word| rest.strip_prefix(word).map(str::trim_start))
        .is_some()
}
