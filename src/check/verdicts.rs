//! What the solver said about each distinct game, so that a run asks it only once.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use crate::game::{Outcome, Rules};
use crate::solve::{self, QuickWin};

#[derive(Debug, Default)]
pub(super) struct Verdicts(Mutex<FxHashMap<Rules, Arc<Verdict>>>);

#[derive(Debug, Default)]
struct Verdict {
    quick_win: OnceLock<Option<QuickWin>>,
    outcome: OnceLock<Option<Outcome>>,
}

impl Verdicts {
    pub fn quick_win(&self, rules: &Rules) -> Option<QuickWin> {
        self.of(rules).quick_win.get_or_init(|| solve::quick_win(rules)).clone()
    }

    pub fn outcome(&self, rules: &Rules) -> Option<Outcome> {
        *self.of(rules).outcome.get_or_init(|| solve::glance(rules))
    }

    /// The lock is let go before solving, so that one game does not hold up the others.
    fn of(&self, rules: &Rules) -> Arc<Verdict> {
        let mut verdicts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(verdicts.entry(rules.clone()).or_default())
    }
}
