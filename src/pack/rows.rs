//! Cuts a text into rows of cells.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use super::collector::Skip;
use super::lines;
use super::markers::Markers;

/// As many as a spreadsheet has.
const MAX_CELLS: usize = 16_384;
pub const MAX_CELL_BYTES: usize = 1 << 16;

/// What parts a row's cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    /// Any number of cells, which may be quoted as in CSV.
    Byte(u8),
    /// Two cells, parted at the first of these that the line has.
    Pair(&'static [&'static str]),
}

impl Separator {
    pub const COLON: Self = Self::Pair(&[":"]);
    pub const DASH: Self = Self::Pair(&[" - ", " – ", " — ", " -- ", "—", "=", "   "]);
}

#[derive(Clone, Default)]
pub struct Cell<'a> {
    /// Trimmed and unquoted.
    pub text: Cow<'a, str>,
    /// If the separator before it may be punctuation (`Hello, World` or `1,000`), what followed it.
    pub prose: Option<&'static str>,
}

#[derive(Clone)]
pub struct Row<'a> {
    pub at: usize,
    pub cells: Vec<Cell<'a>>,
}

impl<'a> From<Cow<'a, str>> for Cell<'a> {
    fn from(text: Cow<'a, str>) -> Self {
        Self { text, prose: None }
    }
}

impl Row<'_> {
    /// The text in a column, which is empty past the row's end.
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &*cell.text)
    }

    /// The cells that are not empty.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.texts().filter(|text| !text.is_empty())
    }

    /// Whether more than one cell is filled.
    pub fn is_wide(&self) -> bool {
        self.filled().nth(1).is_some()
    }

    /// How many cells there are up to the last filled one.
    pub fn extent(&self) -> usize {
        let last = self.cells.iter().rposition(|cell| !cell.text.is_empty());
        last.map_or(0, |last| last + 1)
    }
}

