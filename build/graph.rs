//! Turns the grammar's rules into nodes, of which no two are alike.

use std::collections::{HashMap, HashSet};

use crate::lexicon::{COINED_KINDS, KINDS, Lexicon};
use crate::notation::{Expression, Grammar};
use crate::words::{LOOKAHEAD, Outline, STOPS, Words};

const CHECKS: [&str; 9] =
    ["PAUSE", "END", "ASKED", "EXCLAIMED", "PLURAL", "SINGULAR", "PAST", "ING", "PLAIN"];

/// A choice has a bit for each of its children.
pub const MOST_CHOICES: usize = u64::BITS as usize;

const WORTH_REMEMBERING: usize = 6;

/// What a node matches. The numbers are other nodes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Step {
    Word(Words),
    Is(String),
    Sequence(Vec<usize>),
    Choice(Vec<usize>),
    /// A choice that has a name and takes long enough that what it matched is worth remembering.
    Rule(Vec<usize>),
    Optional(usize),
    Repeat(usize),
    Not(usize),
    /// `!!`
    Ahead(usize),
    Tagged(usize, String),
}

pub struct Node {
    pub step: Step,
    pub outline: Outline,
    /// Whether anything in it leaves a tag.
    pub tagged: bool,
    /// Roughly how many steps it takes.
    effort: usize,
}

pub struct Graph<'a> {
    grammar: &'a Grammar,
    pub lexicon: Lexicon,
    pub nodes: Vec<Node>,
    numbers: HashMap<Step, usize>,
    /// `None` while a rule is being compiled.
    rules: HashMap<&'a str, Option<usize>>,
}

