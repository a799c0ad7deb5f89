//! What a run has worked out already. A class's copies of one card mostly differ in their blocks.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::study::{self, Study};
use crate::file::GameFile;
use crate::game::{Outcome, Rules};
use crate::solve::{self, QuickWin};

/// So many studies are kept, of passages up to so many bytes.
const MOST_STUDIES: usize = 512;
const LONGEST_PASSAGE: usize = 8 << 10;

/// No lock is held while reading or solving, so that one game does not hold up the others.
#[derive(Debug, Default)]
pub(super) struct Memory {
    /// By passage, with places counted from its start.
    studies: Mutex<FxHashMap<Box<str>, Study>>,
    verdicts: Mutex<FxHashMap<Rules, Arc<Verdict>>>,
}

#[derive(Debug, Default)]
struct Verdict {
    quick_win: OnceLock<Option<QuickWin>>,
    outcome: OnceLock<Option<Outcome>>,
}

impl Memory {
    pub fn study(&self, file: &GameFile) -> Study {
        let passage = study::passage(file).filter(|passage| passage.len() <= LONGEST_PASSAGE);
        let Some((text, passage)) = passage.and_then(|it| Some((file.text().get(it.clone())?, it)))
        else {
            return Study::new(file);
        };
        let known = lock(&self.studies).get(text).cloned();
        known.and_then(|study| study.moved(&(0..text.len()), passage.start)).unwrap_or_else(|| {
            let study = Study::new(file);
            if let Some(kept) = study.clone().moved(&passage, 0) {
                let mut studies = lock(&self.studies);
                if studies.len() == MOST_STUDIES {
                    studies.clear();
                }
                studies.insert(text.into(), kept);
            }
            study
        })
    }

    pub fn quick_win(&self, rules: &Rules) -> Option<QuickWin> {
        self.verdict(rules).quick_win.get_or_init(|| solve::quick_win(rules)).clone()
    }

    pub fn outcome(&self, rules: &Rules) -> Option<Outcome> {
        *self.verdict(rules).outcome.get_or_init(|| solve::glance(rules))
    }

    fn verdict(&self, rules: &Rules) -> Arc<Verdict> {
        Arc::clone(lock(&self.verdicts).entry(rules.clone()).or_default())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
