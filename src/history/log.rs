//! The whole history. A line is parsed only when its kind is asked for.

use std::borrow::Cow;
use std::ops::Range;

use super::line::{Record, has_kind, is_whole, unchecked_value};
use crate::text::decode;

#[derive(Default)]
pub struct History {
    text: String,
    /// Where each line is, without its padding. The menu goes through them many times.
    lines: Vec<Range<usize>>,
}

impl History {
    /// Takes the bytes of a history file, also as an editor may have saved it.
    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        let text = decode(bytes).text;
        let mut start = 0;
        let line_to = |end: usize| {
            let line = text[start..end].trim_start_matches(is_padding);
            start = end + 1;
            let first = end - line.len();
            first..first + line.trim_end_matches(is_padding).len()
        };
        let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
        let lines = ends.map(line_to).collect();
        Self { text, lines }
    }

    /// The records of one kind, the oldest first.
    pub fn all<R: Record>(&self) -> impl DoubleEndedIterator<Item = R> {
        self.lines_of::<R>().filter_map(R::parse)
    }

    /// The records of one kind that have a wanted value for the field `name`. The other lines are
    /// neither checked nor parsed.
    pub fn matching<R: Record>(
        &self,
        name: &str,
        is_wanted: impl Fn(&str) -> bool,
    ) -> impl DoubleEndedIterator<Item = R> {
        self.lines_of::<R>()
            .filter(move |line| unchecked_value(line, name).is_some_and(|value| is_wanted(&value)))
            .filter_map(R::parse)
    }

    /// The value of the field `name` in each line of a kind, even in a damaged one.
    pub(super) fn unchecked_values<R: Record>(
        &self,
        name: &str,
    ) -> impl Iterator<Item = Cow<'_, str>> {
        (self.lines_of::<R>()).filter_map(move |line| unchecked_value(line, name))
    }

    /// The numbers of the lines that are torn or changed. A whole line of an unknown kind is not one.
    pub fn damaged_lines(&self) -> impl Iterator<Item = usize> {
        let is_damaged = |line: &str| !(line.is_empty() || line.starts_with('#') || is_whole(line));
        (1..)
            .zip(self.lines())
            .filter_map(move |(number, line)| is_damaged(line).then_some(number))
    }

    /// Adds a record in memory only.
    pub fn push(&mut self, record: &impl Record) {
        let start = self.text.len();
        self.text += record.line().trim_end();
        self.lines.push(start..self.text.len());
    }

    fn lines_of<R: Record>(&self) -> impl DoubleEndedIterator<Item = &str> {
        (self.lines()).filter(|line| R::KINDS.iter().any(|kind| has_kind(line, kind)))
    }

    fn lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.lines.iter().map(|line| &self.text[line.clone()])
    }
}

/// An editor can leave spaces around a line, and a power cut zero bytes.
fn is_padding(c: char) -> bool {
    c.is_ascii_whitespace() || c == '\0'
}
