//! Read, check, play, solve and edit one card, from end to end.

use serde_json::{Value, json};

#[test]
fn a_card_goes_through_the_whole_job_and_comes_back_unchanged() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("card.md");
    let original = include_bytes!("../../fixtures/cards/v0.14.4-chomp.md");
    std::fs::write(&path, original).unwrap();
    let run = |args: &str| {
        let output = crate::bgb(&shlex::split(args).unwrap(), folder.path());
        (output.status.code(), serde_json::from_slice(&output.stdout).unwrap_or(Value::Null))
    };

    assert_eq!(run("show card.md --json").1["kind"], "card");
    assert_eq!(run("check card.md --strict").0, Some(0));
    assert_eq!(run("play card.md --json").1["legal"].as_array().unwrap().len(), 30);
    let solved = run("solve card.md --json").1;
    assert_eq!(
        [&solved["result"], &solved["best"], &solved["positions"]],
        [&json!("first"), &json!(["d3"]), &json!(462)]
    );

    assert_eq!(run("edit card.md --add bidding").0, Some(0));
    let (status, report) = run("check card.md --format json");
    assert_eq!((status, &report["findings"][0]["code"]), (Some(1), &json!("block-misfit")));
    assert_eq!(run("edit card.md --remove bidding").0, Some(0));
    assert_eq!(std::fs::read(&path).unwrap(), original);
}
