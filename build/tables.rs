//! Writes the Rust tables that `src/rules/grammar/mod.rs` includes.

use std::collections::HashMap;
use std::error::Error;
use std::fmt::Write;
use std::hash::Hash;

use crate::graph::{Graph, MOST_CHOICES, Step};
use crate::lexicon::{KINDS, Lexicon};
use crate::notation::Grammar;
use crate::spelling;
use crate::words::{LOOKAHEAD, NEEDS, STOPS, Words};

/// The rules that Rust code starts from.
const STARTS: [&str; 32] = [
    "Limiting",
    "Determiner",
    "RuleLike",
    "Headed",
    "AtTheEnd",
    "TwoPlayers",
    "Tipping",
    "Unfree",
    "Size",
    "PiecePhrase",
    "ThrowPhrase",
    "Coining",
    "Throwing",
    "Shape",
    "Token",
    "Subordinator",
    "Conjunction",
    "Phrase",
    "Introduction",
    "Unsupported",
    "Binding",
    "RuleTitle",
    "Heap",
    "Taken",
    "Sentence",
    "Filler",
    "Reserved",
    "Title",
    "RuleWord",
    "Mention",
    "Claim",
    "Headcount",
];

pub fn generate(grammar: &Grammar) -> Result<String, Box<dyn Error>> {
    let (mut graph, mut code) = (Graph::new(grammar)?, String::new());
    let starts: Vec<_> = STARTS.iter().map(|it| graph.rule(it)).collect::<Result<_, _>>()?;
    if let Some(name) = graph.unused_rule() {
        return Err(format!("nothing uses the rule {name}").into());
    }
    let tested: Vec<_> =
        grammar.examples.iter().map(|it| graph.rule(&it.0)).collect::<Result<_, _>>()?;
    let phrases = STARTS.iter().zip(&starts).filter(|it| it.0.ends_with("Phrase"));
    let in_phrases = graph.vocabulary(phrases.map(|it| *it.1).collect());
    writeln!(code, "static IN_PHRASES: &[bool] = &{in_phrases:?};")?;
    let mut nodes = Nodes::new(&graph);
    for (name, node) in STARTS.iter().zip(starts) {
        writeln!(code, "pub const {}: u16 = {};", name.to_uppercase(), nodes.place(&[node]))?;
    }
    writeln!(code, "#[cfg(test)]\npub static EXAMPLES: &[(&str, u16, bool, &str)] = &[")?;
    for ((name, matches, text), node) in grammar.examples.iter().zip(tested) {
        writeln!(code, "({name:?}, {}, {matches}, {text:?}),", nodes.place(&[node]))?;
    }
    writeln!(code, "];")?;
    write_lexicon(&mut code, &graph.lexicon)?;
    nodes.write(&mut code)?;
    nodes.write_rows(&mut code, graph.lexicon.words.len() + STOPS.len())?;
    Ok(code)
}

fn write_lexicon(code: &mut String, lexicon: &Lexicon) -> std::fmt::Result {
    for (number, kind) in KINDS.iter().enumerate() {
        writeln!(code, "pub const {kind}: u16 = {number};")?;
    }
    writeln!(code, "pub const FIRST_OF_CLAUSES: u16 = {};", lexicon.first_of_clauses)?;
    writeln!(code, "pub const WORD_COUNT: usize = {};", lexicon.words.len())?;
    writeln!(code, "const WORDS: &str = {:?};", lexicon.words.join(" "))?;
    let spellings = lexicon.spellings.iter().filter_map(|it| Some((spelling::key(it.0)?, it.1)));
    let (mut slots, mut entries) = (vec![u16::MAX; spelling::SLOTS], String::new());
    for (at, (key, (word, form))) in (0..).zip(spellings) {
        let free = spelling::slots(key).find(|&slot| slots[slot] == u16::MAX);
        slots[free.expect("the slots outnumber the spellings")] = at;
        write!(entries, "({key:?}, {word}, Form::{form}),")?;
    }
    writeln!(code, "static SLOTS: &[u16] = &{slots:?};")?;
    writeln!(code, "static ENTRIES: &[(spelling::Key, u16, Form)] = &[{entries}];")
}

/// Up to 64 sets of words, which a word is tested against at once. `None` has every word.
type Column<'a> = Vec<Option<&'a Words>>;

/// The table of nodes as it is filled, and the sets of words that they test.
#[derive(Default)]
struct Nodes<'a> {
    /// For each node of the graph, the Rust of its step, its `optional` and its marking.
    code: Vec<(String, bool, String)>,
    /// The table. The children of a node lie side by side, so one node may be in it many times.
    table: Vec<usize>,
    /// For each group of choices, a column for each of their filters.
    groups: Vec<[Column<'a>; LOOKAHEAD + NEEDS]>,
    words: Column<'a>,
    tags: Numbered<&'a str>,
    rules: usize,
}

