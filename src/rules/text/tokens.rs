//! Splits prose into sentences of tokens, each with its place in the file.

use std::ops::Range;
use std::sync::LazyLock;

use super::markup::{self, Markup};
use super::numbers;
use crate::file::text::run_length;
use crate::rules::grammar::{
    self, CELL, COINED, FIRST_OF_CLAUSES, Form, LETTER, NEW, PIECE, SIGN, SPELT,
};

/// A word, a number or a sign.
#[derive(Clone, Debug)]
pub struct Token {
    /// Its number in the lexicon, or its kind.
    pub word: u16,
    pub form: Form,
    /// The number that it stands for. "A" and "any" count as one.
    pub value: u64,
    pub range: Range<usize>,
    /// Whether a comma, dash, colon or bracket comes before it.
    pub pause: bool,
    /// Whether it is in brackets.
    pub aside: bool,
    /// Whether it may also stand where a word that the lexicon lacks could.
    pub open: bool,
    /// Its word and form in the larger lexicon of clauses.
    pub term: (u16, Form),
}

impl Token {
    /// What it can stand for: its word, any unknown word, and what it was before a card coined it.
    pub fn senses(&self) -> [u16; 3] {
        match self.open {
            true if (PIECE..=COINED).contains(&self.word) => [self.word, NEW, self.term.0],
            true => [self.word, NEW, NEW],
            false => [self.word; 3],
        }
    }

    /// The token as the reader of clauses takes it.
    pub fn in_clause(&self) -> Token {
        Token { word: self.term.0, form: self.term.1, open: false, ..self.clone() }
    }

    /// The token with another word in its place.
    pub fn respelt(&self, term: (u16, Form)) -> Token {
        Token { word: term.0, form: term.1, term, ..self.clone() }
    }
}

/// How a sentence ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stop {
    #[default]
    Plain,
    Question,
    Exclamation,
}

/// The tokens of one sentence. There is at least one.
#[derive(Clone, Debug)]
pub struct Words {
    pub tokens: Vec<Token>,
    pub stop: Stop,
    /// From its first word to its full stop.
    pub range: Range<usize>,
}

impl Words {
    /// The same sentence with other tokens.
    pub fn with(&self, tokens: Vec<Token>) -> Words {
        Words { tokens, stop: self.stop, range: self.range.clone() }
    }

    /// The bytes that some of the tokens cover.
    pub fn span(&self, words: &Range<usize>) -> Range<usize> {
        let covered = self.tokens.get(words.clone()).unwrap_or_default();
        match (covered.first(), covered.last()) {
            (Some(first), Some(last)) => first.range.start..last.range.end.max(first.range.start),
            _ => self.range.clone(),
        }
    }
}

/// Few sentences have more.
const USUAL_WORDS: usize = 24;

/// Spellings that stand for several words.
const EXPANSIONS: &[(&str, &str)] = &[
    ("cannot", "can not"),
    ("can't", "can not"),
    ("cant", "can not"),
    ("won't", "will not"),
    ("dont", "do not"),
    ("doesnt", "does not"),
    ("isnt", "is not"),
    ("youre", "you are"),
    ("thats", "that is"),
    ("let's", "let us"),
    ("e.g.", "for example"),
    ("i.e.", "that is"),
    ("etc.", "and so on"),
    ("1st", "first"),
    ("2nd", "second"),
    ("3rd", "third"),
    ("4th", "fourth"),
    ("5th", "fifth"),
    ("6th", "sixth"),
    ("7th", "seventh"),
    ("8th", "eighth"),
    ("nxn", "n by n"),
    ("mxn", "m by n"),
    ("nxm", "n by m"),
    ("max", "at most"),
    ("col", "column"),
    ("cols", "columns"),
    ("sq.", "square"),
    ("sq", "square"),
    ("vs.", "against"),
    ("vs", "against"),
    ("misère", "misere"),
    ("noone", "nobody"),
    ("w/", "with"),
];
const CONTRACTIONS: [(&str, &str); 5] =
    [("n't", "not"), ("'re", "are"), ("'ve", "have"), ("'ll", "will"), ("'d", "would")];
