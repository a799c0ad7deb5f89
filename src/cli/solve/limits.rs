//! What solving may use.

use std::num::NonZeroUsize;

use anyhow::anyhow;
use sysinfo::System;

use crate::cli::output::thousands;
use crate::cli::progress::Progress;
use crate::game::Size;
use crate::solve::Budget;
use crate::solve::chomp::{Effort, Grundy, Stop};

const UNITS: [&str; 7] = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
/// What is taken to be available where the system does not say.
const FALLBACK_MEMORY: u64 = 2 << 30;

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitArgs {
    /// The most memory to use, such as 512M or 4G [default: half of what is available]
    #[arg(long, value_name = "BYTES", value_parser = parse_bytes)]
    memory: Option<u64>,
    /// How many threads sieve a Chomp bar [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// The most steps to spend searching any other game; 1e9 take some seconds [default: 1e9]
    #[arg(long, value_name = "STEPS", value_parser = parse_steps)]
    budget: Option<u64>,
}

pub struct Limits {
    pub memory: u64,
    /// The most that `--memory` can give.
    machine: u64,
    threads: usize,
    pub steps: u64,
}

impl LimitArgs {
    pub fn resolve(&self) -> Limits {
        let (free, machine) = system_memory().unwrap_or((FALLBACK_MEMORY, u64::MAX));
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Limits {
            memory: self.memory.unwrap_or(free / 2).min(machine),
            machine,
            threads: self.threads.map_or(cores, |threads| threads.get().min(4 * cores)),
            steps: self.budget.unwrap_or(Budget::default().get()),
        }
    }
}

/// The bytes that are available, and those that there are, within a container's limit if any.
fn system_memory() -> Option<(u64, u64)> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let (free, total) = (system.available_memory(), system.total_memory());
    match system.cgroup_limits().filter(|group| group.total_memory < total) {
        Some(group) => {
            Some((free.min(group.total_memory.saturating_sub(group.rss)), group.total_memory))
        }
        None => (free > 0).then_some((free, total)),
    }
}

impl Limits {
    pub fn budget(&self) -> Budget {
        Budget::steps(self.steps).with_memory(self.memory)
    }

    /// Makes a pass over a bar, and shows its progress. `doing` is such as "sieving".
    pub fn pass<T>(
        &self,
        doing: &str,
        size: Size,
        pass: impl FnOnce(&Effort) -> Result<T, Stop>,
    ) -> anyhow::Result<T> {
        let progress = Progress::new(format!("{doing} {size}"), "{eta} left");
        let watch = |done, total| {
            progress.show(done, total);
            true
        };
        let effort = Effort::new(self.memory).threads(self.threads).watch(&watch);
        pass(&effort).map_err(|stop| self.refusal(doing, size, stop))
    }

    /// Says why a pass was refused, and what to do about it.
    fn refusal(&self, doing: &str, size: Size, stop: Stop) -> anyhow::Error {
        let (limit, smaller) = (bytes(self.memory), "try a smaller bar with --size");
        let why = match stop {
            Stop::Memory { needs } if needs <= self.machine => format!(
                "needs about {} of memory, and the limit is {limit}; allow more with --memory {}M",
                bytes(needs),
                needs.div_ceil(1 << 20),
            ),
            Stop::Memory { needs } => format!(
                "needs about {} of memory; the --memory limit is {limit} and this machine has {}, \
                 so {smaller}",
                bytes(needs),
                bytes(self.machine),
            ),
            Stop::TooManyShapes => format!(
                "needs more than 1 PiB of memory, and the --memory limit is {limit}; {smaller}"
            ),
            Stop::TooManySquares => {
                format!(
                    "is past the limit of {} squares; {smaller}",
                    thousands(Grundy::MAX_SQUARES)
                )
            }
            Stop::Cancelled => "was cancelled".to_owned(),
        };
        anyhow!("{doing} the {size} bar {why}")
    }
}

fn bytes(bytes: u64) -> String {
    match bytes.max(1).ilog2() as usize / 10 {
        0 => format!("{bytes} {}", UNITS[0]),
        unit => format!("{:.1} {}", bytes as f64 / (1u64 << (10 * unit)) as f64, UNITS[unit]),
    }
}

fn parse_bytes(text: &str) -> Result<u64, &'static str> {
    let text = text.trim().to_ascii_uppercase();
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let unit = text[number.len()..].trim_end_matches('B').trim_end_matches('I');
    let power = ["", "K", "M", "G", "T", "P"].iter().position(|&known| known == unit);
    let bytes = power.zip(number.trim().parse::<f64>().ok());
    let bytes = bytes.map(|(power, number)| number * 1024f64.powi(power as i32));
    bytes.and_then(whole).ok_or("expected an amount of memory, such as 512M or 4G")
}

fn parse_steps(text: &str) -> Result<u64, &'static str> {
    let steps = text.replace([',', '_'], "").trim().parse().ok();
    steps.and_then(whole).ok_or("expected a number of steps, such as 5000000 or 1e10")
}

fn whole(number: f64) -> Option<u64> {
    (number >= 1.0).then_some(number as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_of_memory_are_read_as_people_write_them() {
        for text in ["1572864", "1536k", "1.5M", "1.5 MiB", "1.5mb", " 1572864B"] {
            assert_eq!(parse_bytes(text).map(bytes).as_deref(), Ok("1.5 MiB"), "{text}");
        }
        for text in ["", "G", "0", "-1G", "4X", "lots", "nan", "1,5G"] {
            assert!(parse_bytes(text).is_err(), "{text}");
        }
    }
}
