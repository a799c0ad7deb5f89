use super::Check;
use crate::check::context::Context;
use crate::check::{Code, Finding, Fix, Severity, quote};

pub(super) const CHECK: Check = Check { codes: &[&STEP_NUMBERS], run };

static STEP_NUMBERS: Code = Code {
    name: "step-numbers",
    severity: Severity::Warning,
    summary: "The steps are not numbered 1, 2, 3.",
    explanation: "\
The wiki and most Markdown viewers renumber them, so \"see step 4\" means one step
in the file and another on screen. A gap may also mean that a step was lost. Only
the first wrong number is reported.",
    fix: Some("renumbers the steps in their order."),
};

fn run(context: &Context, findings: &mut Vec<Finding>) {
    let mut numbers = context.file.steps().iter().filter_map(|step| step.number.as_ref()).zip(1..);
    if let Some((number, due)) =
        numbers.find(|(number, due)| number.value.parse() != Ok::<usize, _>(*due))
    {
        let message = format!("step {due} is numbered {}", quote(number.as_str()));
        let fix = Fix::new(context.file.renumber_steps());
        findings.push(STEP_NUMBERS.at(number.range.clone(), message).fixed_by(fix));
    }
}
