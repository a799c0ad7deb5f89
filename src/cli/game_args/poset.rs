//! The partial orders that `--box` and `--poset` give.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, bail};

use crate::cli::input;
use crate::file::{MAX_BYTES, ReadError};
use crate::game::Poset;

pub fn boxed(sides: &str) -> anyhow::Result<Poset> {
    let sides = sides.split(['x', 'X', '×']).map(|side| side.trim().parse());
    let sides = sides.collect::<Result<Vec<u32>, _>>().ok().context("write sides such as 2x3x3")?;
    Ok(Poset::boxed(&sides)?)
}

/// Reads lines of `a < b`, or longer chains. Empty lines and `#` comments are passed over.
pub fn read(path: &Path) -> anyhow::Result<Poset> {
    let source: Box<dyn Read> = match input::is_standard(path) {
        true => Box::new(std::io::stdin()),
        false => Box::new(std::fs::File::open(path)?),
    };
    let text = std::io::read_to_string(source.take(MAX_BYTES as u64 + 1))?;
    if text.len() > MAX_BYTES {
        return Err(ReadError::TooLarge.into());
    }
    let mut relations = Vec::new();
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        let line = line.split('#').next().unwrap_or_default().trim();
        let names: Vec<_> = line.split('<').map(str::trim).collect();
        let is_name =
            |name: &&str| !name.is_empty() && !name.contains([' ', '\t', '>', '=', ',', ';']);
        if !line.is_empty() && (names.len() < 2 || !names.iter().all(is_name)) {
            bail!(
                "line {} is not of the form `a < b`, with a single word for each name",
                index + 1
            );
        }
        relations.extend(names.windows(2).map(|pair| (pair[0], pair[1])));
    }
    Ok(Poset::from_relations(relations)?)
}
