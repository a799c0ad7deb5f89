//! Times `bgb check` beside the Markdown linter rumdl, which must be on the path.
//!
//! `cargo bench --bench check [-- CARD]` uses copies of CARD, or of the bundled Chomp.

#![allow(clippy::print_stdout)]

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

const BGB: &str = env!("CARGO_BIN_EXE_bgb");
const COPIES: usize = 10_000;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let card = match env::args().skip(1).find(|argument| !argument.starts_with("--")) {
        Some(path) => fs::read(path)?,
        None => bgb::file::examples::get("chomp").ok_or("no bundled Chomp")?.into(),
    };
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    for number in 0..COPIES {
        fs::write(folder.join(format!("{number}.md")), &card)?;
    }

    let output = Command::new(BGB).args(["check", "--format", "json"]).arg(folder).output()?;
    let report: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    if report["files"] != COPIES || report["compared"] != COPIES {
        return Err("bgb did not check every copy against its rules".into());
    }

    let (ours, theirs) = ([BGB, "check", "."], ["rumdl", "check", "--no-cache", "."]);
    let (bgb, rumdl) = medians(folder, 7, &ours, &theirs)?;
    println!("{COPIES} cards: bgb check {bgb:.2?}, rumdl check {rumdl:.2?}");
    println!("  {:.1} times as fast (target: 5)", rumdl.div_duration_f64(bgb));
    match peak_kilobytes(folder, &ours) {
        Some(peak) => println!("  peak memory {:.1} MB (target: under 50)", peak * 1.024e-3),
        None => println!("  peak memory not measured: that needs GNU time"),
    }

    // A run reads a card's sentences once for all its copies, so also time cards that all differ.
    let text = String::from_utf8(card)?;
    for number in 0..COPIES {
        let different = text.replacen("- Time: ", &format!("- Time: {number} or "), 1);
        fs::write(folder.join(format!("{number}.md")), different)?;
    }
    let (bgb, rumdl) = medians(folder, 3, &ours, &theirs)?;
    println!("{COPIES} different cards: bgb check {bgb:.2?}, rumdl check {rumdl:.2?}");
    println!("  {:.1} times as fast", rumdl.div_duration_f64(bgb));

    let (one, start) = medians(folder, 501, &[BGB, "check", "0.md"], &[BGB, "--version"])?;
    println!("One card: bgb check {one:.2?}, bgb --version {start:.2?}");
    println!("  {:.2} times as long (target: under 2)", one.div_duration_f64(start));
    Ok(())
}

/// The median times of two commands. They run in turn, so that other load falls on both alike.
fn medians(folder: &Path, runs: usize, a: &[&str], b: &[&str]) -> Result<(Duration, Duration)> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..runs {
        for (line, times) in [a, b].into_iter().zip(&mut times) {
            let start = Instant::now();
            let status = command(folder, line).stderr(Stdio::null()).status();
            let status = status.map_err(|error| format!("cannot run {}: {error}", line[0]))?;
            times.push(start.elapsed());
            // Status 1 means findings, which rumdl has for every card.
            if !matches!(status.code(), Some(0 | 1)) {
                return Err(format!("{} failed: {status}", line[0]).into());
            }
        }
    }
    let [a, b] = times.map(|mut times| *times.select_nth_unstable(runs / 2).1);
    Ok((a, b))
}

fn peak_kilobytes(folder: &Path, line: &[&str]) -> Option<f64> {
    let output = command(folder, &[&["time", "-f", "%M"], line].concat()).output().ok()?;
    String::from_utf8_lossy(&output.stderr).lines().last()?.parse().ok()
}

fn command(folder: &Path, line: &[&str]) -> Command {
    let mut command = Command::new(line[0]);
    command.args(&line[1..]).current_dir(folder).stdout(Stdio::null());
    command
}
