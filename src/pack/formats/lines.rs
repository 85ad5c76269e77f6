//! The lines of a text file, and those among them that hold no data.

use super::markup;

/// How many rows a reading is judged from.
pub const SAMPLE_ROWS: usize = 1000;
/// The sample ends early once it spans this much of the file.
const SAMPLE_BYTES: usize = 1 << 18;

/// Makes every line end in LF or CRLF, and every no-break space a plain one.
pub fn unify(mut text: String) -> String {
    if text.contains('\u{a0}') {
        text = text.replace('\u{a0}', " ");
    }
    // Beside ordinary line ends, these are breaks within a cell.
    let rare = ['\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];
    let is_one_line = !text.trim_end().contains(['\r', '\n']);
    if is_one_line && !text.starts_with(['[', '{']) && text.contains(rare) {
        return text.replace(rare, "\n");
    }
    let mut bytes = text.into_bytes();
    for at in 0..bytes.len() {
        if bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
            bytes[at] = b'\n';
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}

/// `text` without the one pair of square brackets that a program puts around a whole list.
pub fn without_brackets(text: String) -> String {
    let inner = trim(&text)
        .strip_prefix('[')
        .and_then(|t| t.strip_suffix(']'));
    match inner.is_some_and(|inner| inner.contains(',') && !inner.contains(['[', ']'])) {
        true => text.replace(['[', ']'], ""),
        false => text,
    }
}

/// Numbers the lines of places that come in order.
pub struct Counter<'a> {
    text: &'a str,
    at: usize,
    number: usize,
}

impl<'a> Counter<'a> {
    pub fn new(text: &'a str) -> Self {
        let (at, number) = (0, 1);
        Self { text, at, number }
    }

    /// The number, from 1, of the line that holds the byte `at`.
    pub fn number(&mut self, at: usize) -> usize {
        let passed = self.text.as_bytes().get(self.at..at).unwrap_or_default();
        self.number += memchr::memchr_iter(b'\n', passed).count();
        self.at += passed.len();
        self.number
    }
}

/// Where `part`, a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The trimmed lines of `text`, less the filler.
pub fn content(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !is_filler(line)).map(trim)
}

/// The first lines of [`content`], as many as a reading is judged from.
pub fn top(text: &str) -> Vec<&str> {
    let lines = sample(content(text), |line| offset(text, line)).into_iter();
    lines
        .map(|line| &line[..line.floor_char_boundary(SAMPLE_BYTES)])
        .collect()
}

/// The first of `items`, as many as a reading is judged from.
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

/// Whether a line holds no entry of a plain list.
pub fn is_filler(line: &str) -> bool {
    is_blank(line) || is_comment(trim(line))
}

/// Whether a line is empty, a rule, bare separators, a code fence or Excel's `sep=`.
pub fn is_blank(line: &str) -> bool {
    let line = trim(line);
    line.bytes().all(|byte| b"-=_*+:,;|\"\t ".contains(&byte))
        || line.starts_with("```")
        || line.len() < 64 && excel_separator(line).is_some()
}

/// Whether `text` starts with what a spreadsheet shows for a formula that failed.
pub fn is_formula_error(text: &str) -> bool {
    let mut errors = "#N/A #REF! #VALUE! #NAME? #DIV/0! #NUM! #NULL!".split(' ');
    text.starts_with('#') && errors.any(|error| text.starts_with(error))
}

/// `#1 fan` is a puzzle.
pub fn is_comment(line: &str) -> bool {
    // A spreadsheet puts quotes around a comment that has a comma in it.
    line.starts_with("\"# ")
        || line.starts_with("//")
        || (line.strip_prefix('#'))
            .is_some_and(|rest| !rest.starts_with(char::is_numeric) && !is_formula_error(line))
}

/// The separator that a line such as `sep=;` names.
pub fn excel_separator(line: &str) -> Option<&str> {
    let (key, rest) = trim(line).trim_matches('"').split_once('=')?;
    // A tab has been trimmed away.
    let (mark, padding) = rest.split_at_checked(1).unwrap_or(("\t", rest));
    let is_valid = !mark.contains(char::is_alphanumeric) && unpadded(padding).is_empty();
    (key.eq_ignore_ascii_case("sep") && is_valid).then_some(mark)
}

/// `line` without the separators that a spreadsheet's empty columns leave around it.
pub fn unpadded(line: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|');
    let line = trim(line).trim_start_matches(is_padding);
    let item = line.trim_end_matches(is_padding);
    let with_next = line.get(..=item.len());
    with_next
        .filter(|text| markup::ends_in_entity(text))
        .unwrap_or(item)
}
