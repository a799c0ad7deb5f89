//! Matches words against the grammar.
//!
//! Every way of reading is followed at once: a node takes a position to the set of positions where
//! it can end, kept as bits. The next few words, and those that the rest lacks, rule out most
//! choices untried. Each rule is tried once at each position, and a sentence that still
//! takes too many steps matches nothing.

use std::cell::Cell;
use std::mem::take;
use std::ops::Range;

use super::places::{Places, descending};
use crate::rules::grammar::tags::Tag;
use crate::rules::grammar::{
    self, Check, Choice, Filters, Form, GROUPS, LOOKAHEAD, Marking, NEEDS, Node, RULES, Row, Step,
    node,
};
use crate::rules::text::tokens::{Stop, Token};

/// The most words in a sentence.
pub const MAX_WORDS: usize = u128::BITS as usize - 8;

/// The most sequences that are tried for one sentence, which is many times what a real one needs.
const MAX_STEPS: u32 = 8_000;

const UNKNOWN: u128 = u128::MAX;
const _: () = assert!((GROUPS + RULES) * (MAX_WORDS + 1) <= u16::MAX as usize);

/// A tag on some words. A list of marks has each after those within it.
#[derive(Clone, Debug)]
pub struct Mark {
    pub tag: Tag,
    pub words: Range<usize>,
    /// How many of the marks before it lie within it.
    pub within: usize,
}

pub struct Parser {
    /// How many words there are.
    length: usize,
    stop: Stop,
    /// Each of them, and then the end.
    places: Vec<Place>,
    /// For each group of choices that was needed, those that may match at each place, the last first.
    viable: Vec<u64>,
    /// Where each group's table ends, or 0.
    viable_at: [u16; GROUPS],
    /// Likewise for each rule, where it can end.
    known: Vec<u128>,
    known_at: [u16; RULES],
    /// Whether `!` refuses anything.
    refuses: bool,
    steps: u32,
}

thread_local! {
    /// The last parser's memory, for the next. A card takes some fifty of them.
    static SPARE: Cell<(Vec<Place>, Vec<u64>, Vec<u128>)> = Cell::default();
}

impl Drop for Parser {
    fn drop(&mut self) {
        SPARE.set((take(&mut self.places), take(&mut self.viable), take(&mut self.known)));
    }
}

#[derive(Clone, Copy)]
struct Place {
    word: &'static Row,
    /// What else an open word may stand for.
    senses: Option<[&'static Row; 2]>,
    form: Form,
    pause: bool,
}

impl Place {
    #[inline(always)]
    fn is_in(&self, set: u16) -> bool {
        self.word.is_in(set) || self.senses.is_some_and(|[a, b]| a.is_in(set) || b.is_in(set))
    }

    #[inline(always)]
    fn filters(&self, group: u8) -> Filters {
        let own = self.word.filters(group);
        let Some([a, b]) = self.senses else { return *own };
        let (a, b) = (a.filters(group), b.filters(group));
        std::array::from_fn(|at| own[at] | a[at] | b[at])
    }
}

/// The children whose bits are set, in order.
#[inline(always)]
fn chosen(choice: Choice, mut bits: u64) -> impl Iterator<Item = &'static Node> {
    let nodes = choice.children.nodes();
    std::iter::from_fn(move || {
        let node = nodes.get(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(node)
    })
}

impl Parser {
    /// Words past [`MAX_WORDS`] match nothing.
    pub fn new(tokens: &[Token], stop: Stop) -> Parser {
        Parser::taking(tokens, stop, Token::clone)
    }

    /// A parser of the tokens as `view` takes each.
    pub fn taking(tokens: &[Token], stop: Stop, view: impl Fn(&Token) -> Token) -> Parser {
        let (mut places, mut viable, mut known) = SPARE.take();
        places.clear();
        viable.clear();
        known.clear();
        places.extend(tokens.iter().take(MAX_WORDS).map(view).map(|token| {
            let [word, others @ ..] = token.senses();
            let senses = token.open.then(|| others.map(Row::of));
            Place { word: Row::of(word), senses, form: token.form, pause: token.pause }
        }));
        let end =
            Place { word: Row::end(stop as usize), senses: None, form: Form::Plain, pause: false };
        places.push(end);
        Parser {
            length: tokens.len(),
            stop,
            viable,
            viable_at: [0; _],
            known,
            known_at: [0; _],
            refuses: true,
            places,
            steps: 0,
        }
    }

    /// Reads all the words as the rule.
    pub fn whole(&mut self, rule: u16) -> Option<Vec<Mark>> {
        let mut marks = Vec::new();
        let found = self.length <= MAX_WORDS && self.finish(node(rule), 0, &mut marks);
        (found && !self.gave_up()).then_some(marks)
    }

