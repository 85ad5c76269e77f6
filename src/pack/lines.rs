//! The lines of a text file, and those among them that hold no data.

use std::borrow::Cow;

use super::{SAMPLE_BYTES, SAMPLE_ROWS};

/// A line with something on it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub at: usize,
    /// Trimmed.
    pub text: &'a str,
    /// Whether a blank line, a rule or a comment comes just before it.
    pub after_gap: bool,
}

/// Makes every line end in LF or CRLF.
pub fn unify_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    if memchr::memchr_iter(b'\r', bytes).any(|at| bytes.get(at + 1) != Some(&b'\n')) {
        return text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    // Beside ordinary line ends, these are breaks within a cell.
    let rare = ['\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];
    if !text.trim_end().contains('\n') && !text.starts_with(['[', '{']) && text.contains(rare) {
        return text.replace(rare, "\n").into();
    }
    text
}

/// The number, from 1, of the line that holds the byte `at`.
pub fn number(text: &str, at: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..at.min(text.len())]).count()
}

/// Where `part`, a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The lines of `text`, less the filler.
pub fn content(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut gap = false;
    text.lines().filter_map(move |line| {
        let after_gap = std::mem::replace(&mut gap, is_filler(line));
        let line = trim(line);
        (!gap).then(|| Line {
            at: offset(text, line),
            text: line,
            after_gap,
        })
    })
}

/// The first of `items`, as many as a file's shape is judged from.
pub fn sample<T>(items: impl Iterator<Item = T>, at: impl Fn(&T) -> usize) -> Vec<T> {
    let mut start = None;
    items
        .take(SAMPLE_ROWS)
        .take_while(|item| at(item) - *start.get_or_insert(at(item)) < SAMPLE_BYTES)
        .collect()
}

/// Joined files have byte-order marks in the middle, and DOS ends a file with Ctrl-Z.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a' | '\0'))
}

/// Whether a line is blank, a comment, a rule, bare separators, a code fence or Excel's `sep=`.
pub fn is_filler(line: &str) -> bool {
    let line = trim(line);
    line.bytes().all(|byte| b"-=_*+:,;|\"\t ".contains(&byte))
        || is_comment(line)
        || line.starts_with("```")
        || declared_separator(line).is_some()
}

/// Whether `text` starts with what a spreadsheet shows for a formula that failed.
pub fn is_formula_error(text: &str) -> bool {
    let errors = [
        "#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!",
    ];
    errors.iter().any(|error| text.starts_with(error))
}

/// `#1 fan` is a puzzle.
fn is_comment(line: &str) -> bool {
    // A spreadsheet puts quotes around a comment that has a comma in it.
    line.starts_with("\"# ")
        || line.starts_with("//")
        || (line.strip_prefix('#'))
            .is_some_and(|rest| !rest.starts_with(char::is_numeric) && !is_formula_error(line))
}

/// The separator that a line such as `sep=;` names.
pub fn declared_separator(line: &str) -> Option<u8> {
    match line.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', rest @ ..] => match rest {
            // A tab has been trimmed away.
            [] => Some(b'\t'),
            [first, more @ ..] => (first.is_ascii_punctuation()
                && more.iter().all(|byte| b",;".contains(byte)))
            .then_some(*first),
        },
        _ => None,
    }
}

/// Whether the semicolon that ends `text` closes an entity, as in `&amp;`.
pub fn ends_in_entity(text: &str) -> bool {
    let Some(body) = text.strip_suffix(';') else {
        return false;
    };
    let stem = body.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '#');
    stem.strip_suffix('&').is_some_and(|before| {
        let entity = &text[before.len()..];
        super::entities::resolve(entity).is_some()
    })
}
