use rustc_hash::FxHashMap;

use super::Check;
use super::state_keys::{holds_something, is_loaded};
use crate::check::context::Context;
use crate::check::{Code, Finding, Severity, quote};
use crate::file::json::Style;
use crate::file::{Json, Kind, Member};

pub(super) const CHECK: Check = Check { codes: &[&DUPLICATE_KEY], run };

static DUPLICATE_KEY: Code = Code {
    name: "duplicate-key",
    severity: Severity::Error,
    summary: "The saved state has a key twice, and the app reads only the last.",
    explanation: "\
Merge the two values, or delete one. This is only a warning when nothing is lost:
the earlier value is empty or the same as the last, or the app does not read the
key at all.",
    fix: None,
};

fn run(context: &Context, findings: &mut Vec<Finding>) {
    if let Some(state) = &context.json {
        visit(state, &is_loaded, findings);
    }
}

/// `is_read` says which of this object's keys the app keeps.
fn visit(json: &Json, is_read: &dyn Fn(&str) -> bool, findings: &mut Vec<Finding>) {
    for element in json.as_array().unwrap_or_default() {
        visit(element, is_read, findings);
    }
    let spelt = |json| Style::of_app(Kind::Design).write(json, 0);
    // The last member of each name, and its spelling once that is needed.
    let mut lasts = FxHashMap::<&str, (&Member, Option<String>)>::default();
    for member in json.as_object().unwrap_or_default().iter().rev() {
        let (key, is_read) = (member.name(), is_read(member.name()));
        let Some((last, spelling)) = lasts.get_mut(key) else {
            lasts.insert(key, (member, None));
            visit(&member.value, &|_| is_read, findings);
            continue;
        };
        let is_lost = is_read
            && holds_something(&member.value)
            && spelt(&member.value) != *spelling.get_or_insert_with(|| spelt(&last.value));
        let message = format!("the app drops this {}, because the key comes again", quote(key));
        let finding = DUPLICATE_KEY.at(member.range(), message).warning_if(!is_lost);
        findings.push(finding.also(last.range(), "it reads this one"));
    }
}
