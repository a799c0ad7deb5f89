//! Reading game files.

mod damage;
mod limits;
mod odd;
mod parts;
mod samples;
#[cfg(feature = "cli")]
mod show;
mod vocabulary;
