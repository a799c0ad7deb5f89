//! Pieces of prose, and the spellings that count as the same.

use std::ops::Range;

/// A piece of a file: where it is, and what it says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Text {
    /// Its bytes in [`GameFile::text`](super::GameFile::text), without white space at either end.
    pub range: Range<usize>,
    /// Its words. Wrapped lines are joined by a space and paragraphs by an empty line.
    pub value: String,
}

impl Text {
    /// The value.
    pub fn as_str(&self) -> &str {
        &self.value
    }
}

/// White space, with the invisible characters that pasting leaves behind.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}'
}

pub(crate) fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [first, .., last] if first.is_ascii_graphic() && last.is_ascii_graphic() => text,
        _ => text.trim_matches(is_space),
    }
}

/// How many bytes at the start pass the test. It tries sixteen at once, which is most words whole.
#[inline]
pub(crate) fn run_length(bytes: &[u8], test: impl Fn(&u8) -> bool) -> usize {
    let failed = |chunk: &[u8; 16]| u128::from_le_bytes(chunk.map(|it| u8::from(!test(&it))));
    match bytes.first_chunk().map_or(0, failed) {
        0 => bytes.iter().take_while(|it| test(it)).count(),
        failed => failed.trailing_zeros() as usize / 8,
    }
}

/// Where `part`, a slice of `whole`, lies in it.
pub(crate) fn span(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// The words of `text` with one plain space between them.
pub(crate) fn one_line(text: &str) -> String {
    let plain = |byte: u8| (b' '..0x7f).contains(&byte);
    let text = trim(text);
    // A fold has no early exit, which lets it take many bytes at a time.
    let pairs = text.as_bytes().iter().zip(text.as_bytes().get(1..).unwrap_or_default());
    let is_plain = pairs.fold(true, |all, (&a, &b)| all & plain(b) & ((a != b' ') | (b != b' ')));
    if is_plain {
        return text.to_owned();
    }
    text.split(is_space).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A spelling to compare by: lower case, single spaces, straight quotes and plain hyphens.
pub(crate) fn fold(text: &str) -> String {
    let mut words = one_line(text);
    if words.is_ascii() {
        words.make_ascii_lowercase();
        return words;
    }
    words.chars().map(plain_mark).flat_map(char::to_lowercase).collect()
}

/// The keyboard's character for a typographic quote or dash.
pub(crate) fn plain_mark(c: char) -> char {
    match c {
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{2010}'..='\u{2015}' => '-',
        _ => c,
    }
}

/// What follows `words` at the start of `text`, whatever their case and spacing there.
#[inline]
pub(crate) fn after_words<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    // Nearly every line is asked, and nearly every one differs at once.
    let first = |text: &str| text.bytes().next().map(|byte| byte.to_ascii_lowercase());
    if first(text).is_some_and(|it| it.is_ascii_graphic()) && first(text) != first(words) {
        return None;
    }
    words.as_bytes().split(|&byte| byte == b' ').try_fold(text, |rest, word| {
        let (start, rest) = rest.trim_start_matches(is_space).split_at_checked(word.len())?;
        start.as_bytes().eq_ignore_ascii_case(word).then_some(rest)
    })
}

/// Whether `text` is just `words`, whatever its case and spacing.
pub(crate) fn is_words(text: &str, words: &str) -> bool {
    after_words(text, words).is_some_and(|rest| trim(rest).is_empty())
}

/// The text with every line end as a line feed.
pub(crate) fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// The range of each line without its end, which is LF, CRLF or CR. There is always a last line.
pub(crate) fn line_ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    let bytes = text.as_bytes();
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let end = memchr::memchr2(b'\n', b'\r', &bytes[start..]).map(|length| start + length);
        next = end.map(|end| end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 });
        Some(start..end.unwrap_or(bytes.len()))
    })
}

/// The line end that the text uses first.
pub(crate) fn line_end(text: &str) -> &'static str {
    match text.find(['\r', '\n']).map(|at| &text[at..]) {
        Some(rest) if rest.starts_with("\r\n") => "\r\n",
        Some(rest) if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}
