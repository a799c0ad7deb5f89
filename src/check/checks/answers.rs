//! Answers and playtests that the app keeps but cannot show.

use super::Check;
use crate::check::context::Context;
use crate::check::finding::{did_you_mean, listed};
use crate::check::{Code, Finding, Severity, quote};
use crate::file::{Answer, Block, PartTest, TestReport, Text, vocabulary};

pub(super) const CHECK: Check = Check { codes: &[&UNKNOWN_ANSWER, &UNKNOWN_TEST], run };

static UNKNOWN_ANSWER: Code = Code {
    name: "unknown-answer",
    severity: Severity::Warning,
    summary: "An answer names a block, a question or a value that the app does not have.",
    explanation: "\
The app keeps it in the saved state, but never shows it or prints it under *How our
blocks work*.",
    fix: None,
};

static UNKNOWN_TEST: Code = Code {
    name: "unknown-test",
    severity: Severity::Warning,
    summary: "A report names a test, a word or a verdict that the app does not have.",
    explanation: "\
The app keeps the report of an unknown test, but never shows it. Each test has its
own words for how it felt, and `match` is `yes`, `partly`, `no` or `null`. A report
may outlive its block, and that is not reported.",
    fix: None,
};

fn run(context: &Context, findings: &mut Vec<Finding>) {
    findings.extend(context.canvas.answers.iter().filter_map(|it| answer(context, it)));
    // The answers of an unknown block all point at its key.
    findings.dedup_by_key(|finding| finding.range.clone());
    for test in &context.canvas.tests {
        report(context, test, findings);
    }
}

fn answer(context: &Context, answer: &Answer) -> Option<Finding> {
    let Some(block) = answer.block.known else {
        let name = &answer.block.text;
        let message = format!("the app never shows the answers of {}", quote(name.as_str()));
        let guess = context.guess(|| Block::closest(name.as_str())).map(Block::id);
        let help = did_you_mean(guess).unwrap_or_else(|| "it has no such block".to_owned());
        return Some(UNKNOWN_ANSWER.at(name.range.clone(), message).help(help));
    };
    let finding = match block.questions().find(|it| it.key() == answer.question.as_str()) {
        Some(question) if question.label(answer.value.as_str()).is_some() => return None,
        Some(question) => {
            let values: Vec<_> = question.answers().iter().map(|&(value, _)| value).collect();
            not_among(&UNKNOWN_ANSWER, &answer.value, "answers to this question", &values)
        }
        None => {
            let keys: Vec<_> = block.questions().map(|question| question.key()).collect();
            let set = format!("questions about \"{block}\"");
            not_among(&UNKNOWN_ANSWER, &answer.question, &set, &keys)
        }
    };
    Some(finding.about(block))
}

fn report(context: &Context, report: &TestReport, findings: &mut Vec<Finding>) {
    let Some(test) = report.test.known else {
        let name = &report.test.text;
        let keys = PartTest::all().map(|test| (test.id(), test.id()));
        let guess = context.guess(|| vocabulary::closest(name.as_str(), keys));
        let finding = not_among(&UNKNOWN_TEST, name, "tests", &[]);
        return findings.push(finding.maybe_help(did_you_mean(guess)));
    };
    let words = report.feelings.iter().map(|word| (word, "words for this test", test.words()));
    let verdict = report.matched.iter().map(|it| (it, "verdicts", &["yes", "partly", "no"][..]));
    for (text, set, known) in words.chain(verdict) {
        if !known.contains(&text.as_str()) {
            findings.push(not_among(&UNKNOWN_TEST, text, set, known));
        }
    }
}

fn not_among(code: &'static Code, text: &Text, set: &str, known: &[&str]) -> Finding {
    let message = format!("{} is not one of the app's {set}", quote(text.as_str()));
    let help = (!known.is_empty()).then(|| format!("it has {}", listed(known, "and")));
    code.at(text.range.clone(), message).maybe_help(help)
}
