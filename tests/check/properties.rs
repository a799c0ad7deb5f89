//! What must hold of any file at all. The fuzzer asserts the same.

use bgb::check::{Checker, Trust, app};
use bgb::file::{Block, Feeling, GameFile, Json};

/// Panics unless every loss is an error, and fixing is safe and settles.
pub fn assert_all(bytes: &[u8]) {
    let Ok(file) = GameFile::parse(bytes) else { return };
    let checker = Checker::new();
    let report = checker.check(&file);
    let opened = app::open(bytes);
    if opened.as_ref().err() == Some(&app::Refusal::TooDeep) {
        return assert!(report.has_errors());
    }
    assert_eq!(report.opens, opened.is_ok());
    for finding in &report.findings {
        let mut places = finding.related.iter().map(|it| &it.0).chain([&finding.range]);
        assert!(places.all(|range| file.text().get(range.clone()).is_some()), "{finding:?}");
    }
    match &opened {
        Err(refusal) => assert!(report.has_errors(), "no error, though {refusal}"),
        Ok(opened) => {
            let loss = loss(bytes, opened);
            assert!(loss.is_none() || report.has_errors(), "no error, though {loss:?} is lost");
        }
    }

    let fixed = checker.fix(&file).map(|fixed| fixed.file);
    assert_eq!(fixed.is_some(), report.findings.iter().any(|finding| finding.fixable()));
    if let Some(fixed) = fixed {
        assert!(checker.fix(&fixed).is_none(), "fixing twice differs from fixing once");
        if let Ok(before) = opened {
            let after = app::open(&fixed.to_bytes()).expect("a fix stopped it from opening");
            assert!(before.blocks.iter().all(|block| after.blocks.contains(block)));
            assert_eq!(
                (before.feelings, before.history.len()),
                (after.feelings, after.history.len())
            );
        }
        assert!(file.blocks().iter().all(|block| fixed.blocks().contains(block)));
    }
    for trust in [Trust::Prose, Trust::State] {
        let checker = Checker::new().wiki(true).trust(Some(trust));
        let fixed = checker.fix(&file).map_or(file.clone(), |fixed| fixed.file);
        assert!(!checker.check(&fixed).findings.iter().any(|finding| finding.fixable()));
    }
}

/// Something that the state holds and the canvas lacks, judged with no help from the checks.
fn loss(bytes: &[u8], opened: &app::Opened) -> Option<String> {
    let text = String::from_utf8_lossy(bytes);
    let (_, fenced) = text.split_once("```json\n")?;
    let alone = GameFile::parse(format!("```json\n{fenced}").as_bytes()).ok()?;
    let state = alone.json()?;
    let is_later = GameFile::parse(bytes).ok()?.version().is_some_and(|version| {
        bgb::file::Version::parse(version.as_str()) > Some(bgb::file::Version::latest())
    });
    for member in state.as_object()? {
        let is_kept = |text: &str| match member.name() {
            "mechanics" => Block::from_id(text).map_or(is_later, |it| opened.blocks.contains(&it)),
            "chosenFeelings" => {
                Feeling::from_id(text).is_some_and(|it| opened.feelings.contains(&it))
            }
            "answers" => opened.answers.iter().any(|kept| strings(kept, false).contains(&text)),
            "tests" => opened.tests.iter().any(|kept| strings(kept, false).contains(&text)),
            "turnHistory" => opened.history.iter().any(|kept| strings(kept, false).contains(&text)),
            "narrative" => opened.gameplay == text,
            _ => true,
        };
        let written = strings(&member.value, true);
        if let Some(lost) = written.into_iter().find(|text| !text.is_empty() && !is_kept(text)) {
            return Some(format!("{lost} of {}", member.name()));
        }
    }
    None
}

/// The strings among the values, with or without those under a key that comes again.
fn strings(json: &Json, overwritten_too: bool) -> Vec<&str> {
    let members = match json.as_object() {
        Some(members) if overwritten_too => members.iter().collect(),
        _ => json.members(),
    };
    let values = members.into_iter().map(|member| &member.value);
    let inner = values.chain(json.as_array().unwrap_or_default());
    json.as_str().into_iter().chain(inner.flat_map(|it| strings(it, overwritten_too))).collect()
}
