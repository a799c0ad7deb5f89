//! `bgb explain`: the manual of the checks.

use std::io::{self, Write};

use super::Status;
use super::output::{self, BOLD};
use crate::check::Code;
use crate::file::vocabulary;

/// Explain a code that `bgb check` reports, or list them all.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bgb explain block-misfit   What this finding means, and what to do
  bgb explain                Every code, in a line each")]
pub struct Args {
    /// The code, as in `block-misfit`.
    #[arg(value_parser = code)]
    code: Option<&'static Code>,
    /// Explain every code, as one Markdown page.
    #[arg(long, conflicts_with = "code")]
    all: bool,
}

/// Reads a code's name on the command line.
pub fn code(name: &str) -> Result<&'static Code, String> {
    Code::named(&name.to_lowercase()).ok_or_else(|| {
        let near = vocabulary::closest(name, Code::all().map(|code| (code, code.name)));
        let guess = near.map(|code| format!("did you mean `{}`? ", code.name)).unwrap_or_default();
        format!("no check has this code; {guess}`bgb explain` lists them")
    })
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let mut out = output::stdout();
    match args.code {
        Some(code) => {
            writeln!(out, "{BOLD}{}{BOLD:#} ({})\n", code.name, code.severity)?;
            explanation(&mut out, code)?;
        }
        None if args.all => page(&mut out)?,
        None => list(&mut out)?,
    }
    out.flush()?;
    Ok(Status::Done)
}

fn list(out: &mut impl Write) -> io::Result<()> {
    let width = Code::all().map(|code| code.name.len()).max().unwrap_or(0);
    for Code { name, severity, summary, .. } in Code::all() {
        writeln!(out, "{BOLD}{name:width$}{BOLD:#}  {severity:7}  {summary}")?;
    }
    Ok(())
}

fn explanation(out: &mut impl Write, code: &Code) -> io::Result<()> {
    writeln!(out, "{}\n\n{}", code.summary, code.explanation)?;
    match code.fix {
        Some(fix) => writeln!(out, "\n{}", textwrap::fill(&format!("Fix: {fix}"), 80)),
        None => Ok(()),
    }
}

fn page(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{PAGE_HEAD}\n\n| Code | Severity | Fix | Finds |\n|---|---|---|---|")?;
    for Code { name, severity, summary, fix, .. } in Code::all() {
        let fix = if fix.is_some() { "yes" } else { "" };
        writeln!(out, "| [`{name}`](#{name}) | {severity} | {fix} | {summary} |")?;
    }
    for code in Code::all() {
        writeln!(out, "\n## {}\n", code.name)?;
        explanation(out, code)?;
    }
    Ok(())
}

const PAGE_HEAD: &str = "\
# Checks

<!-- The output of `bgb explain --all`. Edit the text in src/check/checks/. -->

`bgb check` says what boardgameBuilder will do with a file. The app's *Open game*
reads only the saved state, the JSON at the end. The wiki reads only the prose.

| Severity | Means | Exit status |
|---|---|---|
| error | The app would refuse the file or lose part of it, or the blocks contradict their other copy or the rules. | 1 |
| warning | The file works, but probably not as its author meant. | 1 with `--strict` |
| note | Nothing needs to change. | 0 |

`--fix` applies the fixes below, and `--diff` shows them without writing. A fix
drops none of the author's words, and chooses between two copies only when
`--trust` names one. `--ignore CODE` turns a code and its fix off, and
`bgb explain CODE` prints its section of this page. For folders, output formats
and CI, see [ci.md](ci.md).";
