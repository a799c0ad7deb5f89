//! The steps of *How to play*. Every word of the section ends up in one, so no rule is missed.

use super::Reader;
use super::lines::{Line, Shape, extent};
use crate::file::Step;
use crate::file::text::{is_space, trim};

/// Splits a step into its bold title and its body.
pub(crate) fn split_title(step: &str) -> Option<(&str, &str)> {
    let bold = ["***", "**", "__", "*", "_"].into_iter().find(|bold| step.starts_with(bold))?;
    let (title, rest) = step[bold.len()..].split_once(bold)?;
    let title = trim(title);
    let body = trim(rest).strip_prefix(['.', ':', '—', '–']).or(trim(rest).strip_prefix("- "));
    // In "**Never** take two", the bold word is part of the sentence.
    let starts_sentence = rest.starts_with(is_space) && trim(rest).starts_with(char::is_uppercase);
    let stands_alone = title.ends_with(['.', ':', '?', '!'])
        || body.is_some()
        || (bold.len() > 1 && (starts_sentence || trim(rest).is_empty()));
    let bare = title.strip_suffix(['.', ':']).filter(|bare| !bare.ends_with(['.', '?', '!']));
    let body = if title.ends_with(['.', ':', '?', '!']) { rest } else { body.unwrap_or(rest) };
    (stands_alone && !title.is_empty()).then_some((bare.unwrap_or(title), body))
}

/// Whether `line`, which follows `above`, belongs to the step that starts at `first`.
fn continues(first: &Line, indent: usize, above: &Line, line: &Line) -> bool {
    let is_deeper = line.indent() >= indent + 2;
    let is_titled = |line: &Line| line.words.starts_with("**") || line.words.starts_with("__");
    match line.shape {
        Shape::Heading(..) | Shape::Silent => false,
        Shape::Plain | Shape::Fence if first.is_heading() => true,
        Shape::Plain if !first.is_item() && is_titled(line) => false,
        Shape::Plain | Shape::Fence => !line.after_blank || is_deeper,
        Shape::Bullet => is_deeper || (first.shape == Shape::Numbered && !is_titled(line)),
        Shape::Numbered if is_titled(line) || !first.is_item() => false,
        Shape::Numbered => is_deeper || is_wrapped_number(first, above, line),
    }
}

/// Whether a line starts with a number only because "… 5 by" was wrapped before "6. Mark …".
fn is_wrapped_number(first: &Line, above: &Line, line: &Line) -> bool {
    let number = |line: &Line| line.digits().parse::<u32>().unwrap_or(0);
    let in_sequence = [1, number(first), number(first) + 1].contains(&number(line));
    let last_word = above.words.rsplit(is_space).next().unwrap_or_default();
    let awaits_number = ["by", "x", "×"].contains(&last_word);
    let mid_sentence = !line.after_blank && above.words.ends_with(char::is_alphanumeric);
    mid_sentence && (awaits_number || !in_sequence)
}

impl Reader<'_> {
    pub(super) fn steps(&self, mut lines: &[Line]) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some(first) = lines.first() {
            if first.shape == Shape::Silent {
                lines = &lines[1..];
                continue;
            }
            let indent = first.indent();
            let goes_on = |pair: &&[Line]| continues(first, indent, &pair[0], &pair[1]);
            let own;
            (own, lines) = lines.split_at(1 + lines.windows(2).take_while(goes_on).count());
            steps.push(self.step(own));
        }
        steps
    }

    fn step(&self, lines: &[Line]) -> Step {
        let first = &lines[0];
        let range = extent(self.text, lines).unwrap_or_default();
        let (title, body) = if first.is_heading() {
            let below = extent(self.text, &lines[1..]).unwrap_or(range.end..range.end);
            (Some(first.words), &self.text[below])
        } else {
            let content = self.content(lines);
            split_title(content).map_or((None, content), |(title, body)| (Some(title), body))
        };
        Step {
            range,
            is_item: first.is_item(),
            number: (first.shape == Shape::Numbered).then(|| self.words(first.digits())),
            title: title.map(|title| self.words(title)),
            body: self.words(body),
        }
    }
}