/// After these, `'s` is "is".
const PRONOUNS: [&str; 10] =
    ["it", "that", "there", "here", "what", "who", "he", "she", "where", "how"];

/// The sentences in a range of the text.
pub fn sentences(text: &str, range: Range<usize>) -> Vec<Words> {
    let mut scanner = Scanner {
        text: &text[..range.end],
        at: range.start,
        tokens: Vec::with_capacity((range.len() / 4 + 1).min(USUAL_WORDS)),
        sentences: Vec::new(),
        pause: false,
        depth: 0,
    };
    let mut markup = markup::find(text, range).into_iter().peekable();
    loop {
        scanner.plain_words(markup.peek().map_or(usize::MAX, |it| it.range.start));
        let Some(c) = scanner.rest().chars().next() else { break };
        match markup.next_if(|it| it.range.start <= scanner.at) {
            Some(markup) => scanner.markup(markup),
            None if c == ' ' => scanner.at += 1,
            None if c.is_alphanumeric() => scanner.word(),
            None => scanner.sign(c),
        }
    }
    scanner.finish(Stop::Plain, None);
    scanner.sentences
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    tokens: Vec<Token>,
    sentences: Vec<Words>,
    pause: bool,
    depth: usize,
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’' | 'ʼ')
}

/// Emphasis, quotes and the `@` of a tag carry no meaning of their own.
fn is_decoration(c: char) -> bool {
    is_apostrophe(c) || "*_`´\"“”‘«»@\\\u{feff}\u{200b}\u{200d}\u{fe0f}\u{ad}".contains(c)
}

fn is_emoji(c: char) -> bool {
    matches!(c, '\u{2600}'..='\u{27bf}' | '\u{1f300}'..='\u{1faff}')
}

