//! Cuts a text into rows of cells.
//!
//! CSV libraries take only one byte for a separator, and let an unclosed quote swallow the rows
//! below it, so the cells are found here.

use std::borrow::Cow;

use super::collector::Skip;
use super::{csv_writer, lines, markup, names};

/// As many as a spreadsheet has. A longer line goes on as another row.
const MAX_CELLS: usize = 16_384;
/// A quote that is still open after this many bytes was never meant to open a cell.
const MAX_QUOTED: usize = 1 << 16;
/// A dash stands for all of these, since people mix them.
const DASHES: [&str; 6] = [" - ", " – ", " — ", " -- ", "—", "   "];

/// How a text is cut.
#[derive(Clone, Copy, Default)]
pub struct Split<'a> {
    /// What separates the cells. If it is empty, each line is one cell.
    pub mark: &'a str,
    /// For a mark that is also punctuation, how many cells a line is cut into at most.
    pub limit: Option<usize>,
    /// The text is this program's own output, in which nothing is a comment or a decoration.
    pub is_verbatim: bool,
}

#[derive(Clone, Default)]
pub struct Cell<'a> {
    /// Trimmed and unquoted.
    pub text: Cow<'a, str>,
    /// If the separator before it may be punctuation (`Hello, World` or `1,000`), what followed it.
    pub prose: Option<&'static str>,
}

#[derive(Clone, Default)]
pub struct Row<'a> {
    pub at: usize,
    pub cells: Vec<Cell<'a>>,
    /// The line that it starts on, untrimmed.
    pub line: &'a str,
    /// Whether a blank line, a rule or a comment comes just before it.
    pub after_gap: bool,
    /// The last comment above it that looks like a Markdown heading, with its `#`s.
    pub heading: Option<&'a str>,
}

impl<'a> Row<'a> {
    pub fn of(at: usize, texts: impl IntoIterator<Item = impl Into<Cow<'a, str>>>) -> Self {
        let cell = |text| Cell { text, prose: None };
        let cells = texts.into_iter().map(Into::into).map(cell).collect();
        Self {
            at,
            cells,
            ..Self::default()
        }
    }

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
pub fn rows<'a>(
    text: &'a str,
    split: Split<'a>,
) -> impl Iterator<Item = Result<Row<'a>, (usize, Skip)>> {
    let (mut at, mut line_end, mut is_after_blank) = (0, 0, true);
    std::iter::from_fn(move || {
        let (mut after_gap, mut heading) = (false, None);
        while at < text.len() {
            if at >= line_end {
                line_end = end_of_line(text, at);
            }
            let (start, line) = (at, &text[at..line_end]);
            let item = lines::trim(line);
            // A header may call its first column `#`.
            let is_header = split.mark.len() == 1
                && split.mark != " "
                && item
                    .strip_prefix('#')
                    .is_some_and(|rest| rest.starts_with(split.mark));
            let is_data = is_header || split.is_verbatim && item.contains(char::is_alphabetic);
            let was_after_blank =
                std::mem::replace(&mut is_after_blank, lines::unpadded(item).is_empty());
            at = line_end;
            if lines::is_filler(item) && !is_data {
                let is_heading = item.starts_with("##")
                    || item.starts_with('#') && (was_after_blank || names::is_section(item));
                heading = is_heading.then(|| lines::unpadded(item)).or(heading);
                after_gap = true;
                continue;
            }
            let row = match split {
                Split {
                    mark: "\t",
                    is_verbatim: true,
                    ..
                } => Ok(Row::of(start, line.splitn(3, '\t').map(str::trim))),
                Split { mark: "", .. } => Ok(Row::of(start, [unquote(lines::unpadded(item))])),
                Split { mark: " ", .. } if item.len() < 12 && names::is_section(item) => {
                    Ok(Row::of(start, [item]))
                }
                Split {
                    mark,
                    limit: Some(limit),
                    ..
                } => Ok(Row::of(start, cut(item, mark, limit))),
                Split { mark, .. } => scan(text, start, line_end, mark).map(|(cells, end)| {
                    at = end;
                    Row {
                        cells,
                        at: start,
                        ..Row::default()
                    }
                }),
            };
            let row = row.map(|row| Row {
                line,
                after_gap,
                heading,
                ..row
            });
            return Some(row.map_err(|cause| (start, cause)));
        }
        None
    })
}

fn end_of_line(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |end| at + end + 1)
}

