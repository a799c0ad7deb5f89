//! The wiki's own rules, which apply with `--wiki`.

mod reader;
mod wording;

use super::Check;
use crate::check::context::Context;
use crate::check::{Code, Finding, Severity, quote};
use crate::file::{Encoding, GameFile, Kind};
use reader::{Piece, Proposal};

pub(super) const CHECK: Check =
    Check { codes: &[&WIKI_REFUSES, &WIKI_LOSES_TEXT, &WIKI_WORDING, &WIKI_TITLE], run };

static WIKI_REFUSES: Code = Code {
    name: "wiki-refuses",
    severity: Severity::Error,
    summary: "With `--wiki`: the wiki's reader refuses the card.",
    explanation: "\
The wiki reads a card line by line, and only in the app's own layout, which
`bgb fmt` restores. It takes no saved design, and no section of your own.

It needs a title, the rows *From*, *Players*, *Time* and *Made by*, an
introduction, a lesson, one thing needed, two steps, one question and one block.
It takes 60,000 characters, with 4,000 each for the introduction and the questions.",
    fix: None,
};

static WIKI_LOSES_TEXT: Code = Code {
    name: "wiki-loses-text",
    severity: Severity::Error,
    summary: "With `--wiki`: the wiki accepts the card, but drops some of it.",
    explanation: "\
In a list, it drops each line that does not start with `- `, such as a `*` bullet
or the rest of a wrapped item. Of a repeated row it keeps the last. It cuts an
upload after 60,001 bytes. A header row that it does not know is only a warning,
as that joins the introduction.",
    fix: None,
};

static WIKI_WORDING: Code = Code {
    name: "wiki-wording",
    severity: Severity::Error,
    summary: "With `--wiki`: the introduction or a question has a word that the wiki bans.",
    explanation: "\
The words are *should*, *must*, *good*, *bad*, *better*, *worse*, *best*, *worst*,
*great*, *well done*, *amazing*, *perfect*, *excellent* and *awesome*. The wiki lets
pass *perfect information*, *best of three* (or *five*, *seven*, *several*), and all
that lies between two straight apostrophes.",
    fix: None,
};

static WIKI_TITLE: Code = Code {
    name: "wiki-title",
    severity: Severity::Error,
    summary: "With `--wiki`: the title is the blank template's, or gives the game no id.",
    explanation: "\
The wiki refuses the title of its blank template. It makes the game's id from the
letters a to z and the digits before ` — `, and a title with none is a warning.",
    fix: None,
};

const MOST_CHARACTERS: usize = 60_000;
const MOST_BYTES: usize = 60_001;
const MOST_IN_A_FIELD: usize = 4_000;
const BLANK_TITLE: &str = "Name of the game — a few words on what it does";

fn run(context: &Context, findings: &mut Vec<Finding>) {
    let file = context.file;
    if !context.options.wiki {
        return;
    }
    if let Some(finding) = whole_file(file) {
        return findings.push(finding);
    }
    let mut proposal = reader::read(file.text(), file.has_bom());
    findings.append(&mut proposal.findings);
    findings.extend(proposal.title.and_then(title));
    house_rules(file.text(), &proposal, findings);
}

/// A fault that leaves no point in reading the lines.
fn whole_file(file: &GameFile) -> Option<Finding> {
    let text = file.text();
    let top = file.title().map_or(0..0, |title| title.range.clone());
    if file.kind() == Kind::Design {
        let finding = WIKI_REFUSES.at(top, "the wiki takes cards, and this is a saved design");
        return Some(finding.help("`bgb merge CARD DESIGN` brings a design into a card"));
    }
    if matches!(file.encoding(), Encoding::Utf16Le | Encoding::Utf16Be) {
        return Some(WIKI_REFUSES.at(top, "the wiki cannot read UTF-16"));
    }
    if !text.trim().contains('\n') && text.contains('\r') {
        let finding = WIKI_REFUSES.at(top, "the wiki reads a file with CR line ends as one line");
        return Some(finding.help("save it with LF line ends"));
    }
    let bytes = file.to_bytes();
    let upload = String::from_utf8_lossy(&bytes[..bytes.len().min(MOST_BYTES)]);
    if upload.chars().count() > MOST_CHARACTERS {
        let message = "the wiki refuses a card of more than 60,000 characters";
        return Some(WIKI_REFUSES.at(top, message));
    }
    let cut = text.floor_char_boundary(MOST_BYTES);
    (bytes.len() > MOST_BYTES).then(|| {
        WIKI_LOSES_TEXT.at(cut..text.len(), "the wiki cuts an upload here, after 60,001 bytes")
    })
}

fn title(title: Piece) -> Option<Finding> {
    if title.text == BLANK_TITLE {
        let message = "the wiki refuses the title of its blank template";
        return Some(WIKI_TITLE.at(title.range(), message).help("name the game"));
    }
    let name = title.text.split(" — ").next()?.to_lowercase();
    (!name.contains(|c: char| c.is_ascii_alphanumeric())).then(|| {
        let finding = WIKI_TITLE.at(title.range(), "the wiki makes an empty id from this title");
        finding.help("put a name in the letters a to z before ` — `").warning()
    })
}

fn house_rules(text: &str, proposal: &Proposal, findings: &mut Vec<Finding>) {
    let Proposal { introduction, questions, .. } = proposal;
    for (pieces, name) in [(introduction, "the introduction"), (questions, "the questions")] {
        let joined = pieces.iter().map(|piece| piece.text.chars().count() + 1).sum::<usize>();
        if joined > MOST_IN_A_FIELD + 1 {
            let message = format!("the wiki takes 4,000 characters for {name}, not {}", joined - 1);
            findings.push(WIKI_REFUSES.at(pieces[0].range(), message));
        }
    }
    for place in wording::banned_words(introduction, questions) {
        let message = format!("the wiki bans the word {} here", quote(&text[place.clone()]));
        let help = "describe or ask, without judging or instructing";
        findings.push(WIKI_WORDING.at(place, message).help(help));
    }
}
