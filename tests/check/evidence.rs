//! Blocks held against the text, where the rules cannot be read.

use bgb::check::check;
use bgb::file::Block;

use crate::common::{markdown_in, parse, read};

const FILLER: &str = "Sit round a table and get comfortable. Lay the cloth out flat, smooth each \
    crease with care, and set a lamp nearby so that its light reaches all four of the hems.";

fn doubt(block: &str, sentence: &str) -> Option<String> {
    let block = Block::from_id(block).unwrap();
    let card = format!(
        "- Players: 2 players\n\n## How to play\n\n1. {FILLER}\n2. {sentence}\n\n## Its blocks\n\n- {}: {block}\n",
        block.group().label()
    );
    let mut findings = check(&parse(card)).findings.into_iter();
    findings.find(|it| it.code.name == "block-doubtful").map(|it| it.message)
}

#[test]
fn a_doubt_quotes_its_evidence_and_minds_denials_and_who_starts() {
    let rows = [
        ("mostly-skill", "Roll both dice.", Some("\"Roll both dice\"")),
        ("mostly-skill", "Roll a die to see who goes first.", None),
        ("mostly-skill", "You never roll dice.", None),
        ("mostly-skill", "Don't shuffle anything.", None),
        ("full-information", "Deal five cards to each of you.", Some("Deal five cards to each")),
        ("full-information", "Deal five cards to each of you, face up.", None),
        ("cannot-be-won", "The tidiest player wins.", Some("\"wins\"")),
        ("cannot-be-won", "Nobody wins.", None),
        ("fully-cooperative", "Help out. The tidiest player wins.", Some("\"wins\"")),
        ("fully-cooperative", "If it is flat, everyone wins together.", None),
        ("negotiation", "There is no talking.", Some("no trace of bargaining")),
        ("playing-in-silence", "There is no talking.", None),
        ("trump-suit", "Deal the cards. Follow suit.", Some("no trace of trumps")),
        ("take-turns", "Hum simultaneously.", Some("\"simultaneously\"")),
        ("take-turns", "Sit down simultaneously. On your turn, hum.", None),
        ("take-turns", "The next player hums. Then all show a card.", None),
        ("timed-turns", "You are out if you cannot hum before the timer rings.", None),
        ("timed-turns", "You do not need a timer.", Some("no trace of a time limit")),
        ("hidden-hands", "Keep them tidy. Deal ten cards face up.", Some("face up")),
        ("hidden-hands", "No one may see your hand.", None),
        ("catch-up-help", "Hum.", None),
        ("playing-alone", "Hum.", Some("\"2 players\"")),
        ("trick-taking", "Hum.", Some("no trace of cards")),
        ("everyone-at-once", "Hum.", Some("turns taken at once")),
        ("everyone-at-once", "Hum at the same time.", None),
    ];
    for (block, sentence, expected) in rows {
        let found = doubt(block, sentence);
        let agrees = expected
            .map_or(found.is_none(), |it| found.as_ref().is_some_and(|own| own.contains(it)));
        assert!(agrees, "{block}, {sentence}: {found:?}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_cards_are_seldom_doubted() {
    let paths = ["known", "templates", "other-kinds"]
        .map(|it| markdown_in(&format!("../shared/corpus/{it}")))
        .concat();
    let is_doubted = |path: &&_| {
        check(&parse(read(path))).findings.iter().any(|it| it.code.name == "block-doubtful")
    };
    let doubted: Vec<_> = paths.iter().filter(is_doubted).collect();
    assert!(20 * doubted.len() <= paths.len(), "{doubted:?}");
}