impl<'a> Graph<'a> {
    pub fn new(grammar: &'a Grammar) -> Result<Graph<'a>, String> {
        let (nodes, numbers, rules) = Default::default();
        Ok(Graph { grammar, lexicon: Lexicon::new(grammar)?, nodes, numbers, rules })
    }

    pub fn unused_rule(&self) -> Option<&String> {
        self.grammar.rules.keys().find(|name| !self.rules.contains_key(name.as_str()))
    }

    pub fn rule(&mut self, name: &'a str) -> Result<usize, String> {
        if let Some(compiled) = self.rules.get(name) {
            return compiled.ok_or(format!("the rule {name} uses itself"));
        }
        self.rules.insert(name, None);
        let body = self.grammar.rules.get(name).ok_or(format!("no rule is named {name}"))?;
        let number = match body {
            Expression::Choice(items) => self.choice(items, true)?,
            _ => self.choice([body], true)?,
        };
        self.rules.insert(name, Some(number));
        Ok(number)
    }

    /// The words that the nodes name, leaving out `ANY`, `NEW` and what they only look at.
    pub fn vocabulary(&self, mut waiting: Vec<usize>) -> Vec<bool> {
        let (mut words, mut seen) = (vec![false; self.lexicon.words.len()], HashSet::new());
        while let Some(number) = waiting.pop() {
            match &self.nodes[number].step {
                _ if !seen.insert(number) => {}
                Step::Word(set) if set.iter().count() < words.len() => {
                    set.iter().skip_while(|&word| word == 0).for_each(|word| words[word] = true);
                }
                Step::Sequence(items) | Step::Choice(items) | Step::Rule(items) => {
                    waiting.extend(items)
                }
                Step::Optional(inner) | Step::Repeat(inner) | Step::Tagged(inner, _) => {
                    waiting.push(*inner)
                }
                Step::Word(_) | Step::Is(_) | Step::Not(_) | Step::Ahead(_) => {}
            }
        }
        words
    }

    fn compile(&mut self, expression: &'a Expression) -> Result<usize, String> {
        let step = match expression {
            Expression::Name(name) => return self.name(name),
            Expression::Choice(items) => return self.choice(items, false),
            Expression::Sequence(items) => Step::Sequence(self.sequence(items)?),
            Expression::Optional(inner) => Step::Optional(self.compile(inner)?),
            Expression::Repeat(inner) => Step::Repeat(self.compile(inner)?),
            Expression::Not(inner) => match &**inner {
                Expression::Not(wanted) => Step::Ahead(self.compile(wanted)?),
                _ => Step::Not(self.compile(inner)?),
            },
            Expression::Tagged(inner, tag) => Step::Tagged(self.compile(inner)?, qualified(tag)),
        };
        Ok(self.add(step))
    }

    /// `!a !b` is `!(a | b)`, which the parser settles in one step.
    fn sequence(&mut self, items: &'a [Expression]) -> Result<Vec<usize>, String> {
        let mut numbers = Vec::new();
        for run in items.chunk_by(|a, b| refused(a).and(refused(b)).is_some()) {
            numbers.push(match run.iter().map(refused).collect::<Option<Vec<_>>>() {
                Some(inner) if inner.len() > 1 => {
                    let any = self.choice(inner, false)?;
                    self.add(Step::Not(any))
                }
                _ => self.compile(&run[0])?,
            });
        }
        Ok(numbers)
    }

    fn name(&mut self, name: &'a str) -> Result<usize, String> {
        let word = self.lexicon.spellings.get(name).map(|entry| entry.0);
        let step = match word.or_else(|| KINDS.iter().position(|kind| *kind == name)) {
            Some(word) => {
                let any_coined = COINED_KINDS.contains(&word).then_some(COINED_KINDS.end);
                Step::Word(Words::of([word].into_iter().chain(any_coined), &self.lexicon))
            }
            None if name == "ANY" => {
                Step::Word(Words::of(0..self.lexicon.words.len(), &self.lexicon))
            }
            None if CHECKS.contains(&name) => {
                Step::Is(format!("{}{}", &name[..1], name[1..].to_lowercase()))
            }
            None => return self.rule(name),
        };
        Ok(self.add(step))
    }

    fn choice(
        &mut self,
        items: impl IntoIterator<Item = &'a Expression>,
        is_named: bool,
    ) -> Result<usize, String> {
        let mut choices: Vec<_> =
            items.into_iter().map(|it| self.compile(it)).collect::<Result<_, _>>()?;
        let is_word = |number: &usize| matches!(self.nodes[*number].step, Step::Word(_));
        if choices.iter().all(is_word) {
            let mut words = Words::of([], &self.lexicon);
            choices.iter().for_each(|&it| words.add(&self.nodes[it].outline.first[0]));
            return Ok(self.add(Step::Word(words)));
        }
        while choices.len() > MOST_CHOICES {
            let last = choices.split_off(choices.len() - MOST_CHOICES);
            choices.push(self.add(Step::Choice(last)));
        }
        let effort: usize = choices.iter().map(|&it| self.nodes[it].effort).sum();
        let is_remembered = is_named && effort >= WORTH_REMEMBERING;
        Ok(self.add(if is_remembered { Step::Rule(choices) } else { Step::Choice(choices) }))
    }

    fn add(&mut self, step: Step) -> usize {
        if let Some(&number) = self.numbers.get(&step) {
            return number;
        }
        let tagged = match &step {
            Step::Word(_) | Step::Is(_) | Step::Not(_) | Step::Ahead(_) => false,
            Step::Sequence(items) | Step::Choice(items) | Step::Rule(items) => {
                items.iter().any(|&it| self.nodes[it].tagged)
            }
            Step::Optional(inner) | Step::Repeat(inner) => self.nodes[*inner].tagged,
            Step::Tagged(..) => true,
        };
        let effort = match &step {
            Step::Word(_) | Step::Is(_) => 0,
            Step::Rule(_) => 1,
            Step::Sequence(items) | Step::Choice(items) => {
                1 + items.iter().map(|&it| self.nodes[it].effort).sum::<usize>()
            }
            Step::Repeat(inner) => WORTH_REMEMBERING + self.nodes[*inner].effort,
            Step::Optional(inner)
            | Step::Not(inner)
            | Step::Ahead(inner)
            | Step::Tagged(inner, _) => self.nodes[*inner].effort,
        };
        self.numbers.insert(step.clone(), self.nodes.len());
        self.nodes.push(Node { outline: self.outline(&step), step, tagged, effort });
        self.nodes.len() - 1
    }

    fn outline(&self, step: &Step) -> Outline {
        let (lexicon, of) = (&self.lexicon, |number: &usize| &self.nodes[*number].outline);
        let empty = Outline::empty(lexicon);
        let optional = |inner| Outline::any_of(&[&empty, of(inner)], lexicon);
        match step {
            Step::Word(words) => Outline::word(words.clone(), lexicon),
            Step::Is(check) => match STOPS.iter().position(|stop| stop == check) {
                Some(stop @ 1..) => {
                    let stop = Words::of([lexicon.words.len() + stop], lexicon);
                    Outline::looking_for(&Outline::word(stop, lexicon), lexicon)
                }
                _ => empty,
            },
            Step::Not(_) => empty,
            Step::Ahead(wanted) => Outline::looking_for(of(wanted), lexicon),
            Step::Sequence(items) => items.iter().map(of).fold(empty, Outline::then),
            Step::Choice(items) | Step::Rule(items) => match &items[..] {
                [only] => of(only).clone(),
                _ => Outline::any_of(&Vec::from_iter(items.iter().map(of)), lexicon),
            },
            Step::Optional(inner) => optional(inner),
            Step::Repeat(inner) => {
                std::iter::repeat_n(&optional(inner), LOOKAHEAD).fold(empty.clone(), Outline::then)
            }
            Step::Tagged(inner, _) => of(inner).clone(),
        }
    }
}

fn refused(item: &Expression) -> Option<&Expression> {
    match item {
        Expression::Not(inner) if !matches!(**inner, Expression::Not(_)) => Some(inner),
        _ => None,
    }
}

/// `Unit(Dot)` is short for `Unit(Unit::Dot)`, `=Exact` for `Detail(Exact)`, and `:If` for `Cue(If)`.
fn qualified(tag: &str) -> String {
    if let Some(cue) = tag.strip_prefix(':') {
        return format!("Cue(Cue::{cue})");
    }
    match (tag.strip_prefix('='), tag.split_once('(')) {
        (Some(detail), _) => format!("Detail(Detail::{detail})"),
        (_, Some((name, rest))) if rest.starts_with(char::is_uppercase) => {
            format!("{name}({name}::{rest}")
        }
        _ => tag.to_owned(),
    }
}