/// The length of the start of `text` that spells `pattern`, in either case and with any apostrophe.
fn spelling_of(text: &str, pattern: &str) -> Option<usize> {
    let mut rest = text;
    for wanted in pattern.chars() {
        let fits =
            |c: char| c.to_ascii_lowercase() == wanted || (wanted == '\'' && is_apostrophe(c));
        rest = rest.strip_prefix(fits)?;
    }
    (!rest.starts_with(char::is_alphanumeric)).then_some(text.len() - rest.len())
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    #[inline]
    fn push(&mut self, term: (u16, Form), value: u64, length: usize) {
        let known = term.0 < FIRST_OF_CLAUSES;
        let (word, form) = if known { term } else { (NEW, guess_form(&self.rest()[..length])) };
        let (range, pause) = (self.at..self.at + length, std::mem::take(&mut self.pause));
        self.tokens.push(Token {
            word,
            form,
            value,
            range,
            pause,
            aside: self.depth > 0,
            open: false,
            term,
        });
        self.at += length;
    }

    /// Adds words of the lexicon in place of so many bytes.
    fn push_words(&mut self, words: &str, length: usize) {
        let start = self.at;
        for word in words.split(' ') {
            self.at = start;
            let unknown = if word.len() == 1 { LETTER } else { NEW };
            self.push(grammar::look_up(word).unwrap_or((unknown, Form::Plain)), 1, length);
        }
    }

    fn markup(&mut self, Markup { range, shows }: Markup) {
        if range.end <= self.at {
            return;
        }
        let length = range.end - self.at;
        match shows {
            Some('×') => return self.push_words("by", length),
            Some('&') => return self.push_words("and", length),
            Some('≥') => return self.push_words("at least", length),
            Some('–' | '—' | '\n') => self.pause = true,
            Some(c) if !c.is_whitespace() && !is_decoration(c) => {
                return self.push((SIGN, Form::Plain), 0, length);
            }
            _ => {}
        }
        self.at = range.end;
    }

    fn after_number(&self) -> bool {
        self.tokens.last().is_some_and(|last| numbers::is_number(last.word))
    }

    /// As in "3 rows x 6 columns".
    fn after_rows(&self) -> bool {
        matches!(&self.tokens[..], [.., count, _] if numbers::is_number(count.word))
            && self.rest().starts_with('x')
    }

    /// Takes the words that are no more than they seem, as most are, and that start before `limit`.
    fn plain_words(&mut self, limit: usize) {
        let (bytes, special) = (self.text.as_bytes(), &*SPECIAL);
        while self.at < limit
            && let [first, rest @ ..] = &bytes[self.at..]
        {
            if matches!(first, b' ' | b',') {
                self.pause |= *first == b',';
                self.at += 1;
                continue;
            }
            let length = 1 + run_length(rest, u8::is_ascii_lowercase);
            let stands_apart = matches!(
                rest[length - 1..],
                [] | [b' ' | b',', ..] | [b'.'] | [b'.', b' ' | b'*', ..]
            );
            if !first.is_ascii_alphabetic() || !stands_apart || length < 2 {
                return;
            }
            let word = &self.text[self.at..self.at + length];
            let entry = match grammar::look_up(word) {
                Some(entry) if !special.known[usize::from(entry.0)] => entry,
                None if length > 2
                    && !special.unknown.iter().any(|it| it.eq_ignore_ascii_case(word)) =>
                {
                    (NEW, guess_form(word))
                }
                _ => return,
            };
            self.push(entry, 1, length);
            self.at += usize::from(rest.get(length - 1) == Some(&b' '));
        }
    }

    fn word(&mut self) {
        let rest = self.rest();
        let first = rest.as_bytes()[0].to_ascii_lowercase();
        for (spelling, words) in EXPANSIONS.iter().filter(|it| it.0.as_bytes()[0] == first) {
            if let Some(length) = spelling_of(rest, spelling) {
                return self.push_words(words, length);
            }
        }
        if let Some((value, length)) = numbers::read(rest) {
            let word = value.map_or(SIGN, numbers::word);
            return self.push((word, Form::Plain), value.unwrap_or(0), length);
        }
        if let Some(length) = spelt_out(rest) {
            self.push((SPELT, Form::Plain), 1, length);
            return self.plural_of_letters();
        }
        let next = &rest.as_bytes()[1..];
        if first == b'x' && numbers::follows(next) && (self.after_number() || self.after_rows()) {
            return self.push_words("by", 1);
        }
        let run = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        self.spelling(&rest[..run]);
    }

    fn spelling(&mut self, word: &str) {
        if let Some(stem) = word.strip_suffix(['n', 'N']).filter(|stem| !stem.is_empty())
            && spelling_of(&self.rest()[stem.len()..], "n't").is_some()
        {
            self.push_words(stem, stem.len());
            return self.contraction(stem);
        }
        let compass = ["north", "south"].into_iter().find(|side| {
            let (start, end) = word.split_at_checked(side.len()).unwrap_or_default();
            start.eq_ignore_ascii_case(side) && matches!(&*end.to_lowercase(), "east" | "west")
        });
        if let Some(side) = compass {
            return self.push_words(side, side.len());
        }
        let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
        // Text that was copied from print has ligatures.
        let untied = || grammar::look_up(&word.replace('ﬁ', "fi").replace('ﬂ', "fl"));
        let known = if word.is_ascii() { grammar::look_up(word) } else { untied() };
        let entry = match (known, word.as_bytes()) {
            (_, b"A") if self.names_a_player() => (LETTER, Form::Plain),
            (Some(entry), _) => entry,
            (_, [letter]) if letter.is_ascii_alphabetic() && word != "I" => (LETTER, Form::Plain),
            (_, [b'A'..=b'Z', b's']) => (LETTER, Form::Plural),
            _ if letters.len() < word.len() && word.parse::<crate::game::Square>().is_ok() => {
                (CELL, Form::Plain)
            }
            _ if word.chars().all(char::is_alphabetic) => (NEW, guess_form(word)),
            _ => (SIGN, Form::Plain),
        };
        self.push(entry, 1, word.len());
        self.contraction(word);
    }

    /// Whether the capital A that comes next is a name: it is not the first word, nor among capitals.
    fn names_a_player(&self) -> bool {
        let before = self.text[..self.at].trim_end_matches([' ', ',', '(']);
        let after = self.rest()[1..].trim_start_matches([' ', ',']);
        before.ends_with(char::is_lowercase)
            && !after.starts_with(char::is_uppercase)
            && !self.tokens.is_empty()
    }

    fn plural_of_letters(&mut self) {
        let ending = ["s", "'s", "es"].into_iter().find_map(|it| spelling_of(self.rest(), it));
        if let (Some(length), Some(last)) = (ending, self.tokens.last_mut()) {
            last.form = Form::Plural;
            self.at += length;
        }
    }

    fn contraction(&mut self, word: &str) {
        let rest = self.rest();
        if !rest.starts_with(|c| is_apostrophe(c) || matches!(c, 'n' | 'N')) {
            return;
        }
        if let Some(length) = spelling_of(rest, "'s") {
            let is = PRONOUNS.iter().any(|pronoun| pronoun.eq_ignore_ascii_case(word));
            return self.push_words(if is { "is" } else { "'s" }, length);
        }
        for (ending, meaning) in CONTRACTIONS {
            if let Some(length) = spelling_of(rest, ending) {
                return self.push_words(meaning, length);
            }
        }
    }

    fn sign(&mut self, c: char) {
        let length = c.len_utf8();
        let after = &self.rest()[length..];
        let spaced = self.text[..self.at].ends_with(char::is_whitespace);
        let digit_next = after.starts_with(|c: char| c.is_ascii_digit());
        match c {
            '.' | '!' | '?' | '…' => return self.stop(c),
            '\n' | '\r' => return self.line_break(),
            '→' | '⇒' => self.pause = true,
            '-' | '=' if after.starts_with('>') => (self.at, self.pause) = (self.at + 1, true),
            '×' | '✕' => return self.push_words("by", length),
            '*' if self.after_number() && !spaced && digit_next => return self.push_words("by", 1),
            '-' | '–' | '−' if digit_next && spaced => {
                return self.push((SIGN, Form::Plain), 0, length);
            }
            '-' | '–' if digit_next && self.after_number() => {
                return self.push_words("to", length);
            }
            '-' | '‐' | '‑' if !spaced && !after.starts_with('-') => {}
            '≥' | '⩾' => return self.push_words("at least", length),
            '>' if after.starts_with('=') => return self.push_words("at least", 2),
            '&' => return self.push_words("and", length),
            '+' => return self.push_words("plus", length),
            '=' => return self.push_words("is", length),
            '/' if spelling_of(after.trim_start(), "or").is_some() => {}
            '/' if !digit_next => return self.push_words("or", length),
            '(' | '[' => (self.depth, self.pause) = (self.depth + 1, true),
            ')' | ']' => (self.depth, self.pause) = (self.depth.saturating_sub(1), true),
            ',' | ';' | ':' | '-' | '–' | '—' => self.pause = true,
            _ if c.is_whitespace() || is_decoration(c) => {}
            _ if is_emoji(c) && !continues(after) => {}
            _ => return self.push((SIGN, Form::Plain), 0, length),
        }
        self.at += length;
    }

    fn stop(&mut self, c: char) {
        let after = self.rest().trim_start_matches(['.', '!', '?', '…']);
        let closers = after.trim_start_matches(|c| is_decoration(c) || c == ')' || c == ']');
        let all_aside = self.tokens.first().is_some_and(|first| first.aside);
        let runs_on = closers.trim_start_matches(' ').starts_with([',', ';', '.']);
        let closed = after.len() > closers.len();
        let next = closers.trim_start();
        let within_aside = self.depth > 0
            && !all_aside
            && (runs_on || !next.starts_with(char::is_uppercase) || !closed);
        let within_quotes =
            c != '.' && after.starts_with(['"', '”']) && next.starts_with(char::is_lowercase);
        if within_aside || within_quotes {
            self.at = self.text.len() - after.len();
            self.pause = true;
            return;
        }
        if closed {
            self.depth = 0;
        }
        self.at = self.text.len() - closers.len();
        let stop = match c {
            '?' => Stop::Question,
            '!' => Stop::Exclamation,
            _ => Stop::Plain,
        };
        self.finish(stop, Some(self.at));
    }

    /// A wrapped line goes on. An empty line, a bullet or a number starts afresh.
    fn line_break(&mut self) {
        let line = self.rest().trim_start();
        let gap = &self.rest()[..self.rest().len() - line.len()];
        let breaks = gap.matches('\n').count().max(gap.matches('\r').count());
        let numbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let item = match line.len() - numbered.len() {
            0 => line.strip_prefix(['-', '*', '+', '•']),
            _ => numbered.strip_prefix(['.', ')']).filter(|_| self.tokens.is_empty()),
        };
        let item = item.filter(|item| item.starts_with(char::is_whitespace));
        if breaks > 1 || item.is_some() {
            self.finish(Stop::Plain, None);
            self.depth = 0;
        }
        self.at = self.text.len() - item.unwrap_or(line).len();
    }

    fn finish(&mut self, stop: Stop, end: Option<usize>) {
        self.pause = false;
        if let (Some(first), Some(last)) = (self.tokens.first(), self.tokens.last()) {
            let range = first.range.start..end.unwrap_or(last.range.end);
            let room = ((self.text.len() - self.at) / 4).min(USUAL_WORDS);
            let tokens = std::mem::replace(&mut self.tokens, Vec::with_capacity(room));
            self.sentences.push(Words { tokens, stop, range });
        }
    }
}

