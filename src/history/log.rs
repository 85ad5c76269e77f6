//! The whole history. A line is parsed only when its kind is asked for.

use super::line::{Fields, Record, first_field, is_whole};

#[derive(Default)]
pub struct History {
    text: String,
}

impl History {
    /// Takes the bytes of a history file, also as an editor may have saved it.
    pub fn from_bytes(bytes: Vec<u8>) -> Self {
        let decode = |bytes: &[u8]| encoding_rs::UTF_8.decode(bytes).0.into_owned();
        let text = match encoding_rs::Encoding::for_bom(&bytes) {
            Some(_) => decode(&bytes),
            None => String::from_utf8(bytes).unwrap_or_else(|error| decode(error.as_bytes())),
        };
        Self { text }
    }

    /// The records of one kind, the oldest first.
    pub fn all<R: Record>(&self) -> impl DoubleEndedIterator<Item = R> {
        let lines = self.lines();
        lines.filter_map(|line| R::read(&Fields::of_kind(R::KIND, line)?))
    }

    /// The value of the first field of each line of a kind, if it is called `name`. This is quicker
    /// than [`History::all`], because the lines are not checked.
    pub(super) fn unchecked_first_values<R: Record>(
        &self,
        name: &str,
    ) -> impl Iterator<Item = &str> {
        let fields = self.lines().filter_map(|line| first_field(R::KIND, line));
        fields.filter_map(move |field| field.strip_prefix(name)?.strip_prefix('='))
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
        self.text.extend(["\n", &record.line()]);
    }

    /// A power cut can leave zero bytes before a line.
    fn lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        let lines = self.text.split('\n');
        lines.map(|line| line.trim_ascii().trim_start_matches('\0'))
    }
}
