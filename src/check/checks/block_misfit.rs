use super::Check;
use crate::check::context::Context;
use crate::check::evidence::Evidence;
use crate::check::finding::listed;
use crate::check::fit::{self, Fit};
use crate::check::{Code, Finding, Severity};
use crate::file::{Block, Kind};
use crate::game::Rules;
use crate::rules::PlayersRow;

pub(super) const CHECK: Check =
    Check { codes: &[&BLOCK_MISFIT, &BLOCK_DOUBTFUL, &RULES_UNREAD], run };

static BLOCK_MISFIT: Code = Code {
    name: "block-misfit",
    severity: Severity::Error,
    summary: "A block does not fit the rules.",
    explanation: "\
The block needs something that the steps lack: `mostly chance` needs a rule that
uses chance, and `most points` a score. Change the block, or the rules.
`bgb rules FILE` gives the verdict on every block, and suggests others. Themes, kinds of fun and simulation blocks are not judged, and a loose fit is no error.",
    fix: None,
};

static BLOCK_DOUBTFUL: Code = Code {
    name: "block-doubtful",
    severity: Severity::Warning,
    summary: "The text speaks against a block.",
    explanation: "\
Where the rules cannot be read whole, bgb looks for evidence in the steps, the
equipment and the *Players* row. It doubts a block that they contradict, as dice do
`mostly skill`, or that needs something of which the card shows no trace, such as
cards or bids. It goes by words, and can be wrong. `bgb rules FILE` shows the
evidence for and against each block.",
    fix: None,
};

static RULES_UNREAD: Code = Code {
    name: "rules-unread",
    severity: Severity::Note,
    summary: "The blocks were not compared with the rules, which could not be read.",
    explanation: "\
bgb never guesses a rule, so one sentence that it cannot read stops the comparison.
The blocks are then held against the text alone, and all else is still checked.
`bgb rules FILE` shows how each sentence was read.
For a saved design, `--rules CARD` judges the blocks against the card that it came from.",
    fix: None,
};

fn run(context: &Context, findings: &mut Vec<Finding>) {
    let Some(rules) = context.rules() else {
        let evidence = Evidence::new(context.file);
        for (block, doubt) in
            context.blocks().into_iter().filter_map(|it| Some((it, evidence.against(it)?)))
        {
            let message = format!("\"{block}\" is doubtful, because {}", doubt.reason);
            let finding = BLOCK_DOUBTFUL.at(context.mention(block), message).about(block);
            findings.push(
                doubt.place.into_iter().fold(finding, |it, place| it.also(place, "the evidence")),
            );
        }
        return findings.push(rules_unread(context));
    };
    let (blocks, headcounts) = (context.blocks(), PlayersRow::new(context.file).headcounts());
    for judgement in blocks.iter().map(|&block| fit::judge_among(block, rules, &headcounts)) {
        if judgement.fit != Fit::Misfit {
            continue;
        }
        let block = judgement.block;
        let game =
            context.options.rules_name.as_ref().map(|name| format!(" {name}")).unwrap_or_default();
        let message = format!("\"{block}\" does not fit{game}, because {}", judgement.reason);
        let message = format!("{message}; {}", instead(block, rules, &blocks));
        let mut finding = BLOCK_MISFIT.at(context.mention(block), message).about(block);
        let part = judgement.part.filter(|_| context.options.rules.is_none());
        if let Some(sentence) = part.and_then(|part| context.study().source(part)) {
            finding = finding.also(sentence, "the rule");
        }
        findings.push(finding);
    }
}

fn instead(misfit: Block, rules: &Rules, present: &[Block]) -> String {
    const MOST_NAMED: usize = 3;
    let mut fitting = fit::alternatives(misfit, rules);
    if fitting.iter().any(|block| !present.contains(block)) {
        fitting.retain(|block| !present.contains(block));
    }
    fitting.truncate(MOST_NAMED);
    match fitting.len() {
        0 => format!("no block of \"{}\" fits", misfit.group()),
        _ => format!("{} fits", listed(&fitting, "or")),
    }
}

fn rules_unread(context: &Context) -> Finding {
    let file = context.file;
    let has_rules = file.kind() == Kind::Card || file.gameplay().is_some();
    let obstacle = context.study().obstacle.as_ref().filter(|_| has_rules);
    let (place, cause) = match obstacle {
        Some((place, _)) => (place.clone(), "they could not be read"),
        None => (file.title().map_or(0..0, |title| title.range.clone()), "this design has none"),
    };
    let advice =
        if file.kind() == Kind::Card { "" } else { "; if it came from a card, add `--rules CARD`" };
    let message = format!("the blocks were not compared with the rules, as {cause}{advice}");
    let help = obstacle.map(|(_, why)| format!("{why}; `bgb rules` says more"));
    RULES_UNREAD.at(place, message).maybe_help(help)
}
