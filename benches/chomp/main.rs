//! The Chomp sieve beside a plain sieve and a memoised search.
//!
//! ```sh
//! cargo bench --bench chomp                     # the standard bars
//! cargo bench --bench chomp -- 20x20 8x60       # these bars
//! cargo bench --bench chomp -- answers.tsv      # checks every bar of a table of known answers
//! ```
//!
//! Each measurement is a process of its own, so that its peak memory is its own. The solvers take
//! turns, the best of up to five runs counts, and all must give the same answer.

mod plain;
#[path = "../../tests/chomp/truth.rs"]
mod truth;

use std::error::Error;
use std::io::{Write, stdout};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use bgb::game::{Size, Square};
use bgb::solve::chomp::{self, Effort, Grundy, Shape, Sieve};
use serde::{Deserialize, Serialize};

type Fallible<T = ()> = Result<T, Box<dyn Error>>;

const BARS: [Size; 4] =
    [Size::new(16, 16), Size::new(18, 18), Size::new(10, 42), Size::new(4, 500)];
/// As large as the search manages in seconds.
const SMALL_BAR: Size = Size::new(12, 12);
/// The plain sieve takes 8 GiB for so many shapes.
const MOST_PLAIN_SHAPES: u64 = 1 << 35;
const RUNS: usize = 5;
/// A solver is not run again on a bar once it has had so long.
const SECONDS_EACH: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Solver {
    Search,
    Plain,
    Sieve { threads: usize },
    Grundy { threads: usize },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Answer {
    best: Vec<String>,
    lost: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Run {
    answer: Answer,
    seconds: f64,
    peak_kib: Option<u64>,
}

impl Answer {
    fn new(best: impl IntoIterator<Item = Square>, lost: Option<u64>) -> Answer {
        Answer { best: best.into_iter().map(|bite| bite.to_string()).collect(), lost }
    }

    fn agrees(&self, other: &Answer) -> bool {
        self.best == other.best && self.lost.zip(other.lost).is_none_or(|(a, b)| a == b)
    }
}

impl Solver {
    fn name(self) -> String {
        let on =
            |threads| if threads == 1 { "1 thread".into() } else { format!("{threads} threads") };
        match self {
            Solver::Search => "memoised search".into(),
            Solver::Plain => "plain sieve".into(),
            Solver::Sieve { threads } => format!("bgb, {}", on(threads)),
            Solver::Grundy { threads } => format!("bgb Grundy, {}", on(threads)),
        }
    }

    fn solve(self, size: Size) -> Fallible<Answer> {
        let (bar, effort) = (Shape::full(size), Effort::new(u64::MAX));
        Ok(match self {
            Solver::Search => plain::search(size),
            Solver::Plain => plain::sieve(size),
            Solver::Sieve { threads } => {
                let sieve = Sieve::new(size, &effort.threads(threads))?;
                Answer::new(sieve.winning_bites(&bar), Some(sieve.lost_count()))
            }
            Solver::Grundy { threads } => {
                let values = Grundy::new(size, &effort.threads(threads))?;
                Answer::new(
                    bar.bites().filter(|&at| values.value(&bar.bitten(at)) == Some(0)),
                    None,
                )
            }
        })
    }

    fn run_here(self, size: Size) -> Fallible<Run> {
        let start = Instant::now();
        let answer = self.solve(size)?;
        Ok(Run { answer, seconds: start.elapsed().as_secs_f64(), peak_kib: peak_kib() })
    }

    fn run_apart(self, size: Size) -> Fallible<Run> {
        let args = ["--alone".into(), serde_json::to_string(&self)?, size.to_string()];
        let output = Command::new(env::current_exe()?).args(args).output()?;
        if !output.status.success() {
            let why = String::from_utf8_lossy(&output.stderr);
            return Err(format!("{} on {size}: {} {why}", self.name(), output.status).into());
        }
        Ok(serde_json::from_slice(&output.stdout)?)
    }
}

/// Known on Linux only.
fn peak_kib() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

/// Each solver's fastest run.
fn race(size: Size, solvers: &[Solver]) -> Fallible<Vec<Run>> {
    let mut runs: Vec<Vec<Run>> = vec![Vec::new(); solvers.len()];
    for _ in 0..RUNS {
        for (solver, runs) in solvers.iter().zip(&mut runs) {
            if runs.iter().map(|run| run.seconds).sum::<f64>() < SECONDS_EACH {
                runs.push(solver.run_apart(size)?);
            }
        }
    }
    let all = || runs.iter().flatten().map(|run| &run.answer);
    if let Some(odd) = all().find(|answer| !all().all(|other| answer.agrees(other))) {
        return Err(format!("the solvers disagree on {size}: one says {odd:?}").into());
    }
    let fastest = |runs: Vec<Run>| runs.into_iter().min_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(runs.into_iter().filter_map(fastest).collect())
}

fn compare(size: Size, more: &[Solver]) -> Fallible {
    let size = if size.rows > size.columns { size.turned() } else { size };
    let shapes = chomp::positions(size).ok_or("the bar has too many shapes")?;
    let plain = (shapes <= MOST_PLAIN_SHAPES).then_some(Solver::Plain);
    let sieves = [1, 2].map(|threads| Solver::Sieve { threads });
    let solvers: Vec<Solver> =
        plain.into_iter().chain(sieves).chain(more.iter().copied()).collect();
    let runs = race(size, &solvers)?;

    let (mut out, Answer { best, lost }) = (stdout(), &runs[0].answer);
    let (lost, best) = (lost.unwrap_or_default(), best.join(" "));
    writeln!(out, "\n{size}: {shapes} shapes, {lost} lost, won by {best}")?;
    writeln!(out, "  {:22} {:>9} {:>14} {:>9}", "", "seconds", "× plain speed", "peak MiB")?;
    for (solver, run) in solvers.iter().zip(&runs) {
        let ratio = plain.map_or("-".into(), |_| format!("{:.3}", runs[0].seconds / run.seconds));
        let peak = run.peak_kib.map_or("-".into(), |kib| (kib / 1024).to_string());
        writeln!(out, "  {:22} {:>9.4} {ratio:>14} {peak:>9}", solver.name(), run.seconds)?;
    }
    Ok(())
}

fn check(path: &str) -> Fallible {
    for bar in truth::bars(&fs::read_to_string(path).map_err(|why| format!("{path}: {why}"))?) {
        bar.check();
        writeln!(stdout(), "{} agrees", bar.size)?;
    }
    Ok(())
}

fn main() -> Fallible {
    let (flags, args): (Vec<_>, Vec<_>) = env::args().skip(1).partition(|arg| arg.starts_with('-'));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    let others = [Solver::Grundy { threads: 1 }, Solver::Grundy { threads: 2 }, Solver::Search];
    match &args[..] {
        [solver, size] if has("--alone") => {
            let run = serde_json::from_str::<Solver>(solver)?.run_here(size.parse()?)?;
            Ok(serde_json::to_writer(stdout(), &run)?)
        }
        // `cargo test --benches` only wants to see that it works.
        _ if !has("--bench") => compare(Size::new(7, 9), &others),
        [] => {
            compare(SMALL_BAR, &others)?;
            BARS.into_iter().try_for_each(|size| compare(size, &[]))
        }
        args => args.iter().try_for_each(|arg| match arg.parse() {
            Ok(size) => compare(size, &[]),
            Err(_) => check(arg),
        }),
    }
}
