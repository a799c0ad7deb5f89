//! A clean card and a clean design, and short ways to damage and check them.

use bgb::check::{Checker, Severity};

use crate::common::parse;

pub const CARD: &str = include_str!("card.md");
pub const DESIGN: &str = include_str!("design.md");

/// Replaces every `old`, of which there must be one.
#[track_caller]
pub fn edit(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no {old:?} to replace");
    text.replace(old, new)
}

/// The findings as in `error line-ends, warning step-numbers`, without the note on unread rules.
pub fn codes_with(checker: &Checker, bytes: impl AsRef<[u8]>) -> String {
    let findings = checker.check(&parse(bytes)).findings;
    let findings = findings.iter().filter(|finding| finding.code.name != "rules-unread");
    let mut codes: Vec<_> = findings.map(|it| (it.severity, it.code.name)).collect();
    codes.sort_unstable();
    codes.dedup();
    let shown = |(severity, name): &(Severity, &str)| format!("{severity} {name}");
    codes.iter().map(shown).collect::<Vec<_>>().join(", ")
}

pub fn codes(bytes: impl AsRef<[u8]>) -> String {
    codes_with(&Checker::new(), bytes)
}

/// Checks rows of: text to replace in `base`, its replacement, and the findings that follow.
#[track_caller]
pub fn expect(checker: &Checker, base: &str, rows: &[(&str, &str, &str)]) {
    let wrong = rows.iter().filter_map(|&(old, new, wanted)| {
        let found = codes_with(checker, edit(base, old, new));
        (found != wanted).then(|| format!("{new:?} gave {found:?}, not {wanted:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

pub fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

pub fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into_owned()
}

#[cfg(feature = "cli")]
pub fn bgb(folder: &std::path::Path, arguments: &str) -> std::process::Command {
    let mut command = crate::common::bgb();
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// The exit status, standard output and standard error of `bgb`.
#[cfg(feature = "cli")]
pub fn run(folder: &std::path::Path, arguments: &str) -> (i32, String, String) {
    let output = bgb(folder, arguments).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}