/// The rows of a text, less the filler. A row that cannot be read is its place and the cause.
pub struct Rows<'a> {
    text: &'a str,
    at: usize,
    separator: Separator,
    markers: Markers,
    parser: Reader,
    unquoted: Vec<u8>,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: Separator, markers: Markers) -> Self {
        let mut parser = ReaderBuilder::new();
        if let Separator::Byte(byte) = separator {
            parser.delimiter(byte);
        }
        Self {
            text,
            at: 0,
            separator,
            markers,
            parser: parser.terminator(Terminator::Any(b'\n')).build(),
            unquoted: vec![0; MAX_CELL_BYTES],
        }
    }

    /// The readable rows at the top, which the file's shape is judged from.
    pub fn sample(self) -> Vec<Row<'a>> {
        let rows = lines::sample(self, |row| row.as_ref().map_or_else(|e| e.0, |row| row.at));
        rows.into_iter().flatten().collect()
    }

    fn rest_of_line(&self) -> &'a str {
        let mut lines = self.text[self.at..].split_inclusive('\n');
        lines.next().unwrap_or_default()
    }

    fn cells(&mut self, separator: u8) -> Result<Vec<Cell<'a>>, Skip> {
        let mut cells: Vec<Cell> = Vec::new();
        loop {
            let (mut cell, is_last) = self.cell(separator)?;
            if separator == b',' && cells.last().is_some_and(|c| is_thousands(c, &cell)) {
                cell.prose.get_or_insert("");
            }
            if cells.len() < MAX_CELLS {
                cells.push(cell);
            } else if !cell.text.is_empty() {
                self.at -= usize::from(self.text[..self.at].ends_with('\n'));
                return Err(Skip::LongRow);
            }
            if is_last {
                return Ok(cells);
            }
        }
    }

    /// The next cell, and whether it ends the row.
    ///
    /// Reading one at a time lets a space come before a quote, and keeps an unclosed quote from
    /// swallowing the rows below.
    fn cell(&mut self, separator: u8) -> Result<(Cell<'a>, bool), Skip> {
        let padded = &self.text[self.at..];
        let rest = padded.trim_start_matches([' ', '\u{a0}', '\u{feff}']);
        let (mut length, mut written, mut is_last) = (0, 0, false);
        while length == 0 || (!is_last && lines::ends_in_entity(&rest[..length])) {
            let (input, output) = (&rest.as_bytes()[length..], &mut self.unquoted[written..]);
            let (result, read, wrote) = self.parser.read_field(input, output);
            (length, written) = (length + read, written + wrote);
            is_last = result != ReadFieldResult::Field { record_end: false };
            if result == ReadFieldResult::OutputFull || length >= MAX_CELL_BYTES {
                return Err(match rest.as_bytes()[..length].contains(&b'\n') {
                    true => Skip::UnclosedQuote,
                    false => Skip::LongRow,
                });
            } else if read == 0 {
                break;
            }
        }
        let raw = &rest[..length];
        let raw = match is_last {
            true => raw,
            false => raw.strip_suffix(char::from(separator)).unwrap_or(raw),
        };
        let raw = lines::trim(raw);
        let cell = if is_quoted(raw) {
            let text = String::from_utf8_lossy(&self.unquoted[..written]);
            Cell::from(Cow::from(lines::trim(&text).to_owned()))
        } else if raw.starts_with('"') && (raw.contains('\n') || raw.matches('"').count() % 2 == 1)
        {
            return Err(Skip::UnclosedQuote);
        } else {
            Cell {
                text: raw.into(),
                prose: (rest.len() < padded.len()).then_some(" "),
            }
        };
        self.at = lines::offset(self.text, rest) + length;
        Ok((cell, is_last))
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Result<Row<'a>, (usize, Skip)>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(blank) = self.text.as_bytes()[self.at..]
            .iter()
            .position(|byte| !b"\r\n".contains(byte))
        {
            self.at += blank;
            let (at, line) = (self.at, self.rest_of_line());
            let item = lines::trim(line);
            match self.separator {
                // A header may call its first column `#`.
                Separator::Byte(byte)
                    if !lines::is_filler(line) || item.as_bytes().starts_with(&[b'#', byte]) =>
                {
                    self.parser.reset();
                    let cells = self.cells(byte).inspect_err(|_| {
                        self.at += self.rest_of_line().len();
                    });
                    return Some(cells.map(|cells| Row { at, cells }).map_err(|e| (at, e)));
                }
                Separator::Pair(marks) if !lines::is_filler(line) => {
                    self.at += line.len();
                    let cells = pair(self.markers.strip(item), marks);
                    return Some(Ok(Row { at, cells }));
                }
                _ => self.at += line.len(),
            }
        }
        None
    }
}

/// Whether `raw` is one cell in CSV's quotes, which `"Hi," she said` is not.
pub fn is_quoted(raw: &str) -> bool {
    let inner = raw.strip_prefix('"').and_then(|raw| raw.strip_suffix('"'));
    inner.is_some_and(|inner| inner.split("\"\"").all(|part| !part.contains('"')))
}

fn is_thousands(before: &Cell<'_>, after: &Cell<'_>) -> bool {
    before.text.ends_with(|c: char| c.is_ascii_digit())
        && after.text.bytes().take_while(u8::is_ascii_digit).count() == 3
}

fn pair<'a>(line: &'a str, marks: &[&str]) -> Vec<Cell<'a>> {
    let splits = marks.iter().filter_map(|mark| line.split_once(mark));
    let split = splits.min_by_key(|(left, _)| left.len());
    let is_digit = |c: char| c.is_ascii_digit();
    // Neither `12:30` nor `https://` is a pair.
    let split = split.filter(|(left, right)| {
        !(right.starts_with("//") || left.ends_with(is_digit) && right.starts_with(is_digit))
    });
    let cell = |text| Cell::from(Cow::from(list_item(text)));
    match split {
        Some((left, right)) => vec![cell(left), cell(right.trim_start_matches([':', '=']))],
        None => vec![cell(line)],
    }
}

/// `line` without the separators that a spreadsheet's empty columns leave around it.
pub fn list_item(line: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|');
    let line = line.trim_start_matches(is_padding);
    let item = line.trim_end_matches(is_padding);
    let with_next = line.get(..=item.len());
    with_next
        .filter(|text| lines::ends_in_entity(text))
        .unwrap_or(item)
}
