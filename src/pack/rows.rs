//! Cuts a text into rows of cells.
//!
//! CSV libraries take only one byte for a separator, and let an unclosed quote swallow the rows
//! below it, so the cells are found here.

use std::borrow::Cow;

use super::collector::Skip;
use super::options::Separator;
use super::{csv_writer, lines, markup, names};

/// As many as a spreadsheet has. A longer line goes on as another row.
const MAX_CELLS: usize = 16_384;
/// A quote that is still open after this many bytes was never meant to open a cell.
const MAX_QUOTED: usize = 1 << 16;
/// A dash stands for all of these, since people mix them.
const DASHES: [&str; 6] = [" - ", " – ", " — ", "--", "—", "   "];

/// How a text is cut.
#[derive(Clone, Copy, Default)]
pub struct Split<'a> {
    /// What separates the cells. If it is empty, each line is one cell.
    pub mark: &'a str,
    /// For a mark that is also punctuation, how many cells a line is cut into at most.
    pub limit: Option<usize>,
    /// How many lines make a record.
    pub height: usize,
    /// The text is this program's own output, in which nothing is a comment or a decoration.
    pub is_verbatim: bool,
    /// The text is a Hunspell dictionary, in which only the start of a line is the word.
    pub is_dictionary: bool,
}

impl<'a> Split<'a> {
    pub fn at(mark: &'a str) -> Self {
        let mut split = Self::default();
        (split.mark, split.height) = (mark, 1);
        split
    }

    pub fn separator(self) -> Separator {
        match self.mark {
            _ if self.height > 1 => Separator::Newline,
            "" => Separator::None,
            mark => Separator::Text(mark.into()),
        }
    }

    /// Whether the mark is a comma or a semicolon, which a cell may have as punctuation.
    pub fn is_comma(self) -> bool {
        matches!(self.mark, "," | ";")
    }

    /// Whether `--columns` alone would not be taken to mean this split.
    pub fn is_unusual(self) -> bool {
        self.height > 1 || matches!(self.mark, " " | "(" | "/")
    }

    /// Whether the text is what `hangwheel puzzles` prints.
    pub fn is_listing(self) -> bool {
        self.is_verbatim && self.mark == "\t"
    }
}

#[derive(Clone, Default)]
pub struct Cell<'a> {
    /// Trimmed and unquoted.
    pub text: Cow<'a, str>,
    /// If the separator before it may be punctuation (`Hello, World` or `1,000`), what followed it.
    pub prose: Option<&'static str>,
}

impl Cell<'_> {
    /// Puts `next` back on the end, if the separator between them may be punctuation.
    pub fn join(&mut self, split: Split<'_>, next: &Cell<'_>) -> bool {
        let join = |gap| self.text.to_mut().extend([split.mark, gap, &next.text]);
        next.prose.map(join).is_some()
    }
}

#[derive(Clone, Default)]
pub struct Row<'a> {
    pub at: usize,
    pub cells: Vec<Cell<'a>>,
    /// The line that it starts on, untrimmed.
    pub line: &'a str,
    /// Whether a blank line, a rule or a comment comes just before it.
    pub after_gap: bool,
    /// The last comment above it that may be a Markdown heading, with its `#`s.
    pub comment: Option<&'a str>,
    /// The heading that it is under.
    pub category: &'a str,
}

