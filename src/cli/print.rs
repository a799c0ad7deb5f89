//! Printing a file, or a change to one, where it is not saved.

use std::io::{self, IsTerminal, Write};

use super::output;
use crate::file::text::{line_ranges, with_line_feeds};

/// Writes a file's bytes to standard output: exactly, unless they could steer a terminal.
pub fn file(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    if stdout.is_terminal() {
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
        stdout.write_all(output::safe(&text).as_bytes())?;
    } else {
        stdout.write_all(bytes)?;
    }
    stdout.flush()
}

/// Prints a change as a unified diff, for `--diff`.
pub fn diff(out: &mut impl Write, name: &str, old: &str, new: &str) -> io::Result<()> {
    // Line ends are spelt out only where the change takes them away.
    let (old, new) = match new.contains('\r') && with_line_feeds(old) != with_line_feeds(new) {
        true => (&*with_line_feeds(old), &*with_line_feeds(new)),
        false => (old, new),
    };
    let patience = std::time::Duration::from_secs(2);
    let diff = similar::TextDiff::configure().timeout(patience).diff_lines(old, new);
    let diff = diff.unified_diff().header(name, name).to_string();
    if diff.is_empty() {
        return Ok(());
    }
    for line in line_ranges(diff.strip_suffix('\n').unwrap_or(&diff)) {
        let is_cr = diff[line.end..].starts_with('\r');
        let line = &diff[line.start..line.end + usize::from(is_cr)];
        let style = match line.as_bytes().first() {
            Some(b'+') => anstyle::AnsiColor::Green.on_default(),
            Some(b'-') => anstyle::AnsiColor::Red.on_default(),
            Some(b'@') => output::DIM,
            _ => anstyle::Style::new(),
        };
        writeln!(out, "{style}{}{style:#}", output::safe(line))?;
    }
    Ok(())
}
