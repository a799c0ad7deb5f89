//! Text into [`Parts`].
//!
//! This reads line by line, as the app does. A CommonMark parser would disagree with the app about
//! indentation, missing empty lines, lone CRs and fences that were left open.

mod design;
mod fence;
mod head;
mod lines;
mod lists;
mod steps;

use std::ops::Range;

use self::lines::{Line, Shape, extent};
pub(crate) use self::lines::{marker, starts_block};
pub(crate) use self::steps::split_title;
use super::json::{self, Failure};
use super::location::LineIndex;
use super::parts::{Parts, fixed};
use super::text::{is_words, one_line, span, trim};
use super::{Block, Json, Kind, PartTest, ReadError, Section, SectionKind, State, Text};

struct Reader<'a> {
    text: &'a str,
    parts: Parts,
}

pub(super) fn read(text: &str) -> Result<Parts, ReadError> {
    let mut lines = lines::scan(text);
    let mut reader = Reader { text, parts: Parts::default() };
    let state_lines = reader.state(&lines)?.unwrap_or(lines.len()..lines.len());
    let start = reader.title(&lines[..state_lines.start]);
    let kind = dialect(&lines[start..state_lines.start], &reader.parts);
    reader.parts.kind = kind;
    if kind == Kind::Card {
        lines::flatten_code(&mut lines[start..state_lines.start]);
    }
    reader.sections(&lines[start..], state_lines.start - start..state_lines.end - start);

    let mut parts = reader.parts;
    let has = |wanted| parts.sections.iter().any(|section| section.kind == Some(wanted));
    parts.is_marked |=
        parts.made_with.is_some() || (kind == Kind::Card && has(SectionKind::Blocks));
    let telling =
        [SectionKind::Steps, SectionKind::Blocks, SectionKind::Gameplay, SectionKind::State];
    let is_only_state = parts.state.is_some() && state_lines.len() == lines.len();
    if parts.is_marked || is_only_state || telling.into_iter().any(has) {
        Ok(parts)
    } else {
        Err(ReadError::NotAGame)
    }
}

/// The first of the app's headings decides, since gameplay text may repeat any later one.
fn dialect(lines: &[Line], parts: &Parts) -> Kind {
    let titled = |title| is_words(title, fixed::DESIGN_TITLE);
    let first = lines.iter().find_map(|line| match line.section() {
        Some((_, dialect)) => dialect,
        None => head::version(line.words).map(|_| Kind::Card),
    });
    first.unwrap_or(match &parts.title {
        Some(title) if !titled(&title.text.value) => Kind::Card,
        _ => Kind::Design,
    })
}

impl<'a> Reader<'a> {
    /// Reads the saved state, and says which lines it takes up.
    fn state(&mut self, lines: &[Line]) -> Result<Option<Range<usize>>, ReadError> {
        let Some(fenced) = fence::find(self.text, lines) else { return Ok(None) };
        let json = match json::parse(self.text, fenced.content.clone()) {
            Ok(json) => Ok(json),
            Err(Failure::Invalid(error)) => Err(error),
            Err(Failure::TooDeep(offset)) => {
                let line = LineIndex::new(self.text).locate(self.text, offset).line;
                return Err(ReadError::TooDeep { line });
            }
        };
        let fence::Fenced { opener, content, closer, .. } = fenced;
        self.parts.is_marked |= fenced.holds_mechanics;
        self.parts.state = Some(State { opener, content, closer, json });
        Ok(Some(fenced.lines))
    }