impl<'a> Row<'a> {
    pub fn of(at: usize, texts: impl IntoIterator<Item = impl Into<Cow<'a, str>>>) -> Self {
        let cell = |text| Cell { text, prose: None };
        let mut row = Self::default();
        (row.at, row.cells) = (at, texts.into_iter().map(Into::into).map(cell).collect());
        row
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

    /// Whether two filled cells are separated in a way that prose would not separate them.
    pub fn is_tight(&self) -> bool {
        let filled = self.cells.iter().filter(|cell| !cell.text.is_empty());
        filled.skip(1).any(|cell| cell.prose.is_none())
    }

    /// How many cells there are up to the last filled one.
    pub fn extent(&self) -> usize {
        let last = self.cells.iter().rposition(|cell| !cell.text.is_empty());
        last.map_or(0, |last| last + 1)
    }
}

/// A row, or the place of one that is skipped and the cause.
pub type Found<T> = Result<T, (usize, Skip)>;

/// The rows of a text, less the filler.
pub fn rows<'a>(text: &'a str, split: Split<'a>) -> impl Iterator<Item = Found<Row<'a>>> {
    let (mut at, mut line_end, mut is_blank, mark) = (0, 0, true, split.mark);
    std::iter::from_fn(move || {
        let (mut after_gap, mut comment) = (false, None);
        while at < text.len() {
            if at >= line_end {
                line_end = end_of_line(text, at);
            }
            let (start, line) = (at, &text[at..line_end]);
            let item = lines::unpadded(line);
            let is_after_blank = std::mem::replace(&mut is_blank, item.is_empty());
            at = line_end;
            // A header may call its first column `#`.
            let is_header = mark.len() == 1 && mark != " " && item.get(1..2) == Some(mark);
            let is_data = is_header && item.starts_with('#') || split.is_verbatim && !is_blank;
            let is_preamble = split.is_dictionary && (start == 0 || line.starts_with(['\t', ' ']));
            if lines::is_filler(line) && !is_data || is_preamble {
                let may_head = is_after_blank || item.starts_with("##") || names::is_section(item);
                after_gap = true;
                if may_head && item.starts_with('#') && !split.is_dictionary {
                    comment = Some(item);
                }
                continue;
            }
            let is_heading = mark == " " && item.len() < 12 && names::is_section(item);
            let mut row = match split.limit {
                _ if split.is_listing() => Row::of(start, line.splitn(3, '\t').map(str::trim)),
                _ if split.is_dictionary => Row::of(start, [headword(item)]),
                _ if mark.is_empty() || is_heading => Row::of(start, [unquote(item)]),
                Some(limit) => Row::of(start, cut(item, mark, limit)),
                None => match scan(text, start, &mut at, mark) {
                    Some(row) => row,
                    None => return Some(Err((start, Skip::UnclosedQuote))),
                },
            };
            (row.line, row.after_gap, row.comment) = (line, after_gap, comment);
            return Some(Ok(row));
        }
        None
    })
}

/// A dictionary's entry without its flags and fields, as in `acid/SM po:noun`.
fn headword(entry: &str) -> &str {
    let word = entry.split(['/', '\t']).next().unwrap_or(entry);
    let before_field = word
        .split_once(':')
        .and_then(|(text, _)| text.rsplit_once(' '));
    before_field.map_or(word, |(word, _)| word)
}

fn end_of_line(text: &str, at: usize) -> usize {
    memchr::memchr(b'\n', &text.as_bytes()[at..]).map_or(text.len(), |end| at + end + 1)
}

/// The row at `at`, whose cells may be quoted as in CSV, unless a quote is not closed. Moves
/// `row_end` from the end of the line to the end of the row.
fn scan<'a>(text: &'a str, mut at: usize, row_end: &mut usize, mark: &str) -> Option<Row<'a>> {
    let mut row = Row::of(at, [""; 0]);
    while row.cells.len() < MAX_CELLS {
        let start = *row_end
            - text[at..*row_end]
                .trim_start_matches([' ', '\u{feff}'])
                .len();
        let quoted = quoted_length(&text[start..], mark);
        let from = start + quoted.unwrap_or(0);
        if from > *row_end {
            *row_end = end_of_line(text, from);
        }
        let is_entity = |end: usize| mark == ";" && markup::ends_in_entity(&text[start..=end]);
        let marks = text[from..*row_end].match_indices(mark);
        let next = marks.map(|m| from + m.0).find(|&end| !is_entity(end));
        let raw = lines::trim(&text[start..next.unwrap_or(*row_end)]);
        let is_open = quoted.is_none() && raw.starts_with('"') && raw.matches('"').count() % 2 == 1;
        if is_open && !matches!(mark, " " | "\t") {
            return None;
        }
        let before = row.get(row.cells.len().saturating_sub(1));
        let digits = raw.bytes().take_while(u8::is_ascii_digit).count();
        let is_thousands = mark == "," && digits == 3 && before.ends_with(is_digit);
        let prose = (start > at).then_some(" ").or(is_thousands.then_some(""));
        let (text, prose) = (unquote(raw), prose.filter(|_| quoted.is_none()));
        row.cells.push(Cell { text, prose });
        let Some(end) = next else { return Some(row) };
        at = end + mark.len();
    }
    *row_end = at;
    Some(row)
}

/// The length of the quoted cell that `text` starts with. `"Hi," she said` is not one.
fn quoted_length(text: &str, mark: &str) -> Option<usize> {
    let near = text[..text.floor_char_boundary(MAX_QUOTED)].strip_prefix('"')?;
    let mut quotes = near.match_indices('"').map(|(at, _)| at + 1);
    let mut end = quotes.next()?;
    while near[end..].starts_with('"') {
        end = quotes.nth(1)?;
    }
    let after = near[end..].trim_start_matches([' ', '\r']);
    let is_last = after.is_empty() || after.starts_with('\n');
    (is_last || after.starts_with(mark) || near[end..].starts_with(mark)).then_some(end + 1)
}

/// A cell without CSV's quotes, or the guard against formulas.
fn unquote(raw: &str) -> Cow<'_, str> {
    if quoted_length(raw, "\n") != Some(raw.len()) {
        return csv_writer::unguarded(raw).into();
    }
    let inner = csv_writer::unguarded(lines::trim(&raw[1..raw.len() - 1]));
    inner.replace("\"\"", "\"").into()
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// Cuts `line` at its first marks, into at most `limit` cells.
pub fn cut<'a>(line: &'a str, mark: &str, limit: usize) -> Vec<Cow<'a, str>> {
    let own = [mark];
    let marks = if mark == " - " { &DASHES[..] } else { &own };
    let (mut cells, mut rest) = (Vec::new(), lines::unpadded(line));
    // A spreadsheet of one column puts quotes around a line that has a comma in it.
    if rest.matches('"').count() == 2 && quoted_length(rest, "\n") == Some(rest.len()) {
        rest = &rest[1..rest.len() - 1];
    }
    while cells.len() + 1 < limit
        && let splits = marks.iter().filter_map(|mark| rest.split_once(mark))
        && let Some((left, right)) = splits.min_by_key(|(left, _)| left.len())
        // Neither `https://` nor `12:30` is a pair.
        && !(right.starts_with("//") || left.ends_with(is_digit) && right.starts_with(is_digit))
    {
        cells.push(unquote(lines::unpadded(left)));
        rest = right.trim_start_matches([':', '=']).trim_start();
        rest = (rest.strip_suffix(')').filter(|_| mark == "(")).unwrap_or(rest);
    }
    cells.push(unquote(lines::unpadded(rest)));
    cells
}
