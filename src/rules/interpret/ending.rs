//! Facts about who wins, and who scores.

use super::{Doubt, Interpreter, Topic, doubt};
use crate::game::Verdict;
use crate::rules::facts::{Fact, Force};
use crate::rules::marked::Marked;
use crate::rules::tags::{Detail, Event, Tag};

impl Interpreter {
    pub(super) fn ending(&mut self, marked: Marked) -> Result<(), Doubt> {
        let recent = self.context.deed.filter(|&(_, at)| at + 1 >= self.sentence);
        match (marked.tag(), marked.event(), marked.verdict()) {
            (Tag::Ending | Tag::Scoring, ..) if marked.has(Tag::You) && marked.has(Tag::They) => {
                return doubt(
                    marked,
                    "this may speak of two players; write \"your opponent\" for the other",
                );
            }
            (Tag::Scoring, ..)
                if marked.has(Tag::First)
                    || (self.context.scored && marked.ways(false).is_some()) =>
            {
                return doubt(marked, "bgb cannot play a reward for only some of these");
            }
            (Tag::Ending | Tag::Aim, Some(event), Some(verdict)) => {
                self.say(marked, Fact::Ending(event, verdict));
                // After "make your opponent take it", "whoever does so" is not the taker.
                self.context.deed =
                    Some((event, self.sentence)).filter(|_| !marked.has(Tag::Other));
                self.context.unowned = false;
                if let Some(least) = marked.amounts().first().filter(|_| event == Event::Stuck) {
                    let force = std::mem::replace(&mut self.force, Force::Echoes);
                    self.say(marked, Fact::Least(*least));
                    self.force = force;
                }
                if marked.tag() == Tag::Aim {
                    let aims = self.said[self.statement_start..].iter_mut();
                    aims.filter(|it| it.force == Force::Sets)
                        .for_each(|it| it.force = Force::Echoes);
                }
            }
            (Tag::Occasion, Some(event), _) => {
                self.say(marked, Fact::Goal(event));
                self.context.deed = Some((event, self.sentence));
                self.context.unowned = marked.has(Tag::Unowned);
            }
            // In "when only the poison is left, you win", "you" may be either player.
            (Tag::Anaphor, _, Some(verdict)) => match recent {
                Some((event, _)) if !self.context.unowned || verdict == Verdict::Loses => {
                    self.say(marked, Fact::Ending(event, verdict));
                }
                _ => return doubt(marked, "it is not clear which player this is"),
            },
            (Tag::Scoring, Some(event), _) => {
                self.say(marked, Fact::Scores(event));
                (self.context.topic, self.context.scored) = (Topic::Scoring, true);
            }
            (Tag::AgainThen, ..) if self.context.topic == Topic::Scoring => {
                self.say(marked, Fact::Detail(Detail::Again));
            }
            (Tag::AgainThen, ..) => return doubt(marked, "an extra turn must be for scoring"),
            _ => {}
        }
        Ok(())
    }
}
