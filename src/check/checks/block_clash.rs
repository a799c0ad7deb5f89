use super::Check;
use crate::check::context::Context;
use crate::check::{Code, Finding, Severity};

pub(super) const CHECK: Check = Check { codes: &[&BLOCK_CLASH], run };

static BLOCK_CLASH: Code = Code {
    name: "block-clash",
    severity: Severity::Warning,
    summary: "The app marks two of the blocks as a clash.",
    explanation: "\
The app holds that some pairs cannot both be true of a game, such as `negotiation`
and `solo in parallel`. It shows a warning on the canvas, and opens the file all the
same.",
    fix: None,
};

fn run(context: &Context, findings: &mut Vec<Finding>) {
    let blocks = if context.json.is_some() { &context.loaded } else { &context.blocks() };
    for (index, &first) in blocks.iter().enumerate() {
        for &second in blocks[index + 1..].iter().filter(|&&other| first.clash(other).is_some()) {
            let message = format!("the app marks \"{first}\" and \"{second}\" as a clash");
            let finding = BLOCK_CLASH.at(context.mention(first), message);
            findings.push(finding.also(context.mention(second), "it clashes with this"));
        }
    }
}
