//! What the players are shown of a file, as plain text. The page and the terminal share it.

use pulldown_cmark::{Event, Parser};
use serde::Serialize;

use crate::file::{Field, GameFile, Text};
use crate::game::{Board, Rules, Verdict};
use crate::rules::{self, Options, Role};

/// A game's words. None of them is escaped.
pub(crate) struct Sheet {
    pub title: String,
    pub introduction: Option<String>,
    pub steps: Vec<Instruction>,
    /// How the game that is played differs from the steps.
    pub remarks: Vec<String>,
    pub questions: Vec<String>,
    pub made_by: Option<String>,
    pub seats: Seats,
}

pub(crate) struct Instruction {
    /// With its full stop.
    pub title: Option<String>,
    pub text: String,
}

/// What the first and the second player are called, and what they draw.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Seats {
    pub names: Option<[String; 2]>,
    pub marks: [char; 2],
    /// Whether each side keeps its seat through a match, as X does. Black always moves first.
    pub kept: bool,
}

impl Sheet {
    pub fn new(file: &GameFile, rules: &Rules) -> Sheet {
        let reading = rules::read_with(file, Options { skip_unread: true, ..Options::default() });
        let mut remarks = Vec::new();
        let poset = matches!(rules.board, Board::Poset(_));
        let written = reading.rules().map(|written| &written.board);
        let size = rules.board.size().or(rules.board.grid());
        if let Some(size) = size.filter(|_| written != Some(&rules.board)) {
            remarks.push(format!("This game is played on a {size} board."));
        }
        for sentence in reading.sentences().iter().filter(|sentence| sentence.role == Role::Unread)
        {
            let words = plain(&file.text()[sentence.range.clone()]);
            remarks.push(format!("This sentence was not understood, and is not played: {words}"));
        }
        let text = |text: &Text| plain(&text.value);
        Sheet {
            title: file.title().map_or("A game".to_owned(), text),
            introduction: file.introduction().filter(|_| !poset).map(text),
            steps: if poset { poset_steps(rules) } else { steps(file) },
            remarks,
            questions: file.questions().iter().map(|item| text(&item.text)).collect(),
            made_by: file.field(Field::MadeBy).map(text),
            seats: Seats::new(reading.seats(), rules),
        }
    }
}

impl Seats {
    fn new(names: Option<[String; 2]>, rules: &Rules) -> Seats {
        let letters = names.as_ref().is_none_or(|names| names.iter().all(|name| name.len() == 1));
        let initials = names.as_ref().and_then(|names| {
            let [a, b] = [0, 1].map(|i| names[i].chars().next().filter(char::is_ascii_alphabetic));
            Some([a?, b?].map(|initial| initial.to_ascii_uppercase())).filter(|[a, b]| a != b)
        });
        let marks = match initials {
            Some(initials) if letters => initials,
            _ if matches!(rules.board, Board::Crossings(_)) => ['●', '○'],
            initials => initials.unwrap_or(['X', 'O']),
        };
        Seats { names, marks, kept: letters }
    }
}

fn steps(file: &GameFile) -> Vec<Instruction> {
    if file.steps().is_empty() {
        let lines = file.gameplay().into_iter().flat_map(|text| text.value.split("\n\n"));
        return lines.map(|text| Instruction { title: None, text: plain(text) }).collect();
    }
    let title = |title: &Text| {
        let stop = if title.value.ends_with(['.', '?', '!', ':']) { "" } else { "." };
        plain(&title.value) + stop
    };
    let steps = file.steps().iter();
    steps
        .map(|step| Instruction {
            title: step.title.as_ref().map(title),
            text: plain(&step.body.value),
        })
        .collect()
}

/// The file's own steps speak of a bar.
fn poset_steps(rules: &Rules) -> Vec<Instruction> {
    let end = match rules.ending.verdict() {
        Verdict::Wins => "Whoever takes the least element wins.",
        Verdict::Loses => "Whoever takes the least element, the poison, loses.",
    };
    let steps = ["Take turns to take an element, and every element above it in the order.", end];
    steps.map(|text| Instruction { title: None, text: text.to_owned() }).into()
}

/// The words of some Markdown on one line, without emphasis, link targets or comments.
fn plain(markdown: &str) -> String {
    // After a first word and on one line, nothing can be taken for a heading, a list or a rule.
    let line = markdown.split_whitespace().fold("x".to_owned(), |line, word| line + " " + word);
    let mut words = String::new();
    for event in Parser::new(&line) {
        match event {
            Event::InlineHtml(html) if html.starts_with("<!--") => {}
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => words += &text,
            _ => {}
        }
    }
    words.strip_prefix('x').unwrap_or(&words).trim().to_owned()
}
