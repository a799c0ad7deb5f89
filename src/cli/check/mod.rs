//! `bgb check`: many files checked at once, and reported in a stable order.

mod github;
mod job;
mod notes;
mod sarif;
mod summary;
mod table;
mod text;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, anyhow, bail};
use rayon::prelude::*;

use super::output::past_closed_pipe;
use super::{Status, explain, input, output, print, walk};
use crate::check::{Checker, Code, Trust};
use crate::game::Rules;
use crate::report::check::Report;
use crate::rules;
use job::Checked;
use summary::Summary;

/// Check that files open in the app, and that their blocks fit their rules.
#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("fixing").multiple(true)))]
#[command(after_help = "Examples:
  bgb check my-game.md                    Will it open, and do its blocks fit?
  bgb check my-game.md --fix              Mend what can be mended safely
  bgb check design.md --rules card.md     Judge a saved design's blocks against its card
  bgb check class --format table          One row for each file
  bgb check games --format github         Gate a library in CI

Exit status: 0 no errors, 1 errors, 2 a file could not be read or written.")]
pub struct Args {
    /// Game files, folders of them, or `-` for standard input.
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    /// How to print the findings.
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Fail on warnings too.
    #[arg(long)]
    strict: bool,
    /// Apply every safe fix, and report what remains. Standard input is fixed to standard output.
    #[arg(long, group = "fixing")]
    fix: bool,
    /// Show the fixes as a diff, and write nothing.
    #[arg(long, group = "fixing")]
    diff: bool,
    /// The copy that fixes keep, where the prose and the saved state disagree.
    #[arg(long, value_name = "COPY", requires = "fixing")]
    trust: Option<Trust>,
    /// Judge the blocks against the rules of this card or bundled example.
    #[arg(long, value_name = "GAME")]
    rules: Option<PathBuf>,
    /// The code page of files that are not in Unicode, such as windows-1250 [default: a guess]
    #[arg(long, value_name = "LABEL", value_parser = crate::file::CodePage::from_label)]
    encoding: Option<crate::file::CodePage>,
    /// Apply the wiki's own rules too.
    #[arg(long)]
    wiki: bool,
    /// Neither report nor fix these codes. `bgb explain` lists them.
    #[arg(long, value_name = "CODE", value_delimiter = ',', value_parser = explain::code)]
    ignore: Vec<&'static Code>,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    /// With the source lines underlined.
    #[default]
    Text,
    /// One line for each finding.
    Concise,
    /// One object, which `bgb schema report` describes.
    Json,
    /// SARIF 2.1.0.
    Sarif,
    /// Annotations for GitHub Actions.
    Github,
    /// One row for each file: opens, blocks, plays and findings.
    Table,
}

/// So many files are checked between writes, which bounds memory and shows findings early.
const BATCH: usize = 256;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let checker = Checker::new()
        .wiki(args.wiki)
        .trust(args.trust)
        .ignore(args.ignore.iter().copied())
        .rules_name(args.rules.as_ref().map(|game| game.display().to_string()))
        .rules(args.rules.as_deref().map(rules_of).transpose()?);
    let entries = walk::entries(&args.paths);
    let check = |entry| job::check(entry, &checker, &args, entries.len() > 1);

    // A fixed file that goes to standard output has it to itself.
    let filters = args.fix && !args.diff && args.paths.iter().any(|path| input::is_standard(path));
    if filters && matches!(args.format, Format::Json | Format::Sarif) {
        bail!("the fixed input and the report cannot share standard output; name a file to fix");
    }
    let mut out: Box<dyn Write> =
        if filters { Box::new(anstream::stderr()) } else { Box::new(output::stdout()) };
    let mut report = Report::default();
    let (mut summary, mut notes) = (Summary::default(), notes::Notes::default());
    if args.format == Format::Table {
        past_closed_pipe(out.write_all(table::heading().as_bytes()))?;
    }
    in_batches(&entries, check, |results| {
        for mut checked in results {
            summary.add(&checked);
            notes.add(&mut checked);
            past_closed_pipe(print(checked, args.format, &mut out, &mut report))?;
        }
        past_closed_pipe(out.flush())
    })?;

    past_closed_pipe(notes.write(&mut out, args.format))?;
    (report.files, report.compared, report.fixed) =
        (summary.files, summary.compared, summary.fixed);
    past_closed_pipe(match args.format {
        Format::Json => output::json(&report),
        Format::Sarif => output::json(&sarif::log(&report)),
        Format::Text | Format::Concise | Format::Table if !args.diff => {
            summary.write(&mut out, &args)
        }
        _ => summary.write(&mut anstream::stderr(), &args),
    })?;
    past_closed_pipe(out.flush())?;
    Ok(summary.status(args.strict))
}

/// Takes the results in order, while the next batch is being checked.
fn in_batches<'a>(
    entries: &'a [walk::Entry],
    check: impl Fn(&'a walk::Entry) -> Checked + Sync,
    mut take: impl FnMut(Vec<Checked>) -> io::Result<()>,
) -> io::Result<()> {
    // Starting threads would take longer than checking one file.
    if let [entry] = entries {
        return take(vec![check(entry)]);
    }
    let (sender, receiver) = mpsc::sync_channel(0);
    let mut batches = entries.chunks(BATCH).map(|batch| batch.par_iter().map(&check).collect());
    thread::scope(|scope| {
        scope.spawn(move || batches.try_for_each(|results| sender.send(results)).ok());
        receiver.into_iter().try_for_each(&mut take)
    })
}

/// Prints what can be printed of one file now, and keeps the rest for the report.
fn print(
    mut checked: Checked,
    format: Format,
    out: &mut impl Write,
    report: &mut Report,
) -> io::Result<()> {
    if let Some(bytes) = &checked.filtered {
        print::file(bytes)?;
    }
    if let Some(remark) = &checked.remark {
        out.flush()?;
        writeln!(anstream::stderr(), "{}", text::one_line(remark))?;
    }
    if let Some(failure) = checked.failure {
        out.flush()?;
        let style = output::ERROR;
        writeln!(
            anstream::stderr(),
            "{style}error:{style:#} {}",
            text::one_line(&failure.message)
        )?;
        report.failures.push(failure);
    }
    match format {
        Format::Json | Format::Sarif => {
            // Standard output holds one object and nothing else.
            anstream::stderr().write_all(&checked.shown)?;
            report.findings.append(&mut checked.records);
        }
        _ => out.write_all(&checked.shown)?,
    }
    Ok(())
}

fn rules_of(game: &Path) -> anyhow::Result<Rules> {
    let input = input::load(game).context("--rules needs a game")?;
    let reading = rules::read(&input.file);
    reading.rules().cloned().ok_or_else(|| {
        let why = reading.obstacles().first().map_or("there are none", |it| &it.message);
        anyhow!("cannot use the rules of {0}: {why}; `bgb rules {0}` says more", input.name)
    })
}
