//! Reading game files.

#[path = "../common/mod.rs"]
mod common;
mod damage;
mod limits;
mod odd;
mod parts;
mod samples;
#[cfg(feature = "cli")]
mod show;
mod vocabulary;