    pub fn gave_up(&self) -> bool {
        self.steps > MAX_STEPS
    }

    /// Whether the rule matches anywhere.
    pub fn finds(&mut self, rule: u16) -> bool {
        let own = node(rule);
        (0..self.length.min(MAX_WORDS))
            .any(|at| self.may_start(own, at) && self.search(own, at) != 0)
    }

    pub fn matches_at(&mut self, rule: u16, at: usize) -> bool {
        at < self.length.min(MAX_WORDS) && self.search(node(rule), at) != 0
    }

    /// The marks of the longest reading at each place in turn.
    pub fn scan(&mut self, rule: u16) -> Vec<Mark> {
        let (mut marks, mut at) = (Vec::new(), 0);
        while let Some(words) = self.next(rule, at, &mut marks) {
            at = words.end;
        }
        marks
    }

    /// The words of the first reading from `from` on, at its longest. Its marks are added.
    pub fn next(&mut self, rule: u16, from: usize, marks: &mut Vec<Mark>) -> Option<Range<usize>> {
        let (own, before) = (node(rule), marks.len());
        for start in from..self.length.min(MAX_WORDS) {
            if !self.may_start(own, start) {
                continue;
            }
            if let Some(end) = descending(self.search(own, start)).next().filter(|&end| end > start)
            {
                self.derive(own, start, end, marks);
                if self.gave_up() {
                    marks.truncate(before);
                    return None;
                }
                return Some(start..end);
            }
        }
        None
    }

    /// Reads the rest of the words as the node. It stops at the first choice that does so, which
    /// spares most sentences most of the grammar.
    fn finish(&mut self, own: &Node, start: usize, marks: &mut Vec<Mark>) -> bool {
        let (end, before) = (self.length, marks.len());
        match (own.marking, own.step) {
            (Marking::Tagged(inner, tag), _) => {
                let found = self.finish(node(inner), start, marks);
                let (tag, within) = (grammar::tag(tag), marks.len() - before);
                marks.extend(found.then_some(Mark { tag, words: start..end, within }));
                found
            }
            (_, Step::Choice(choice) | Step::Rule(choice, _)) if !own.optional => {
                chosen(choice, self.viable(choice, start)).any(|it| self.finish(it, start, marks))
            }
            _ => {
                let found = self.search(own, start) >> end == 1;
                if found {
                    self.derive(own, start, end, marks);
                }
                found
            }
        }
    }

    /// Whether a match of one of the rules could have the word at `at`, if no `!` stood in its way.
    pub fn may_cover(mut self, rules: &[u16], at: usize) -> bool {
        self.refuses = false;
        let covers = |&rule: &u16| (0..=at).any(|from| self.search(node(rule), from) >> at > 1);
        rules.iter().any(covers) || self.gave_up()
    }

    /// Where the node can end.
    #[inline]
    fn search(&mut self, own: &Node, at: usize) -> u128 {
        match self.is_short() {
            true => self.ends_of::<u64>(own, at).into(),
            false => self.ends_of(own, at),
        }
    }

    /// Spares a scan the call at most places.
    #[inline(always)]
    fn may_start(&mut self, own: &Node, at: usize) -> bool {
        match own.step {
            Step::Choice(choice) | Step::Rule(choice, _) => self.viable(choice, at) != 0,
            _ => true,
        }
    }

    fn is_short(&self) -> bool {
        self.length < u64::BITS as usize
    }

    /// A bit for each child of the choice that may match here.
    #[inline(always)]
    fn viable(&mut self, choice: Choice, at: usize) -> u64 {
        let table = match self.viable_at[usize::from(choice.group)] {
            0 if choice.own(self.places[at].filters(choice.group)[0]) == 0 => return 0,
            0 => self.filter(choice.group),
            table => table,
        };
        choice.own(self.viable[usize::from(table) - at - 1])
    }

    /// Makes the table of the choices of a group that pass their filters.
    #[inline(never)]
    fn filter(&mut self, group: u8) -> u16 {
        const { assert!(LOOKAHEAD == 3) };
        let end = self.places[self.places.len() - 1].filters(group);
        // What the later places allow of a choice that starts here, and one place earlier.
        let (mut here, mut earlier, mut met) = (end[1] & end[2], end[2], [0; NEEDS]);
        self.viable.extend(self.places.iter().rev().map(|place| {
            let filters = place.filters(group);
            met = std::array::from_fn(|need| met[need] | filters[LOOKAHEAD + need]);
            let viable = met.iter().fold(filters[0] & here, |all, it| all & it);
            (here, earlier) = (filters[1] & earlier, filters[2]);
            viable
        }));
        self.viable_at[usize::from(group)] = self.viable.len() as u16;
        self.viable.len() as u16
    }

