//! `bgb show`.

mod json;
mod text;

use std::io::Write;
use std::path::PathBuf;

use super::{Status, input, output};
use crate::file::{Canvas, GameFile, Kind};

/// Show what a game file holds
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  bgb show chomp\n  bgb show design.md --json\n  bgb show --blocks"
)]
pub struct Args {
    /// A path, `-` for standard input, or a bundled example such as chomp
    #[arg(required_unless_present = "blocks")]
    game: Option<PathBuf>,
    /// List the app's blocks and feelings instead, with their ids
    #[arg(long, conflicts_with = "game")]
    blocks: bool,
    /// Print it as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let input = args.game.as_deref().map(input::load).transpose()?;
    let mut out = output::stdout();
    match (input, args.json) {
        (Some(input), true) => output::json(&json::file(&input.file))?,
        (Some(input), false) => text::file(&mut out, &input.file)?,
        (None, true) => output::json(&json::vocabulary())?,
        (None, false) => text::vocabulary(&mut out)?,
    }
    out.flush()?;
    Ok(Status::Done)
}

/// The answers, tests and history: from the saved state, or failing that from the prose.
fn canvas(file: &GameFile) -> Canvas {
    file.canvas().unwrap_or_else(|| Canvas::read(&file.state_from_prose()))
}

/// A design's gameplay text is in its prose. A card can carry one in its saved state.
fn gameplay<'a>(file: &'a GameFile, canvas: &'a Canvas) -> Option<&'a str> {
    let text = match file.kind() {
        Kind::Card => canvas.narrative.as_ref(),
        Kind::Design => file.gameplay(),
    };
    text.map(|text| text.value.trim()).filter(|text| !text.is_empty())
}
