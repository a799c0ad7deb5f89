//! Retellings of Chomp and advice that must be read, and added rules that must not be passed over.

use bgb::game::{Action, Board, Ending, Rules, Size, Verdict};
use serde::Deserialize;

use crate::{outcome, read_card, read_steps, with_step};

#[derive(Deserialize)]
pub struct Cases {
    pub cases: Vec<Case>,
}

#[derive(Deserialize)]
pub struct Case {
    pub name: String,
    steps: Vec<(String, String)>,
    expect: serde_json::Value,
}

impl Case {
    pub fn read(&self) -> bgb::rules::Reading {
        read_steps(self.steps.iter().map(|(title, body)| format!("**{title}.** {body}")))
    }

    /// The game that it is labelled with. A trap has none.
    pub fn expected(&self) -> Option<Rules> {
        let label = self.expect.as_object()?;
        let side = |key: &str| label[key].as_u64().unwrap() as u32;
        let poison = label["poison"].as_str().unwrap().parse().unwrap();
        Some(Rules::new(
            Board::Squares(Size::new(side("rows"), side("columns"))),
            if label["bite"] == "cross" {
                Action::Strike { poison }
            } else {
                Action::Bite { poison }
            },
            Ending::Poison(if label["taker"] == "wins" { Verdict::Wins } else { Verdict::Loses }),
        ))
    }

    /// What is wrong, if it does not play as it is labelled.
    pub fn fault(&self) -> Option<String> {
        let reading = self.read();
        let why = reading.obstacles().first().map(|it| &it.labels);
        (reading.rules() != self.expected().as_ref())
            .then(|| format!("{}: {} {why:?} {:?}", self.name, outcome(&reading), self.steps))
    }
}

#[test]
fn each_retelling_plays_as_labelled() {
    let all: Cases =
        serde_json::from_str(include_str!("../../fixtures/wordings/retellings.json")).unwrap();
    assert!(all.cases.len() > 100);
    let wrong: Vec<_> = all.cases.iter().filter_map(Case::fault).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Each line of a list, with the example that the last `@` line above it names.
fn added_steps(list: &str) -> Vec<(&str, &str)> {
    let mut example = "chomp";
    let lines = list.lines().filter(|line| !line.starts_with('#'));
    let steps = lines.filter_map(|line| match line.strip_prefix('@') {
        Some(name) => {
            example = name;
            None
        }
        None => Some((example, line)),
    });
    steps.collect()
}

#[test]
fn a_rule_in_disguise_stops_the_game() {
    let blamed_elsewhere = |(example, trap): (&str, &str)| {
        let card = with_step(example, trap);
        let (reading, start) = (read_card(&card), card.rfind(trap).unwrap());
        // It is the trap that is blamed, or else something that it brings into doubt.
        let is_blamed = |it: &bgb::rules::Obstacle| {
            it.labels.iter().any(|label| (start..start + trap.len()).contains(&label.0.start))
        };
        assert!(reading.rules().is_none(), "{trap} => {}", outcome(&reading));
        (!reading.obstacles().iter().any(is_blamed))
            .then(|| format!("{trap} => {}\n", outcome(&reading)))
    };
    let traps = added_steps(include_str!("../../fixtures/wordings/traps.txt"));
    insta::assert_snapshot!(traps.into_iter().filter_map(blamed_elsewhere).collect::<String>());
}

#[test]
fn advice_leaves_the_game_as_it_was() {
    for (example, advice) in added_steps(include_str!("../../fixtures/wordings/advice.txt")) {
        let plain = read_card(bgb::file::examples::get(example).unwrap());
        assert_eq!(outcome(&read_card(&with_step(example, advice))), outcome(&plain), "{advice}");
    }
}

#[test]
fn a_sentence_with_endless_readings_is_refused() {
    let reading = read_steps(["Try it and see ".repeat(28) + "dice."]);
    assert_eq!(outcome(&reading), "this sentence is too long");
}

#[test]
fn a_word_that_changes_the_rule_is_never_passed_over() {
    let steps = [
        "Draw a grid with 4 rows and 7 columns.",
        "The top-left square is poison.",
        "Take turns choosing a square.",
        "Eat it, along with every square below it and to its right.",
        "Whoever eats the poison loses.",
    ];
    assert!(read_steps(steps).rules().is_some());

    for word in ["not", "never", "except", "unless", "twice", "secretly once", "half"] {
        for (at, step) in steps.iter().enumerate() {
            for (gap, _) in step.match_indices([' ', '.']) {
                let mut changed = steps.map(String::from);
                changed[at].insert_str(gap, &format!(" {word}"));
                let reading = read_steps(&changed);
                assert!(reading.rules().is_none(), "{} => {}", changed[at], outcome(&reading));
            }
        }
    }
}