    /// Where the node can end, from one place. What takes no search is settled without a call.
    #[inline(always)]
    fn ends_at<P: Places>(&mut self, own: &Node, at: usize) -> P {
        let ends = match own.step {
            Step::Word(set) => P::from(self.places[at].is_in(set)) << 1 << at,
            Step::Is(check) => P::from(self.check(check, at)) << at,
            Step::Rule(choice, number) => match self.viable(choice, at) {
                0 => P::NONE,
                viable => self.rule(choice, number, viable, at),
            },
            Step::Choice(choice) => match self.viable(choice, at) {
                0 => P::NONE,
                viable => self.any_of(choice, viable, at),
            },
            Step::Sequence(items) => self.sequence(items.nodes(), P::only(at)),
            Step::Repeat(inner) => self.repeat(node(inner), P::only(at)),
            Step::Not(inner) => {
                P::from(!self.refuses || self.ends_of::<P>(node(inner), at) == P::NONE) << at
            }
            Step::Ahead(inner) => P::from(self.ends_of::<P>(node(inner), at) != P::NONE) << at,
        };
        ends | P::from(own.optional) << at
    }

    /// The same, in a call of its own.
    #[inline(never)]
    fn ends_of<P: Places>(&mut self, own: &Node, at: usize) -> P {
        self.ends_at(own, at)
    }

    /// Where it can end, from any of some places.
    #[inline(always)]
    fn ends<P: Places>(&mut self, own: &Node, mut starts: P) -> P {
        let mut ends = if own.optional { starts } else { P::NONE };
        match own.step {
            Step::Sequence(items) => return ends | self.sequence(items.nodes(), starts),
            Step::Repeat(inner) => return self.repeat(node(inner), starts),
            _ => {}
        }
        while starts != P::NONE {
            ends = ends | self.ends_at(own, starts.pop_first());
        }
        ends
    }

    #[inline(always)]
    fn rule<P: Places>(&mut self, choice: Choice, number: u16, viable: u64, at: usize) -> P {
        let table = match self.known_at[usize::from(number)] {
            0 => self.remember(number),
            table => table,
        };
        let slot = usize::from(table) - at - 1;
        if self.known[slot] == UNKNOWN {
            self.known[slot] = self.any_of::<P>(choice, viable, at).into();
        }
        P::within(self.known[slot])
    }

    #[inline(never)]
    fn remember(&mut self, rule: u16) -> u16 {
        self.known.resize(self.known.len() + self.places.len(), UNKNOWN);
        self.known_at[usize::from(rule)] = self.known.len() as u16;
        self.known.len() as u16
    }

    #[inline(never)]
    fn any_of<P: Places>(&mut self, choice: Choice, viable: u64, at: usize) -> P {
        let mut ends = P::NONE;
        for child in chosen(choice, viable) {
            ends = ends | self.ends_at(child, at);
        }
        ends
    }

    #[inline(never)]
    fn repeat<P: Places>(&mut self, inner: &Node, starts: P) -> P {
        let (mut all, mut fresh) = (starts, starts);
        while fresh != P::NONE {
            fresh = self.ends(inner, fresh) & !all;
            all = all | fresh;
        }
        all
    }

    #[inline(never)]
    fn sequence<P: Places>(&mut self, items: &[Node], mut ends: P) -> P {
        if self.gave_up() {
            return P::NONE;
        }
        self.steps += 1;
        for item in items {
            ends = self.ends(item, ends);
            if ends == P::NONE {
                break;
            }
        }
        ends
    }

    #[inline(never)]
    fn check(&self, check: Check, at: usize) -> bool {
        let form = at.checked_sub(1).map(|last| self.places[last].form);
        let end = at == self.length;
        match check {
            Check::Pause => self.places[at].pause,
            Check::End => end,
            Check::Asked => end && self.stop == Stop::Question,
            Check::Exclaimed => end && self.stop == Stop::Exclamation,
            Check::Plain => form == Some(Form::Plain),
            Check::Plural => form == Some(Form::Plural),
            Check::Singular => form != Some(Form::Plural),
            Check::Past => form == Some(Form::Past),
            Check::Ing => form == Some(Form::Ing),
        }
    }

