//! A message with the source lines that it is about, underlined, clipped and safe for a terminal.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::output::{safe, steers};
use crate::check::Severity;
use crate::file::GameFile;

/// How many characters are shown before an underline, under it, and in all, on a long line.
const LEAD: usize = 24;
const UNDERLINED: usize = 72;
const WIDTH: usize = 96;
const CUT: &str = "...";

/// What to say about some places in a file.
pub struct Message<'a> {
    pub severity: Severity,
    pub code: Option<&'a str>,
    pub text: &'a str,
    /// The places, each with a label that may be empty. The first is the main one.
    pub labels: &'a [(Range<usize>, String)],
    pub help: &'a [&'a str],
}

impl Message<'_> {
    /// The message in colour, with no final line end. `name` is the file's.
    pub fn render(&self, name: &str, file: &GameFile) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Note => Level::NOTE,
        };
        let mut title = level.primary_title(safe(self.text));
        if let Some(code) = self.code {
            title = title.id(code);
        }
        let mut origin = Origin::path(safe(name).replace('\n', "\\n"));
        if let Some((range, _)) = self.labels.first() {
            let place = file.locate(range.start);
            origin = origin.line(place.line).char_column(place.column);
        }
        let group = Group::with_title(title)
            .element(origin)
            .elements(self.snippets(file))
            .elements(self.help.iter().map(|help| Level::HELP.message(safe(help))));
        // The lines are clipped already, and a second cut would hide underlines.
        let rendered = Renderer::styled().term_width(16 * WIDTH).render(&[group]);
        // A snippet with a path would print the clipped line's column. One without prints this.
        let is_empty_path = |line: &&str| {
            line.contains(":::") && anstream::adapter::strip_str(line).to_string().trim() == ":::"
        };
        rendered.split('\n').filter(|line| !is_empty_path(line)).collect::<Vec<_>>().join("\n")
    }

    fn snippets(&self, file: &GameFile) -> Vec<Snippet<'_, Annotation<'_>>> {
        let text = file.text();
        let mut windows: Vec<(Window, Vec<_>)> = Vec::new();
        let ranges: Vec<_> = self.labels.iter().map(|(range, _)| underlined(text, range)).collect();
        for (index, (range, (_, label))) in ranges.iter().zip(self.labels).enumerate() {
            let shared = windows.iter().position(|(window, _)| window.holds(range));
            let at = shared.unwrap_or_else(|| {
                windows.push((
                    Window::around(text, &with_neighbours(text, range, &ranges)),
                    Vec::new(),
                ));
                windows.len() - 1
            });
            let (window, annotations) = &mut windows[at];
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            let span = window.offset(range.start)..window.offset(range.end);
            annotations.push(kind.span(span).label((!label.is_empty()).then(|| safe(label))));
        }
        windows.sort_by_key(|(window, _)| window.range.start);
        let snippet = |(window, annotations): (Window, Vec<_>)| {
            let line = file.locate(window.range.start).line;
            Snippet::source(window.shown()).line_start(line).annotations(annotations)
        };
        windows.into_iter().map(snippet).collect()
    }
}

/// The part of `range` that is underlined: its start, as far as the end of that line.
fn underlined(text: &str, range: &Range<usize>) -> Range<usize> {
    let start = text.floor_char_boundary(range.start);
    start..forward(text, start, UNDERLINED).min(text.floor_char_boundary(range.end.max(start)))
}

/// `range`, widened to take in those `others` that are close to it on its line.
fn with_neighbours(text: &str, range: &Range<usize>, others: &[Range<usize>]) -> Range<usize> {
    others.iter().fold(range.clone(), |hull, other| {
        let wider = hull.start.min(other.start)..hull.end.max(other.end);
        if forward(text, wider.start, UNDERLINED) >= wider.end { wider } else { hull }
    })
}

/// The part of one line that is shown.
struct Window<'a> {
    text: &'a str,
    range: Range<usize>,
}

impl<'a> Window<'a> {
    fn around(text: &'a str, range: &Range<usize>) -> Window<'a> {
        let earliest = back(text, range.end, WIDTH);
        let is_line_start = back(text, earliest, 1) == earliest;
        let start = if is_line_start { earliest } else { back(text, range.start, LEAD) };
        Window { text, range: start..forward(text, start, WIDTH).max(range.end) }
    }

    fn holds(&self, range: &Range<usize>) -> bool {
        self.range.start <= range.start && range.end <= self.range.end
    }

    /// Where an offset of the file falls in what is shown.
    fn offset(&self, offset: usize) -> usize {
        self.shown_up_to(offset).len()
    }

    fn shown(&self) -> String {
        let cut = forward(self.text, self.range.end, 1) > self.range.end;
        self.shown_up_to(self.range.end) + if cut { CUT } else { "" }
    }

    fn shown_up_to(&self, end: usize) -> String {
        let cut = back(self.text, self.range.start, 1) < self.range.start;
        let visible = self.text[self.range.start..end].replace(steers, "\u{fffd}");
        format!("{}{visible}", if cut { CUT } else { "" })
    }
}

/// The offset so many characters on, or that of the line's end.
fn forward(text: &str, from: usize, count: usize) -> usize {
    from + bytes_in_line(text[from..].chars(), count)
}

/// The offset so many characters back, or that of the line's start.
fn back(text: &str, from: usize, count: usize) -> usize {
    from - bytes_in_line(text[..from].chars().rev(), count)
}

fn bytes_in_line(chars: impl Iterator<Item = char>, count: usize) -> usize {
    chars.take(count).take_while(|c| !matches!(c, '\n' | '\r')).map(char::len_utf8).sum()
}
