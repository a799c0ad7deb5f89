//! `bgb playtest`.

mod report;
mod text;
mod trial;

use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::game_args::GameArgs;
use super::progress::{self, Progress};
use super::{Status, output};
use crate::game::Game;
use crate::solve::{Budget, Level, Solver};
use report::Report;
use trial::{Plan, Trial};

/// The progress bar's length for one pairing.
const TICKS: u64 = 1000;

/// Play the computer's levels against each other, to see how a game goes
///
/// Each level plays itself, which shows whether a seat has the advantage, how long games are and
/// how many choices a turn has. It also plays the level below, which shows how much skill pays.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  bgb playtest chomp
  bgb playtest my-game.md --size 4x4 --games 1000 --levels easy,hard --json")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Games for each pairing [default: 200, or as few as 6 where they are slow]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: Option<u32>,
    /// The levels to play, from random, easy, medium, hard and perfect [default: all that are
    /// quick enough for the game]
    #[arg(long, value_name = "LEVEL,...", value_delimiter = ',')]
    levels: Vec<Level>,
    /// The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let loaded = args.game.load()?;
    progress::exit_on_interrupt();
    let report = playtest(loaded.start()?.game(), &args);
    if args.json {
        output::json(&report)?;
    } else {
        let mut out = output::stdout();
        text::write(&mut out, &report)?;
        out.flush()?;
    }
    Ok(Status::Done)
}

fn playtest(game: &Game, args: &Args) -> Report {
    let result = Solver::new(game, Budget::QUICK).outcome(&game.start()).ok();
    let chosen = !args.levels.is_empty();
    let wanted = |level: &Level| match level {
        _ if chosen => args.levels.contains(level),
        Level::Perfect => result.is_some(),
        _ => true,
    };
    let levels: Vec<Level> = Level::ALL.into_iter().filter(wanted).collect();
    let equal = levels.iter().map(|&level| [level; 2]);
    let pairings = equal.chain(levels.windows(2).map(|pair| [pair[1], pair[0]]));
    let plan = |levels: [Level; 2]| {
        let optional = !chosen && levels[0] != Level::Random;
        Plan { levels, games: args.games, seed: args.seed, optional }
    };
    let trials = play(game, &pairings.map(plan).collect::<Vec<_>>());

    let (equals, skill): (Vec<Trial>, Vec<Trial>) =
        trials.into_iter().partition(|trial| trial.levels[0] == trial.levels[1]);
    let absent = |level: &Level| !chosen && equals.iter().all(|trial| trial.levels[0] != *level);
    let left_out: Vec<Level> = Level::ALL.into_iter().filter(absent).collect();
    let skill = skill.into_iter().filter(|trial| !trial.levels.iter().any(absent));
    Report {
        seed: args.seed,
        result,
        skill: skill.map(Into::into).collect(),
        equals: equals.into_iter().map(Into::into).collect(),
        left_out,
    }
}

/// The pairings share nothing, so the number of threads makes no difference to their games.
fn play(game: &Game, plans: &[Plan]) -> Vec<Trial> {
    let progress = Progress::new("Playing".into(), "");
    let ticks: Vec<AtomicU64> = plans.iter().map(|_| AtomicU64::new(0)).collect();
    let play = |(plan, own): (&Plan, &AtomicU64)| {
        let show = |share: f64| {
            own.store((share * TICKS as f64) as u64, Ordering::Relaxed);
            let done = ticks.iter().map(|ticks| ticks.load(Ordering::Relaxed)).sum();
            progress.show(done, TICKS * plans.len() as u64);
        };
        let trial = plan.play(game, show);
        show(1.0);
        trial
    };
    plans.par_iter().zip(&ticks).with_max_len(1).filter_map(play).collect()
}
