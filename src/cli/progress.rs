//! A progress bar for work that turns out to be long, and Ctrl-C.

use std::io::{IsTerminal, Write, stderr};
use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Quicker work shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);
/// What shells expect of a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// The bar that Ctrl-C must wipe.
static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);

/// Has Ctrl-C wipe the bar and end the process. Only for commands that write no file.
pub fn exit_on_interrupt() {
    // Without the handler Ctrl-C still ends the process, but leaves the bar on the screen.
    let _ = ctrlc::set_handler(|| {
        wipe();
        let _ = writeln!(stderr(), "interrupted");
        std::process::exit(INTERRUPTED);
    });
}

fn wipe() {
    if let Some(bar) = SHOWN.lock().ok().and_then(|mut shown| shown.take()) {
        bar.finish_and_clear();
    }
}

/// A bar on standard error, if that is a terminal. It is wiped when dropped.
pub struct Progress(Option<ProgressBar>);

impl Progress {
    /// `note` follows the percentage, and is a template of `indicatif`.
    pub fn new(doing: String, note: &str) -> Progress {
        // A full-width bar would wrap when the terminal echoes ^C, and could not be wiped.
        let template = format!("{{msg}} {{bar:30}} {{percent:>3}}% {note}");
        let style = ProgressStyle::with_template(&template).ok().filter(|_| stderr().is_terminal());
        let bar = style.map(|style| ProgressBar::hidden().with_style(style).with_message(doing));
        if let Ok(mut shown) = SHOWN.lock() {
            shown.clone_from(&bar);
        }
        Progress(bar)
    }

    pub fn show(&self, done: u64, total: u64) {
        let Some(bar) = &self.0 else { return };
        if bar.is_hidden() && !bar.is_finished() && bar.elapsed() > PATIENCE {
            bar.set_length(total);
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.set_position(done);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        wipe();
    }
}