impl<'a> Nodes<'a> {
    fn new(graph: &'a Graph) -> Nodes<'a> {
        let mut nodes = Nodes::default();
        for node in &graph.nodes {
            let (step, optional, marking) = nodes.node(&node.step, graph);
            nodes.code.push((step, optional, if node.tagged { marking } else { "None".into() }));
        }
        nodes
    }

    /// Adds nodes to the table, and gives the number of the first.
    fn place(&mut self, nodes: &[usize]) -> usize {
        self.table.extend_from_slice(nodes);
        self.table.len() - nodes.len()
    }

    /// A tag or brackets change nothing of the search, so such a node has the step of the one in it.
    fn node(&mut self, step: &'a Step, graph: &'a Graph) -> (String, bool, String) {
        let step = match step {
            Step::Word(set) => {
                self.words.push(Some(set));
                format!("Word({})", self.words.len() - 1)
            }
            Step::Is(check) => format!("Is(Check::{check})"),
            Step::Sequence(items) => {
                format!("Sequence(Children({}, {}))", self.place(items), items.len())
            }
            Step::Choice(items) => format!("Choice({})", self.choice(items, graph)),
            Step::Rule(items) => {
                self.rules += 1;
                format!("Rule({}, {})", self.choice(items, graph), self.rules - 1)
            }
            Step::Repeat(inner) => format!("Repeat({})", self.place(&[*inner])),
            Step::Not(inner) => format!("Not({})", self.place(&[*inner])),
            Step::Ahead(inner) => format!("Ahead({})", self.place(&[*inner])),
            Step::Optional(inner) => {
                let marking = format!("Optional({})", self.place(&[*inner]));
                return (self.code[*inner].0.clone(), true, marking);
            }
            Step::Tagged(inner, tag) => {
                let (step, optional, _) = self.code[*inner].clone();
                let (inner, tag) = (self.place(&[*inner]), self.tags.number(tag));
                return (step, optional, format!("Tagged({inner}, {tag})"));
            }
        };
        (step, false, "Within".into())
    }

    fn choice(&mut self, items: &[usize], graph: &'a Graph) -> String {
        if self.groups.last().is_none_or(|last| last[0].len() + items.len() > MOST_CHOICES) {
            self.groups.push(Default::default());
        }
        let (first, group) = (self.place(items), self.groups.len() - 1);
        let bit = self.groups[group][0].len();
        for &item in items {
            let filters = graph.nodes[item].outline.filters();
            self.groups[group].iter_mut().zip(filters).for_each(|(column, set)| column.push(set));
        }
        format!("Choice::new(Children({first}, {}), {group}, {bit})", items.len())
    }

    fn write(&self, code: &mut String) -> std::fmt::Result {
        writeln!(code, "static NODES: &[Node] = &[")?;
        for (step, optional, marking) in self.table.iter().map(|&node| &self.code[node]) {
            writeln!(code, "Node::new(Step::{step}, {optional}, Marking::{marking}),")?;
        }
        writeln!(code, "];\nstatic TAGS: &[Tag] = &[Tag::{}];", self.tags.all.join(", Tag::"))?;
        writeln!(code, "pub const GROUPS: usize = {};", self.groups.len())?;
        writeln!(code, "pub const RULES: usize = {};", self.rules)?;
        writeln!(code, "pub const LOOKAHEAD: usize = {LOOKAHEAD};")?;
        writeln!(code, "pub const NEEDS: usize = {NEEDS};")
    }

    /// For each word, the filters of each group that it passes, and then the sets that have it.
    fn write_rows(&self, code: &mut String, words: usize) -> Result<(), Box<dyn Error>> {
        let (mut filters, mut rows) = (Numbered::default(), vec![Vec::new(); words]);
        for group in &self.groups {
            let (columns, mut last) = (group.each_ref().map(|it| masks(it, words)), None);
            for (word, row) in rows.iter_mut().enumerate() {
                let own = columns.each_ref().map(|masks| masks[word]);
                let known = last.filter(|(last, _)| *last == own);
                let number = known.map_or_else(|| filters.number(own), |it| it.1);
                last = Some((own, number));
                row.extend(u16::try_from(number)?.to_le_bytes());
            }
        }
        for column in self.words.chunks(MOST_CHOICES) {
            let masks = masks(column, words).into_iter();
            rows.iter_mut().zip(masks).for_each(|(row, mask)| row.extend(mask.to_le_bytes()));
        }
        writeln!(code, "const ROW_BYTES: usize = {};", rows[0].len())?;
        writeln!(code, "static FILTERS: &[Filters] = &{:?};", filters.all)?;
        writeln!(code, "static ROWS: &[Row] = &[")?;
        rows.iter().try_for_each(|row| writeln!(code, "Row(*b\"{}\"),", row.escape_ascii()))?;
        Ok(writeln!(code, "];")?)
    }
}

/// For each word, a bit for each set of the column that has it.
fn masks(column: &[Option<&Words>], words: usize) -> Vec<u64> {
    let bits = || column.iter().enumerate().map(|(bit, set)| (1u64 << bit, set));
    let mut masks = vec![bits().filter(|it| it.1.is_none()).map(|it| it.0).sum::<u64>(); words];
    for (bit, set) in bits() {
        set.iter().flat_map(|set| set.iter()).for_each(|word| masks[word] |= bit);
    }
    masks
}

/// Values in the order in which they were first seen.
struct Numbered<T> {
    all: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Numbered { all: Vec::new(), numbers: HashMap::new() }
    }
}

impl<T: Copy + Eq + Hash> Numbered<T> {
    fn number(&mut self, value: T) -> usize {
        *self.numbers.entry(value).or_insert_with(|| {
            self.all.push(value);
            self.all.len() - 1
        })
    }
}
