//! Making a user's text fit to go into the prose, or saying why it is not.

use super::{Result, refuse};
use crate::file::read::starts_block;
use crate::file::text::{trim, with_line_feeds};

/// Text of any number of lines, trimmed and with line feeds.
pub(super) fn verbatim(what: &str, text: &str) -> Result<String> {
    let text = with_line_feeds(trim(text));
    let is_control = |c: char| c.is_control() || c == '\u{2028}' || c == '\u{2029}';
    if let Some(c) = text.chars().find(|&c| is_control(c) && c != '\n' && c != '\t') {
        return refuse(format!("{what} holds the control character {c:?}; take it out"));
    }
    if text.lines().any(|line| trim(line).ends_with("```json")) {
        return refuse(format!(
            "{what} has a line that ends in ```json, which the app would take for the start of \
             the saved state; use ~~~json, or add a word after it"
        ));
    }
    Ok(text)
}

/// Paragraphs that start no section of their own.
pub(super) fn paragraphs(what: &str, text: &str) -> Result<String> {
    let text = filled(what, text)?;
    match text.lines().find(|line| starts_block(line)) {
        Some(line) => refuse(format!("{what} cannot hold a heading or a fence, as in {line:?}")),
        None => Ok(text),
    }
}

/// Text that the format keeps on one line.
pub(super) fn line(what: &str, text: &str) -> Result<String> {
    let text = filled(what, text)?;
    if text.contains('\n') {
        return refuse(format!("{what} must be one line, but it holds a line break"));
    }
    Ok(text)
}

fn filled(what: &str, text: &str) -> Result<String> {
    let text = verbatim(what, text)?;
    if text.is_empty() {
        return refuse(format!("{what} cannot be empty"));
    }
    Ok(text)
}
