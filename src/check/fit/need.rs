//! The questions that blocks ask of a game's rules, and the answers with their reasons.

use crate::game::{
    Action, Board, Ending, Limit, Marks, Part, Pattern, Rules, Starter, TurnRule, Verdict,
};

/// Something that a block needs of the rules.
#[derive(Clone, Copy)]
pub(super) enum Need {
    // Of the board.
    SharedBoard,
    SecondBoard,
    JoinedEdges,
    SpecialCells,
    // Of a move.
    Removal,
    Tiles,
    MatchingEnds,
    DrawnLines,
    Words,
    UnequalMoves,
    MovingPieces,
    Capture,
    Workers,
    Holdings,
    PhysicalSkill,
    // Of the turn order.
    Turns,
    NoTurns,
    ExtraTurn,
    BoxAndAgain,
    Swap,
    Handicap,
    Match,
    HelpForLoser,
    // Of the ending.
    Pattern,
    Connection,
    Territory,
    Race,
    HighScore,
    LowScore,
    Knockout,
    OneLoser,
    ReversedGoal,
    NoWinner,
    // Of the players.
    Opponents,
    Cooperation,
    Solitude,
    MorePlayers,
    // Of the game as a whole.
    Chance,
    NoChance,
    Secrets,
    NoSecrets,
    Cards,
    Stakes,
    Powers,
    ChangingRules,
    Talk,
    Story,
    Clock,
    Post,
}

/// Whether the rules meet a need.
pub(super) struct Answer {
    pub met: bool,
    /// A clause that can follow "because".
    pub reason: String,
    /// The part of the rules that shows it, unless all of them do.
    pub part: Option<Part>,
}

impl Answer {
    fn new(met: bool, reason: &str) -> Answer {
        Answer { met, reason: reason.to_owned(), part: None }
    }

    fn either(met: bool, yes: &str, no: &str) -> Answer {
        Answer::new(met, if met { yes } else { no })
    }

    /// Tells what a part of the rules does, and what it therefore lacks.
    fn about(part: Part, fact: &str, met: bool, lack: &str) -> Answer {
        let reason = if met { fact.to_owned() } else { format!("{lack} ({fact})") };
        Answer { met, reason, part: Some(part) }
    }
}

