use super::block_groups::is_crowded;
use super::{Check, fence};
use crate::check::context::Context;
use crate::check::{Code, Finding, Fix, Severity};
use crate::file::{Encoding, GameFile, Kind, MAX_BYTES, SectionKind};

pub(super) const CHECK: Check = Check { codes: &[&MISSING_STATE], run };

static MISSING_STATE: Code = Code {
    name: "missing-state",
    severity: Severity::Error,
    summary: "The app refuses the file because it has no saved state.",
    explanation: "\
*Open game* reads only the JSON under *Saved state*, and never the rows of blocks
above it. The wiki reads a card without one, which is why many drafts have none.",
    fix: Some(
        "builds the section from the prose, unless that lists no blocks, or two in a group that \
         holds one.",
    ),
};

fn run(context: &Context, findings: &mut Vec<Finding>) {
    let file = context.file;
    if context.framed.is_ok() || file.state().is_some() {
        return;
    }
    let place = match file.section(SectionKind::State) {
        Some(section) => section.heading.range.clone(),
        None => file.line_around(file.text().trim_end().len()),
    };
    let obstacle = if file.section(SectionKind::Blocks).is_none() {
        Some("list the blocks under \"## Its blocks\", and `--fix` can build it from them")
    } else if is_crowded(&file.blocks()) {
        Some("keep one block in each group that holds one, and `--fix` can build it")
    } else if fence::holds_a_state(file.text()) {
        Some("put the JSON last, in a ```json fence under \"## Saved state\"")
    } else {
        None
    };
    let message = "the app refuses this file, because it has no saved state";
    let help = obstacle.unwrap_or("`--fix` builds one from the blocks that the prose lists");
    let fix = obstacle
        .is_none()
        .then(|| if is_plain_draft(file) { Fix::AddState } else { Fix::new(file.add_state()) });
    findings.push(MISSING_STATE.at(place, message).help(help).fixed_by(fix));
}

/// Most cards of a library are, and trying out their fix would take a second reading of each.
fn is_plain_draft(file: &GameFile) -> bool {
    let text = file.text().as_bytes();
    file.kind() == Kind::Card
        && file.encoding() == Encoding::Utf8
        && file.flaws().next().is_none()
        && file.section(SectionKind::State).is_none()
        && text.len() < MAX_BYTES / 2
        // No fence, comment or conflict.
        && memchr::memchr3(b'`', b'~', b'<', text).is_none()
}
