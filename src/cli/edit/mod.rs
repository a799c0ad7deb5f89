//! `bgb edit`.

use super::Status;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> anyhow::Result<Status> {
    anyhow::bail!("`bgb edit` is not built yet")
}