impl Need {
    /// Where an answer is constant, no part of `Rules` can yet say otherwise.
    pub(super) fn ask(self, rules: &Rules) -> Answer {
        let (action, ending) = (&rules.action, &rules.ending);
        let (yes, no) = (|why| Answer::new(true, why), |why| Answer::new(false, why));
        let by_move = |met, lack| Answer::about(Part::Action, &a_move(rules), met, lack);
        let by_ending = |met, lack| Answer::about(Part::Ending, &the_ending(ending), met, lack);
        let again = rules.turns.contains(&TurnRule::AgainAfterScore);
        let boxes = matches!(ending, Ending::Score(Pattern::Box, _));
        let scored = matches!(ending, Ending::Score(..));
        let wins = ending.verdict() == Verdict::Wins;
        let builds = matches!(ending, Ending::Pattern(..) | Ending::Connection(_));
        let runs_out = matches!(ending, Ending::Poison(_) | Ending::LastMove(_));

        match self {
            Need::SharedBoard => yes("each move changes the one board that both players use"),
            Need::SecondBoard => no("one game is played at a time, on one board"),
            Need::JoinedEdges => no("no rule joins one edge of the board to another"),
            Need::SpecialCells if rules.poison().is_some() => yes("one square is poisoned"),
            Need::SpecialCells => Answer::either(
                rules.limits.iter().any(|limit| !matches!(limit, Limit::AtMost(..))),
                "a rule singles out a part of the board",
                "no rule singles out a part of the board",
            ),

            Need::Removal => by_move(
                matches!(action, Action::Bite { .. } | Action::Strike { .. } | Action::Take(_)),
                "nothing is taken away",
            ),
            Need::Tiles => by_move(matches!(action, Action::Cover { .. }), "no tile is placed"),
            Need::MatchingEnds => by_move(false, "no piece has to match its neighbour"),
            Need::DrawnLines => by_move(
                matches!(rules.board, Board::Dots(_) | Board::Ring(_)),
                "nobody adds to the map",
            ),
            Need::Words => {
                by_ending(matches!(ending.pattern(), Some(Pattern::Word(..))), "no word is spelt")
            }
            Need::UnequalMoves => Answer::either(
                matches!(action, Action::Cover { lies: [first, second], .. } if first != second),
                "each player's pieces lie a different way",
                "both players make the same kind of move",
            ),
            Need::MovingPieces => by_move(false, "no piece moves"),
            Need::Capture => by_move(false, "no player's piece can be captured"),
            Need::Workers => by_move(false, "no worker is placed to claim an action"),
            Need::Holdings => by_move(false, "nobody has a supply to pick, collect or spend"),
            Need::PhysicalSkill => by_move(false, "no rule calls for physical skill"),

            Need::Turns => yes("the players take turns"),
            Need::NoTurns => no("the players take turns"),
            Need::ExtraTurn => {
                Answer::either(again, "whoever scores moves again", "no move earns another")
            }
            Need::BoxAndAgain if boxes => Answer::either(
                again,
                "whoever closes a box moves again",
                "closing a box earns no further move",
            ),
            Need::BoxAndAgain => by_ending(false, "no box scores"),
            Need::Swap => Answer::either(
                rules.turns.contains(&TurnRule::Swap),
                "the second player may take over the first move",
                "no rule lets a player swap, or refuse the other's move",
            ),
            Need::Handicap => Answer::either(
                rules.limits.iter().any(|it| matches!(it, Limit::Forced(..) | Limit::Barred(..))),
                "a rule limits where one player's opening moves may go",
                "no rule holds one player back",
            ),
            Need::Match => Answer::either(
                rules.series().is_some(),
                "whoever wins most games wins the match",
                "no rule adds games up to a match",
            ),
            Need::HelpForLoser => Answer::either(
                rules.series().is_some_and(|series| series.starter == Starter::Loser),
                "whoever loses a game starts the next",
                "no rule helps the player who is behind",
            ),

            Need::Pattern => by_ending(builds || scored, "no pattern counts"),
            Need::Connection => {
                by_ending(matches!(ending, Ending::Connection(_)), "no link between sides counts")
            }
            Need::Territory => by_ending(boxes, "holding ground counts for nothing"),
            Need::Race => by_ending(builds && wins, "nobody races to a goal of their own"),
            Need::HighScore | Need::LowScore if !scored => by_ending(false, "no rule gives points"),
            Need::HighScore => by_ending(wins, "the lower score wins"),
            Need::LowScore => by_ending(!wins, "the higher score wins"),
            Need::Knockout => by_ending(runs_out || (builds && !wins), "nobody is knocked out"),
            Need::OneLoser => by_ending(runs_out || !wins, "the game is played to find a winner"),
            Need::ReversedGoal => by_ending(!wins, "the goal is not reversed"),
            Need::NoWinner => by_ending(false, "the rules say who wins"),

            Need::Opponents => yes("two players play against each other"),
            Need::Cooperation | Need::Solitude => no("two players play against each other"),
            Need::MorePlayers => no("two players play against each other, with nobody else"),

            Need::Chance => no("no rule uses chance"),
            Need::NoChance => yes("no rule uses chance"),
            Need::Secrets => no("nothing is hidden from either player"),
            Need::NoSecrets => yes("nothing is hidden from either player"),
            Need::Cards => no("no rule uses cards"),
            Need::Stakes => no("no rule has a bid or a bet"),
            Need::Powers => no("no rule gives a player a power to gain or use up"),
            Need::ChangingRules => no("the same rules hold from the first move to the last"),
            Need::Talk => no("no rule is about what the players say"),
            Need::Story => no("no rule has a role or a story"),
            Need::Clock => no("no rule uses a clock"),
            Need::Post => no("no rule has moves sent from afar"),
        }
    }
}

fn a_move(rules: &Rules) -> String {
    let cell = rules.board.cell_noun();
    match &rules.action {
        Action::Bite { .. } => format!("a move bites {cell}s off"),
        Action::Strike { .. } => "a move crosses out rows and columns".to_owned(),
        Action::Take(_) => format!("a move takes {cell}s away"),
        Action::Cover { length, .. } => format!("a move covers {length} {cell}s with one piece"),
        Action::Mark(Marks::Own) => format!("a move marks one {cell}"),
        Action::Mark(Marks::Letters(_)) => format!("a move writes a letter in one {cell}"),
    }
}

fn the_ending(ending: &Ending) -> String {
    let deed = match ending {
        Ending::Poison(_) => "takes the poison".to_owned(),
        Ending::LastMove(_) => "makes the last move".to_owned(),
        Ending::Connection(_) => "joins their two sides".to_owned(),
        Ending::Pattern(pattern, _) => format!("first completes {}", a_pattern(pattern)),
        Ending::Score(pattern, _) => format!("completes {} more often", a_pattern(pattern)),
    };
    match ending.verdict() {
        Verdict::Wins => format!("whoever {deed} wins"),
        Verdict::Loses => format!("whoever {deed} loses"),
    }
}

fn a_pattern(pattern: &Pattern) -> String {
    match pattern {
        Pattern::Line { length, .. } => format!("a line of {length}"),
        Pattern::Word(word, _) => format!("the word {word}"),
        Pattern::Triangle => "a triangle".to_owned(),
        Pattern::Box => "a box".to_owned(),
    }
}
