//! The rule reader, and `bgb rules`.

#[cfg(feature = "cli")]
mod command;
#[path = "../common/mod.rs"]
mod common;
mod edits;
mod manual;
mod mixtures;
mod notes;
mod offers;
mod properties;
mod shared;
mod surroundings;
mod wordings;

use bgb::file::examples;
use bgb::rules::{self, Reading};

/// Reads a card that has just these steps.
fn read_steps<S: AsRef<str>>(steps: impl IntoIterator<Item = S>) -> Reading {
    let steps =
        steps.into_iter().enumerate().map(|(at, step)| format!("{}. {}\n", at + 1, step.as_ref()));
    read_card(&format!("## How to play\n\n{}", steps.collect::<String>()))
}

/// The full reading is also the judge of the one that `check` cuts short.
fn read_card(card: &str) -> Reading {
    let file = common::parse(card);
    let reading = rules::read(&file);
    assert_eq!(bgb::check::check(&file).compared, reading.rules().is_some(), "{card}");
    reading
}

/// A bundled example with one passage replaced.
fn edited(example: &str, old: &str, new: &str) -> String {
    let card = examples::get(example).unwrap();
    assert!(card.contains(old), "{example} does not say {old:?}");
    card.replace(old, new)
}

/// A bundled example with one more step.
fn with_step(example: &str, step: &str) -> String {
    edited(example, "\n\n## After playing", &format!("\n9. **Also.** {step}\n\n## After playing"))
}

/// The game in plain words, or else the first obstacle.
fn outcome(reading: &Reading) -> String {
    match reading.rules() {
        Some(rules) => {
            rules::describe(rules).into_iter().map(|part| part.1).collect::<Vec<_>>().join(" ")
        }
        None => reading.obstacles()[0].message.clone(),
    }
}
