//! Edits to the rules, which wait for the rule reader.

use super::meaning::Fact;
use super::{Result, refuse};
use crate::file::GameFile;
use crate::game::{Corner, Size};

pub(super) fn set_size(_: &GameFile, _: Size) -> Result<GameFile> {
    refuse("the size cannot be set yet")
}

pub(super) fn set_poison(_: &GameFile, _: Corner) -> Result<GameFile> {
    refuse("the poison cannot be set yet")
}

pub(super) fn facts(_: &GameFile, _: &GameFile) -> Option<[Vec<Fact>; 2]> {
    None
}
