//! What every format is turned into.

use encoding_rs::Encoding;

use super::lines;
use super::markup::shorten;
use crate::pack::PackError;
use crate::pack::notes::{Cause, Place, Tally};

/// The limit of any pack, which a file must keep to once it is unpacked.
pub const MAX_BYTES: usize = 64 << 20;
/// How many different keys count as columns.
pub const MAX_KEYS: usize = 64;
/// Starts a line that is a heading.
pub const HEADING: char = '\x01';

/// A whole file.
#[derive(Default)]
pub struct Source {
    pub sheets: Vec<Sheet>,
    /// What a note calls its rows, such as `line`.
    pub unit: &'static str,
    /// What the format itself left out.
    pub tally: Tally,
    pub language: Option<String>,
    /// The code page, if it had to be guessed.
    pub code_page: Option<&'static Encoding>,
}

impl Source {
    pub fn note(&mut self, cause: Cause, number: usize) {
        self.tally.add(cause, || (0, number));
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    /// Text whose separator, if it has one, is still to be found.
    #[default]
    Lines,
    /// What `puzzles --csv` writes.
    Export,
    /// Cells that a person laid out, perhaps with titles and numbering.
    Cells,
    /// Cells that a program wrote, which are all data.
    Records,
}

/// One list or table. It is kept as one text, so that millions of rows take little room.
#[derive(Default)]
pub struct Sheet {
    /// A line for each row or heading. Where the cells are known, tabs separate them.
    pub text: String,
    pub form: Form,
    /// Its place in a workbook, from 1, or else 0.
    pub number: usize,
    /// The category of the puzzles that have no other.
    pub name: String,
    /// The columns' names, if the format gives them apart from the rows.
    pub titles: Vec<String>,
    /// The format marks its first row as a header, though people put entries there too.
    pub marks_header: bool,
    /// The number in the file of each line of `text`. It is empty if they are the same.
    numbers: Vec<u32>,
    heading: String,
}

impl Sheet {
    pub fn new(form: Form) -> Self {
        Self {
            form,
            ..Self::default()
        }
    }

    /// Where the byte `at` of the text came from.
    pub fn place(&self, at: usize) -> Place {
        let line = lines::Counter::new(&self.text).number(at);
        (self.number, self.source_line(line))
    }

    /// The number in the file of a line of the text.
    pub fn source_line(&self, line: usize) -> usize {
        self.numbers.get(line - 1).map_or(line, |&n| n as usize)
    }

    /// Adds line or row `number` of the file, after a blank line if some were passed over.
    pub fn push_line(&mut self, number: usize, line: &str) -> Result<(), PackError> {
        let number = number as u32;
        let is_after_gap = self.numbers.last().is_some_and(|last| number > last + 1);
        if is_after_gap && self.form != Form::Records {
            self.numbers.push(number);
            self.text.push('\n');
        }
        self.numbers.push(number);
        self.text.extend([line, "\n"]);
        let has_room = self.text.len() <= 2 * MAX_BYTES;
        has_room.then_some(()).ok_or(PackError::TooMany)
    }

    pub fn push_row(&mut self, number: usize, cells: &[impl AsRef<str>]) -> Result<(), PackError> {
        let cells = Vec::from_iter(cells.iter().map(|cell| one_line(cell.as_ref())));
        self.push_line(number, &cells.join("\t"))
    }

    /// Adds a row of keys and values. Each new key is a new column.
    pub fn push_record(&mut self, number: usize, fields: &[(&str, &str)]) -> Result<(), PackError> {
        let mut cells = Vec::new();
        for &(key, value) in fields {
            if self.titles.len() < MAX_KEYS && !self.titles.iter().any(|title| title == key) {
                self.titles.push(key.into());
            }
            if let Some(column) = self.titles.iter().position(|title| title == key) {
                cells.resize(cells.len().max(column + 1), "");
                cells[column] = value;
            }
        }
        self.push_row(number, &cells)
    }

    /// Makes `name` the category of the rows that follow.
    pub fn set_heading(&mut self, number: usize, name: &str) -> Result<(), PackError> {
        if self.heading == name {
            return Ok(());
        }
        self.heading = name.into();
        self.push_line(number, &format!("{HEADING}{}", one_line(shorten(name))))
    }
}

fn one_line(cell: &str) -> String {
    let breaks = ['\t', '\r', '\n', '\u{a0}', HEADING];
    cell.replace("\r\n", " ").replace(breaks, " ")
}