/// The words that may be more than they seem: numbers, and those that stand for several.
struct Special {
    /// For each word of the lexicon.
    known: Vec<bool>,
    unknown: Vec<&'static str>,
}

static SPECIAL: LazyLock<Special> = LazyLock::new(|| {
    let mut special = Special { known: vec![false; grammar::WORD_COUNT], unknown: Vec::new() };
    let compass = ["northeast", "northwest", "southeast", "southwest"];
    let expanded = EXPANSIONS.iter().map(|it| it.0.trim_end_matches('.'));
    let all = expanded.filter(|it| it.bytes().all(|it| it.is_ascii_lowercase()));
    for word in all.chain(numbers::names()).chain(compass) {
        match grammar::look_up(word) {
            Some((word, _)) => special.known[usize::from(word)] = true,
            None => special.unknown.push(word),
        }
    }
    special
});

/// Whether a word follows close by in the same sentence.
fn continues(text: &str) -> bool {
    let next = text.chars().take(16).find(|&c| c.is_alphanumeric() || ".!?\n".contains(c));
    next.is_some_and(char::is_lowercase)
}

/// The length of a word in capitals that reads the same backwards: `SOS` or `S-O-S`.
fn spelt_out(text: &str) -> Option<usize> {
    let run = text.bytes().take(64).take_while(|&b| b.is_ascii_uppercase() || b == b'-').count();
    let word = text[..run].trim_end_matches('-');
    if word.len() < 3 {
        return None;
    }
    let after = text[word.len()..].trim_start_matches("es").trim_start_matches('s');
    let hyphenated = word.len() >= 5 && word.split('-').all(|letter| letter.len() == 1);
    let mirrored = word.bytes().eq(word.bytes().rev());
    ((hyphenated || mirrored) && !after.starts_with(char::is_alphanumeric)).then_some(word.len())
}

fn guess_form(word: &str) -> Form {
    match word.as_bytes() {
        [_, _, .., b'e', b'd'] if !word.ends_with("eed") => Form::Past,
        [_, _, _, .., b'i', b'n', b'g'] => Form::Ing,
        // An unknown adjective is treated like a participle: it may mean anything.
        _ if ["ical", "oidal", "onal", "ular", "less", "around"]
            .iter()
            .any(|it| word.ends_with(it)) =>
        {
            Form::Past
        }
        [.., b's' | b'S'] => Form::Plural,
        _ => Form::Plain,
    }
}