/// The cells of the row at `at`, which may be quoted as in CSV, and where the row ends.
fn scan<'a>(
    text: &'a str,
    mut at: usize,
    mut line_end: usize,
    mark: &str,
) -> Result<(Vec<Cell<'a>>, usize), Skip> {
    let mut cells: Vec<Cell> = Vec::new();
    while cells.len() < MAX_CELLS {
        let rest = text[at..line_end].trim_start_matches([' ', '\u{a0}', '\u{feff}']);
        let start = line_end - rest.len();
        let quoted = quoted_length(&text[start..], mark);
        let mut end = start + quoted.unwrap_or(0);
        if end >= line_end && quoted.is_some() {
            line_end = end_of_line(text, end);
        }
        let mut marks = text[end..line_end]
            .match_indices(mark)
            .map(|(found, _)| end + found);
        let next =
            marks.find(|&found| mark != ";" || !markup::ends_in_entity(&text[start..=found]));
        end = next.unwrap_or(line_end);
        let raw = lines::trim(&text[start..end]);
        if quoted.is_none()
            && raw.starts_with('"')
            && raw.matches('"').count() % 2 == 1
            && mark != " "
            && mark != "\t"
        {
            return Err(Skip::UnclosedQuote);
        }
        let is_thousands = mark == ","
            && cells
                .last()
                .is_some_and(|cell| cell.text.ends_with(|c: char| c.is_ascii_digit()))
            && raw.bytes().take_while(u8::is_ascii_digit).count() == 3;
        let prose = (start > at).then_some(" ").or(is_thousands.then_some(""));
        let prose = prose.filter(|_| quoted.is_none());
        cells.push(Cell {
            text: unquote(raw),
            prose,
        });
        match next {
            Some(found) => at = found + mark.len(),
            None => return Ok((cells, line_end)),
        }
    }
    Ok((cells, at))
}

/// The length of the quoted cell that `text` starts with. `"Hi," she said` is not one.
fn quoted_length(text: &str, mark: &str) -> Option<usize> {
    let near = text[..text.floor_char_boundary(MAX_QUOTED)].strip_prefix('"')?;
    let mut quotes = near.match_indices('"').map(|(at, _)| at + 1);
    let mut end = quotes.next()?;
    while near[end..].starts_with('"') {
        end = quotes.nth(1)?;
    }
    let after = near[end..].trim_start_matches([' ', '\u{a0}', '\r']);
    let is_closed = after.is_empty()
        || after.starts_with('\n')
        || after.starts_with(mark)
        || near[end..].starts_with(mark);
    is_closed.then_some(end + 1)
}

/// A cell without CSV's quotes, or the guard against formulas.
fn unquote(raw: &str) -> Cow<'_, str> {
    if quoted_length(raw, "\n") != Some(raw.len()) {
        return csv_writer::unguarded(raw).into();
    }
    csv_writer::unguarded(lines::trim(&raw[1..raw.len() - 1]))
        .replace("\"\"", "\"")
        .into()
}

/// Cuts `line` at its first marks, into at most `limit` cells.
pub fn cut<'a>(line: &'a str, mark: &str, limit: usize) -> Vec<Cow<'a, str>> {
    let marks = if mark == DASHES[0] {
        &DASHES[..]
    } else {
        &[mark]
    };
    let (mut cells, mut rest) = (Vec::new(), lines::unpadded(line));
    // A spreadsheet of one column puts quotes around a line that has a comma in it.
    if rest.matches('"').count() == 2 && quoted_length(rest, "\n") == Some(rest.len()) {
        rest = &rest[1..rest.len() - 1];
    }
    let is_digit = |c: char| c.is_ascii_digit();
    while cells.len() + 1 < limit {
        let splits = marks.iter().filter_map(|mark| rest.split_once(mark));
        // Neither `12:30` nor `https://` is a pair.
        let Some((left, right)) =
            splits
                .min_by_key(|(left, _)| left.len())
                .filter(|(left, right)| {
                    !(right.starts_with("//")
                        || left.ends_with(is_digit) && right.starts_with(is_digit))
                })
        else {
            break;
        };
        cells.push(left);
        rest = right.trim_start_matches([':', '=']).trim_start();
        rest = rest
            .strip_suffix(')')
            .filter(|_| mark == "(")
            .unwrap_or(rest);
    }
    cells.push(rest);
    cells
        .into_iter()
        .map(|cell| unquote(lines::unpadded(cell)))
        .collect()
}
