//! `bgb play`.

mod computer;
mod plain;
mod screen;
mod session;
mod words;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::game_args::{self, BoardArgs};
use super::{Status, output};
use crate::game::table::{Figure, Finish};
use crate::game::{Outcome, Player, Position};
use crate::page::sheet::Sheet;
use crate::solve::{Level, Opponent};
use session::Session;

/// Play the game that a file describes, against the computer or another person
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bgb play chomp
  bgb play my-game.md --against perfect --second
  bgb play --divisors 720 --against human
  bgb play chomp --moves \"d3 b2\" --json")]
pub struct Args {
    #[command(flatten)]
    board: BoardArgs,
    /// Who the other player is [default: medium]
    #[arg(long, value_name = "LEVEL", value_parser = rivals(), ignore_case = true)]
    against: Option<Rival>,
    /// Let the computer move first
    #[arg(long)]
    second: bool,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play these moves first, for both sides, such as "d3 b2"
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// Play line by line, even on a terminal
    #[arg(long)]
    plain: bool,
    /// Ask nothing, and print the position after --moves as JSON
    #[arg(long)]
    json: bool,
}

/// A level of the computer, or none for a person.
#[derive(Clone, Copy)]
struct Rival(Option<Level>);

fn rivals() -> impl TypedValueParser<Value = Rival> {
    PossibleValuesParser::new(["human", "random", "easy", "medium", "hard", "perfect"])
        .map(|name| Rival(name.parse().ok()))
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let loaded = args.board.load()?;
    let start = loaded.start()?;
    let mut position = start.clone();
    let moves = game_args::play_moves(&mut position, args.moves.as_deref().unwrap_or(""))?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    if args.json {
        let level = args.against.and_then(|rival| rival.0);
        output::json(&Report::new(&position, level, seed))?;
        return Ok(Status::Done);
    }

    let file = &loaded.input.file;
    let sheet = Sheet::new(file, start.game().rules());
    let level = args.against.map_or(Some(Level::Medium), |rival| rival.0);
    let side = if args.second { Player::First } else { Player::Second };
    let mut session = Session::new(sheet, start, level, side, seed);
    moves.into_iter().for_each(|mv| session.play(mv));

    let full_screen = !args.plain
        && io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
        && position.game().table().figure != Figure::Elements;
    if full_screen {
        screen::run(session, file)?;
    } else {
        plain::run(session, io::stdin().lock(), &mut output::stdout())?;
    }
    Ok(Status::Done)
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report<'a> {
    to_move: Option<Player>,
    legal: Vec<&'a str>,
    result: Option<Outcome>,
    /// The first player's points and the second's, in a game that has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<[u32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bits: Option<String>,
    #[serde(flatten)]
    reply: Option<Reply<'a>>,
}

#[derive(Serialize)]
struct Reply<'a> {
    reply: Option<&'a str>,
    /// Whether the position was solved to choose it.
    exact: Option<bool>,
}

impl<'a> Report<'a> {
    fn new(position: &'a Position, level: Option<Level>, seed: u64) -> Report<'a> {
        let game = position.game();
        let reply = |level| {
            let choice = Opponent::new(game, level, seed).choose(position);
            Reply {
                reply: choice.as_ref().map(|choice| game.name(choice.mv)),
                exact: choice.map(|choice| choice.exact),
            }
        };
        Report {
            to_move: position.to_move(),
            legal: position.legal().map(|mv| game.name(mv)).collect(),
            result: position.outcome(),
            score: (game.table().finish == Finish::Score)
                .then(|| [Player::First, Player::Second].map(|player| position.score(player))),
            bits: position.bitstring().map(|bits| bits.to_string()),
            reply: level.map(reply),
        }
    }
}
