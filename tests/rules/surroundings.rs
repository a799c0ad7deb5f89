//! What a card says outside its steps, as `check` reports it.

use crate::edited;

fn messages(card: &str) -> Vec<String> {
    let report = bgb::check::check(&crate::common::parse(card));
    report.findings.into_iter().map(|finding| finding.message).collect()
}

#[test]
fn sizes_outside_the_steps_agree_in_either_order() {
    assert_eq!(messages(&edited("chomp", "a 5 by 6 grid", "a 6 by 5 grid")), [""; 0]);
    let found = messages(&edited("chomp", "a 5 by 6 grid", "a 4 by 6 grid"));
    assert_eq!(found, ["the equipment list says 4×6, and the steps say 5×6"]);
}

#[test]
fn an_introduction_with_another_ending_is_reported() {
    let found = messages(&edited(
        "nim",
        "Whoever takes the last stone wins",
        "Whoever takes the last stone loses",
    ));
    assert!(matches!(&found[..], [only] if only.contains("takes the last one loses")), "{found:?}");
}

#[test]
fn a_claim_is_judged_only_where_its_condition_is_understood_and_holds() {
    let claimed = |claim: &str| {
        messages(&edited("chomp", "The first player can always win, but", &format!("{claim}, but")))
            .len()
    };
    assert_eq!(claimed("The second player can always win"), 1);
    assert_eq!(claimed("On a 5 by 6 bar the second player can always win"), 1);
    assert_eq!(claimed("On a square bar the second player can always win"), 0);
    assert_eq!(claimed("The second player can always win if the first one slips"), 0);
    assert_eq!(claimed("The second player can always win, given one slip, if it comes early"), 0);
}

#[test]
fn an_introduction_for_more_players_is_reported() {
    let found = |words| messages(&edited("chomp", "Two players share", words));
    assert_eq!(found("Three players share").len(), 1);
    assert_eq!(found("Two or three players share"), [""; 0]);
}