    fn sections(&mut self, lines: &[Line<'a>], state: Range<usize>) {
        // Prose ends at the state, even when the state has lost its heading.
        let prose = |range: Range<usize>| {
            let end = if range.contains(&state.start) { state.start } else { range.end };
            &lines[range.start..end]
        };
        let next_heading = |from: usize, level: u8| {
            let starts_section = |index: &usize| match lines[*index].shape {
                Shape::Heading(_, Some(_)) => true,
                Shape::Heading(1, None) => from > 0,
                Shape::Heading(own, None) => own <= level,
                _ => false,
            };
            (from..lines.len()).find(starts_section).unwrap_or(lines.len())
        };
        let state_heading = fence::state_heading(lines).unwrap_or(lines.len());
        let mut index = next_heading(0, 2);
        self.head(prose(0..index));
        while let Some(heading @ Line { shape: Shape::Heading(level, known), .. }) =
            lines.get(index)
        {
            let known = known.filter(|(_, dialect)| dialect.is_none_or(|d| d == self.parts.kind));
            let kind = known.map(|(kind, _)| kind);
            let mut body = index + 1;
            if kind == Some(SectionKind::Gameplay) && self.parts.gameplay.is_none() {
                let limits = [state_heading, state.start].into_iter().filter(|&at| at >= body);
                body += self.gameplay(&lines[body..limits.min().unwrap_or(lines.len())]);
            }
            let has_subheadings = kind == Some(SectionKind::Feedback);
            let end = next_heading(body, if has_subheadings { 2 } else { (*level).max(2) });
            if let Some(kind) = kind {
                self.section(kind, prose(body..end));
            }
            let own = if kind == Some(SectionKind::State) {
                &lines[index..end]
            } else {
                prose(index..end)
            };
            let range = extent(self.text, own).unwrap_or_default();
            self.parts.sections.push(Section {
                kind,
                heading: self.words(heading.words),
                heading_line: span(self.text, heading.whole),
                body: extent(self.text, &own[1..]).unwrap_or(range.end..range.end),
                range,
            });
            index = end;
        }
    }

    fn section(&mut self, kind: SectionKind, lines: &[Line<'a>]) {
        let lines = &self.without_fillers(kind, lines);
        match kind {
            SectionKind::Lesson => match (self.prose(lines), &self.parts.lesson) {
                (Some(more), Some(_)) => self.parts.strays.push(more),
                (lesson, None) => self.parts.lesson = lesson,
                (None, Some(_)) => {}
            },
            SectionKind::Equipment => self.items(lines, |parts| &mut parts.equipment),
            SectionKind::Steps => {
                let steps = self.steps(lines);
                self.parts.steps.extend(steps);
            }
            SectionKind::Questions => self.items(lines, |parts| &mut parts.questions),
            SectionKind::Sources => self.items(lines, |parts| &mut parts.sources),
            SectionKind::Feelings => self.feelings(lines),
            SectionKind::Blocks => self.block_rows(lines),
            SectionKind::Answers => self.rows(lines, Block::find, |parts| &mut parts.answers),
            SectionKind::Gameplay => self.tags(lines),
            SectionKind::Tests => self.rows(lines, PartTest::find, |parts| &mut parts.tests),
            SectionKind::Feedback => self.feedback(lines),
            SectionKind::State => {}
        }
    }

    /// Notes the fixed lines that hold no content, and returns the others.
    fn without_fillers(&mut self, kind: SectionKind, lines: &[Line<'a>]) -> Vec<Line<'a>> {
        let placeholder = match kind {
            SectionKind::Feelings => Some(fixed::NO_FEELINGS),
            SectionKind::Blocks => Some(fixed::NO_BLOCKS),
            _ => None,
        };
        let mut others = Vec::with_capacity(lines.len());
        for line in lines {
            let range = span(self.text, line.whole);
            if is_words(line.words, fixed::STATE_NOTE) {
                self.parts.fillers.push((SectionKind::State, range));
            } else if placeholder.is_some_and(|words| is_words(line.words, words)) {
                self.parts.fillers.push((kind, range));
            } else {
                others.push(*line);
            }
        }
        others
    }

    fn json(&self) -> Option<&Json> {
        self.parts.state.as_ref()?.json.as_ref().ok()
    }

    /// A slice of the file as one line of words.
    fn words(&self, slice: &str) -> Text {
        Text { range: span(self.text, trim(slice)), value: one_line(slice) }
    }

    /// Paragraphs of prose. An item of a list keeps a line of its own.
    fn prose(&self, lines: &[Line]) -> Option<Text> {
        let mut prose: Option<Text> = None;
        for line in lines.iter().filter(|line| line.shape != Shape::Silent) {
            let words = self.words(line.whole);
            let Some(prose) = &mut prose else {
                prose = Some(words);
                continue;
            };
            prose.value.push_str(match line.shape {
                _ if line.after_blank => "\n\n",
                Shape::Bullet => "\n",
                _ => " ",
            });
            prose.value.push_str(&words.value);
            prose.range.end = words.range.end;
        }
        prose
    }
}
