//! What a check reports.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use crate::english;
use crate::file::{Block, Splice};

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "cli", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The app would refuse the file or lose part of it, or its blocks are contradicted.
    Error,
    /// The file works, but probably not as its author meant.
    Warning,
    /// Nothing needs to change.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "note",
        })
    }
}

/// A kind of finding, with its manual.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Code {
    /// A slug, such as `block-misfit`.
    pub name: &'static str,
    /// The severity of its findings. The explanation says when one is less severe.
    pub severity: Severity,
    /// What it finds, in one line.
    pub summary: &'static str,
    /// Why it matters and what to do, in Markdown.
    pub explanation: &'static str,
    /// What its fix does, if it has one.
    pub fix: Option<&'static str>,
}

impl Code {
    pub(crate) fn at(&'static self, range: Range<usize>, message: impl Into<String>) -> Finding {
        Finding {
            code: self,
            severity: self.severity,
            message: message.into(),
            range,
            related: Vec::new(),
            help: None,
            block: None,
            fix: None,
        }
    }
}

/// One thing that a check found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// Its kind.
    pub code: &'static Code,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong, in one line.
    pub message: String,
    /// Where, in bytes of the file's text.
    pub range: Range<usize>,
    /// Other places that bear on it, each with a label.
    pub related: Vec<(Range<usize>, String)>,
    /// What to do about it.
    pub help: Option<String>,
    /// The id of the block that it is about. An unknown block is given as it was written.
    pub block: Option<String>,
    pub(super) fix: Option<Fix>,
}

/// A change that loses nothing.
#[derive(Clone, Debug)]
pub(super) enum Fix {
    /// Write the same text as UTF-8.
    Utf8,
    /// Add a saved state to a file in which nothing can stand in its way.
    AddState,
    /// All the findings of one code in a file share one of these.
    Splices(Arc<[Splice]>),
}

impl Fix {
    pub(super) fn new(splices: impl IntoIterator<Item = Splice>) -> Fix {
        Fix::Splices(splices.into_iter().collect())
    }
}

impl Finding {
    /// Whether [`Checker::fix`](super::Checker::fix) mends it.
    pub fn fixable(&self) -> bool {
        self.fix.is_some()
    }

    pub(super) fn also(mut self, range: Range<usize>, label: impl Into<String>) -> Finding {
        self.related.push((range, label.into()));
        self
    }

    pub(super) fn help(self, help: impl Into<String>) -> Finding {
        self.maybe_help(Some(help.into()))
    }

    pub(super) fn maybe_help(self, help: Option<String>) -> Finding {
        Finding { help, ..self }
    }

    pub(super) fn about(self, block: Block) -> Finding {
        Finding { block: Some(block.id().to_owned()), ..self }
    }

    pub(super) fn fixed_by(self, fix: impl Into<Option<Fix>>) -> Finding {
        Finding { fix: fix.into(), ..self }
    }

    pub(super) fn warning(self) -> Finding {
        self.warning_if(true)
    }

    pub(super) fn note_if(self, harmless: bool) -> Finding {
        if harmless { Finding { severity: Severity::Note, ..self } } else { self }
    }

    /// Lowers an error to a warning in the case that is `harmless`.
    pub(super) fn warning_if(self, harmless: bool) -> Finding {
        if harmless { Finding { severity: Severity::Warning, ..self } } else { self }
    }
}

/// An author's text in quotation marks, on one line and cut short if it is long.
pub(super) fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let short = match text.char_indices().nth(LONGEST) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..end])),
        None => Cow::Borrowed(text),
    };
    format!("\"{}\"", short.replace(['\n', '\r'], " "))
}

/// Names in quotation marks, as in `"a", "b" or "c"`.
pub(super) fn listed(names: &[impl fmt::Display], joint: &str) -> String {
    english::list(names.iter().map(|name| format!("\"{name}\"")), joint)
}

pub(super) fn did_you_mean(guess: Option<impl fmt::Display>) -> Option<String> {
    guess.map(|guess| format!("did you mean \"{guess}\"?"))
}
