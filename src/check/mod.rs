//! Findings and fixes: what the app and the wiki will do with a file, and whether its blocks fit.
//!
//! ```
//! use bgb::check::{Checker, check};
//! use bgb::file::GameFile;
//!
//! let card = bgb::file::examples::get("chomp").unwrap();
//! let file = GameFile::parse(card.replace('\n', "\r\n").as_bytes())?;
//! let report = check(&file);
//! assert!(!report.opens);
//! assert_eq!(report.findings[0].code.name, "line-ends");
//!
//! let fixed = Checker::new().fix(&file).unwrap();
//! assert_eq!(fixed.file.text(), card);
//! # Ok::<(), bgb::file::ReadError>(())
//! ```

pub mod app;
mod cache;
mod checks;
mod context;
pub(crate) mod evidence;
mod finding;
pub mod fit;
mod study;

use crate::file::{Block, GameFile};
use crate::game::Rules;
use cache::Cache;
use checks::{BLOCKS_DISAGREE, CHECKS, Check};
use context::Context;
pub use finding::{Code, Finding, Severity};
use finding::{Fix, quote};

#[cfg(feature = "cli")]
pub(crate) use checks::NOT_A_GAME;

/// Checks a file with the default options.
pub fn check(file: &GameFile) -> Report {
    Checker::new().check(file)
}

/// All that was found in one file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The findings, in the order of their places.
    pub findings: Vec<Finding>,
    /// Whether the app opens the file.
    pub opens: bool,
    /// Whether there were rules to compare the blocks with.
    pub compared: bool,
    /// The file's own rules, if they were read.
    pub(crate) rules: Option<Rules>,
}

impl Report {
    /// Whether any finding is an error.
    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Error)
    }
}

/// A file after its fixes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Fixed {
    /// The new file.
    pub file: GameFile,
    /// The codes whose fixes were applied, in that order.
    pub codes: Vec<&'static Code>,
}

/// The copy that is right where the prose and the saved state disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Trust {
    /// The rows that people and the wiki read.
    Prose,
    /// The JSON that the app reads.
    State,
}

/// Checks and fixes files. It solves each distinct game once, and threads can share it.
#[derive(Debug, Default)]
pub struct Checker {
    wiki: bool,
    rules: Option<Rules>,
    /// What to call the game whose rules those are.
    rules_name: Option<String>,
    trust: Option<Trust>,
    ignored: Vec<&'static Code>,
    cache: Cache,
}

impl Checker {
    /// A checker with the default options.
    pub fn new() -> Checker {
        Checker::default()
    }

    /// Whether to apply the wiki's own rules too.
    pub fn wiki(self, wiki: bool) -> Checker {
        Checker { wiki, ..self }
    }

    /// Rules to judge the blocks against, in place of each file's own.
    pub fn rules(self, rules: Option<Rules>) -> Checker {
        Checker { rules, ..self }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn rules_name(self, rules_name: Option<String>) -> Checker {
        Checker { rules_name, ..self }
    }

    /// The copy that fixes keep. With none, disagreements are not fixed.
    pub fn trust(self, trust: Option<Trust>) -> Checker {
        Checker { trust, ..self }
    }

    /// Codes to neither report nor fix.
    pub fn ignore(mut self, codes: impl IntoIterator<Item = &'static Code>) -> Checker {
        self.ignored.extend(codes);
        self
    }

    /// Runs every check.
    pub fn check(&self, file: &GameFile) -> Report {
        let context = Context::new(self, file);
        let mut findings = Vec::new();
        for check in CHECKS {
            let mut found = self.run(check, &context);
            // A finding is called fixable only if its fix was seen to work, or cannot fail.
            let is_sure = found.iter().all(|it| matches!(it.fix, None | Some(Fix::AddState)));
            for &code in check.codes.iter().filter(|_| !is_sure) {
                if self.mend(check, code, &context, &found).is_none() {
                    let of_code = found.iter_mut().filter(|finding| finding.code.name == code.name);
                    of_code.for_each(|finding| finding.fix = None);
                }
            }
            findings.append(&mut found);
        }
        findings.sort_by_key(|finding| finding.range.start);
        let rules = context.study().rules.clone();
        Report { findings, opens: context.opens, compared: context.rules().is_some(), rules }
    }

    /// Applies fixes until none is left, or returns `None` if there was none.
    pub fn fix(&self, file: &GameFile) -> Option<Fixed> {
        // One fix can uncover another, but no real file needs as many rounds as this.
        const MOST_ROUNDS: usize = 64;
        let mut fixed: Option<Fixed> = None;
        for _ in 0..MOST_ROUNDS {
            let current = fixed.as_ref().map_or(file, |fixed| &fixed.file);
            let Some((code, file)) = self.first_fix(current) else { break };
            let mut codes = fixed.map(|fixed| fixed.codes).unwrap_or_default();
            if !codes.contains(&code) {
                codes.push(code);
            }
            fixed = Some(Fixed { file, codes });
        }
        fixed
    }

    fn first_fix(&self, file: &GameFile) -> Option<(&'static Code, GameFile)> {
        let context = Context::new(self, file);
        let can_fix = |check: &&Check| check.codes.iter().any(|code| code.fix.is_some());
        CHECKS.iter().filter(can_fix).find_map(|check| {
            let found = self.run(check, &context);
            let mend = |&code| Some((code, self.mend(check, code, &context, &found)?));
            check.codes.iter().find_map(mend)
        })
    }

    fn run(&self, check: &Check, context: &Context) -> Vec<Finding> {
        let mut found = Vec::new();
        (check.run)(context, &mut found);
        found.retain(|finding| !self.ignored.contains(&finding.code));
        found
    }

    /// Applies the fix for `code`, if that leaves fewer such findings and loses nothing.
    fn mend(
        &self,
        check: &Check,
        code: &Code,
        before: &Context,
        found: &[Finding],
    ) -> Option<GameFile> {
        let is_of_code = |finding: &&Finding| finding.code.name == code.name;
        let fix = found.iter().filter(is_of_code).find_map(|it| it.fix.as_ref())?;
        if before.file.merge_conflict().is_some() {
            return None;
        }
        let file = match fix {
            Fix::Utf8 => GameFile::parse(before.file.text().as_bytes()).ok()?,
            Fix::AddState => before.file.apply(&before.file.add_state()).ok()?,
            Fix::Splices(splices) => before.file.apply(splices).ok()?,
        };
        let after = Context::new(self, &file);
        let left = self.run(check, &after).iter().filter(is_of_code).count();
        let is_better = left < found.iter().filter(is_of_code).count();
        let keeps = |old: &[Block], new: &[Block]| old.iter().all(|block| new.contains(block));
        // Only a copy that the user chose to trust may take blocks away.
        let keeps_blocks = code == &BLOCKS_DISAGREE
            || (keeps(&before.loaded, &after.loaded)
                && keeps(&before.file.blocks(), &file.blocks()));
        let keeps_steps = file.steps().len() == before.file.steps().len();
        (is_better && keeps_blocks && keeps_steps && (after.opens || !before.opens)).then_some(file)
    }
}
