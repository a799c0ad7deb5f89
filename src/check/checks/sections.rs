use super::Check;
use crate::check::context::Context;
use crate::check::finding::did_you_mean;
use crate::check::{Code, Finding, Severity, quote};
use crate::file::{Kind, Section, SectionKind, Version, vocabulary};

pub(super) const CHECK: Check =
    Check { codes: &[&MISSING_SECTION, &REPEATED_SECTION, &UNKNOWN_SECTION, &STRAY_TEXT], run };

static MISSING_SECTION: Code = Code {
    name: "missing-section",
    severity: Severity::Warning,
    summary: "The title, or a section that the app always writes, is missing.",
    explanation: "\
The app opens the file without it, but people miss it, and the wiki refuses most
such cards. A card from before version 0.9.0 needs no *What it shows a designer*.",
    fix: None,
};

static REPEATED_SECTION: Code = Code {
    name: "repeated-section",
    severity: Severity::Warning,
    summary: "A section appears twice.",
    explanation: "\
The wiki and bgb read both as one, which may not be what was meant. Headings
within a design's gameplay text do not count.",
    fix: None,
};

static UNKNOWN_SECTION: Code = Code {
    name: "unknown-section",
    severity: Severity::Note,
    summary: "A section is not one that the app writes.",
    explanation: "\
The app ignores it and leaves it out of the next save, and the wiki refuses the
card. bgb keeps it through every edit.",
    fix: None,
};

static STRAY_TEXT: Code = Code {
    name: "stray-text",
    severity: Severity::Warning,
    summary: "A line is not what its section holds.",
    explanation: "\
It is read as nothing. A row of blocks that lost its colon is the usual case.",
    fix: None,
};

/// The sections that the app always writes, in the dialects that have them.
const REQUIRED: [SectionKind; 7] = [
    SectionKind::Lesson,
    SectionKind::Equipment,
    SectionKind::Steps,
    SectionKind::Questions,
    SectionKind::Feelings,
    SectionKind::Blocks,
    SectionKind::State,
];

fn run(context: &Context, findings: &mut Vec<Finding>) {
    let file = context.file;
    let top = file.title().map_or(0..0, |title| title.range.clone());
    if file.title().is_none() {
        findings.push(MISSING_SECTION.at(top.clone(), "there is no title"));
    }
    let is_excused = |section| match section {
        SectionKind::Lesson => context.version().is_some_and(|it| Some(it) < Version::parse("0.9")),
        // With no state at all, that is the finding.
        SectionKind::State => file.state().is_none(),
        _ => false,
    };
    let absent = REQUIRED.into_iter().filter(|&it| file.section(it).is_none() && !is_excused(it));
    let missing: Vec<_> = absent.filter_map(|section| section.heading(file.kind())).collect();
    for heading in &missing {
        findings.push(MISSING_SECTION.at(top.clone(), format!("there is no \"## {heading}\"")));
    }

    let mut firsts: Vec<&Section> = Vec::new();
    for section in file.sections() {
        let (place, heading) = (section.heading.range.clone(), section.heading.as_str());
        if section.kind.is_none() {
            let dialect = if file.kind() == Kind::Card { "card" } else { "design" };
            let message = format!("the app writes no section {} in a {dialect}", quote(heading));
            let headings = missing.iter().map(|&heading| (heading, heading));
            let guess = context.guess(|| vocabulary::closest(heading, headings));
            findings.push(UNKNOWN_SECTION.at(place, message).maybe_help(did_you_mean(guess)));
        } else if let Some(first) = firsts.iter().find(|first| first.kind == section.kind) {
            let finding = REPEATED_SECTION.at(place, format!("{} appears twice", quote(heading)));
            findings.push(finding.also(first.heading.range.clone(), "first here"));
        } else {
            firsts.push(section);
        }
    }

    let message = "this is not what its section holds, so it is read as nothing";
    findings.extend(file.strays().iter().map(|stray| STRAY_TEXT.at(stray.range.clone(), message)));
}