    /// Lists the marks of the preferred reading of words that the node is known to match.
    fn derive(&mut self, own: &Node, start: usize, end: usize, marks: &mut Vec<Mark>) {
        let goal: u128 = 1 << end;
        match (own.marking, own.step) {
            (Marking::None, _) => {}
            (Marking::Tagged(inner, tag), _) => {
                let before = marks.len();
                self.derive(node(inner), start, end, marks);
                let (tag, within) = (grammar::tag(tag), marks.len() - before);
                marks.push(Mark { tag, words: start..end, within });
            }
            (Marking::Optional(_), _) | (_, Step::Repeat(_)) if start == end => {}
            (Marking::Optional(inner), _) => self.derive(node(inner), start, end, marks),
            (_, Step::Sequence(items)) => {
                let (mut items, mut at) = (items.nodes(), start);
                while let [item, rest @ ..] = items
                    && items.iter().any(|it| it.marking != Marking::None)
                {
                    let ends = if rest.is_empty() { goal } else { self.search(item, at) };
                    let fits = |&next: &usize| match self.is_short() {
                        _ if ends.is_power_of_two() => true,
                        true => self.sequence(rest, 1u64 << next) >> end & 1 == 1,
                        false => self.sequence(rest, 1u128 << next) & goal != 0,
                    };
                    let next = descending(ends).find(fits).unwrap_or(end);
                    self.derive(item, at, next, marks);
                    (items, at) = (rest, next);
                }
            }
            (_, Step::Choice(choice) | Step::Rule(choice, _)) => {
                let viable = self.viable(choice, start);
                let fits =
                    |it: &&Node| viable.is_power_of_two() || self.search(it, start) & goal != 0;
                if let Some(child) = chosen(choice, viable).find(fits) {
                    self.derive(child, start, end, marks);
                }
            }
            (_, Step::Repeat(inner)) => {
                let ends = self.search(node(inner), start);
                let fits = |&next: &usize| next > start && self.search(own, next) & goal != 0;
                let next = descending(ends).find(fits).unwrap_or(end);
                self.derive(node(inner), start, next, marks);
                self.derive(own, next, end, marks);
            }
            (_, Step::Word(_) | Step::Is(_) | Step::Not(_) | Step::Ahead(_)) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::grammar::{self, EXAMPLES};
    use crate::rules::text::tokens;

    type Ends = u128;
    type Known = rustc_hash::FxHashMap<(*const Node, usize), Ends>;

    /// Where a node can end, by trying every choice.
    fn plain(parser: &Parser, own: &Node, at: usize, known: &mut Known) -> Ends {
        if let Some(&ends) = known.get(&(own, at)) {
            return ends;
        }
        let mut from = |own, starts| {
            descending(starts).fold(0, |ends: Ends, at| ends | plain(parser, own, at, known))
        };
        let here = 1 << at;
        let ends = match own.step {
            Step::Word(set) => Ends::from(parser.places[at].is_in(set)) << (at + 1),
            Step::Is(check) => Ends::from(parser.check(check, at)) << at,
            Step::Sequence(items) => items.nodes().iter().fold(here, |ends, it| from(it, ends)),
            Step::Choice(choice) | Step::Rule(choice, _) => {
                choice.children.nodes().iter().fold(0, |ends, it| ends | from(it, here))
            }
            Step::Repeat(inner) => {
                (at..parser.length).fold(here, |all, _| all | from(node(inner), all))
            }
            Step::Not(inner) => Ends::from(from(node(inner), here) == 0) << at,
            Step::Ahead(inner) => Ends::from(from(node(inner), here) != 0) << at,
        } | Ends::from(own.optional) << at;
        known.insert((own, at), ends);
        ends
    }

    #[test]
    fn the_filters_rule_out_no_match() {
        let starts =
            [grammar::SENTENCE, grammar::PHRASE, grammar::PIECEPHRASE, grammar::THROWPHRASE];
        let views: [fn(&Token) -> Token; 3] =
            [Token::clone, Token::in_clause, |it| Token { open: true, ..it.clone() }];
        for (&(_, rule, _, text), view) in EXAMPLES.iter().zip(views.iter().cycle()) {
            let words = tokens::sentences(text, 0..text.len()).remove(0);
            let (mut parser, mut known) =
                (Parser::taking(&words.tokens, words.stop, view), Known::default());
            for rule in starts.into_iter().chain([rule]) {
                for at in 0..parser.length {
                    parser.steps = 0;
                    let expected = plain(&parser, node(rule), at, &mut known);
                    assert_eq!(parser.search(node(rule), at), expected, "{text}, from word {at}");
                    assert_eq!(parser.ends_of::<u128>(node(rule), at), expected, "{text}");
                }
            }
        }
    }
}
