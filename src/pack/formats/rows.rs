//! Cuts a text into rows of cells.
//!
//! CSV libraries take only one byte for a separator, and let an unclosed quote swallow the rows
//! below it, so the cells are found here.

use std::borrow::Cow;

use super::sheet::HEADING;
use super::{lines, markup};
use crate::engine::Letter;
use crate::pack::notes::Cause;
use crate::pack::scale::words;
use crate::pack::{Separator, csv_writer, names};

/// As many as a spreadsheet has. A longer line goes on as another row.
const MAX_CELLS: usize = 16_384;
/// A quote that is still open after this many bytes was never meant to open a cell.
const MAX_QUOTED: usize = 1 << 16;
/// A row with this many cells is a whole list, which one stray quote must not cost.
const LONG_ROW: usize = 64;
/// A dash stands for all of these, since people mix them.
const DASHES: [&str; 11] = [
    " --> ", " -> ", " - ", " – ", " — ", "- ", " -", "– ", "--", "—", "   ",
];
/// Stands for the place where a line changes to another script, as in `cat 猫` or `cat кошка`.
pub const SCRIPT: &str = "script";
const GAPS: [char; 12] = [
    ' ', '\t', '\u{3000}', '-', '–', '—', ':', '：', '=', ',', '(', '（',
];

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
    /// The format has said where the cells are, so a quote is only a quote.
    pub is_exact: bool,
    pub has_comments: bool,
}

impl<'a> Split<'a> {
    pub fn at(mark: &'a str) -> Self {
        let mut split = Self::default();
        (split.mark, split.height, split.has_comments) = (mark, 1, true);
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

    /// Whether each line is cut only after its first word.
    pub fn is_first_space(self) -> bool {
        self.mark == " " && self.limit.is_some()
    }

    /// Whether `--columns` alone would not be taken to mean this split.
    pub fn is_unusual(self) -> bool {
        self.height > 1 || matches!(self.mark, " " | "(" | "/" | "-" | "&" | SCRIPT)
    }

    /// Whether the text is a table, rather than a plain list with one or two things on a line.
    pub fn is_table(self) -> bool {
        self.limit.is_none() && !matches!(self.mark, "" | " ")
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
    /// A heading just above it, which the format vouches for.
    pub heading: Option<&'a str>,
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
pub type Found<T> = Result<T, (usize, Cause)>;

/// The rows of a text, less the filler.
pub fn rows<'a>(text: &'a str, split: Split<'a>) -> impl Iterator<Item = Found<Row<'a>>> {
    let (mut at, mut line_end, mut is_blank, mark) = (0, 0, true, split.mark);
    let (mut after_gap, mut comment, mut heading) = (false, None, None);
    std::iter::from_fn(move || {
        while at < text.len() {
            if at >= line_end {
                line_end = end_of_line(text, at);
            }
            let (start, line) = (at, &text[at..line_end]);
            let item = lines::unpadded(line);
            let is_after_blank = std::mem::replace(&mut is_blank, item.is_empty());
            at = line_end;
            if let Some(name) = line.strip_prefix(HEADING) {
                (after_gap, heading) = (true, Some(name.trim()));
                continue;
            } else if is_blank || lines::is_blank(line) && !split.is_verbatim {
                after_gap = true;
                continue;
            } else if split.has_comments
                && lines::is_comment(lines::trim(line))
                && !(split.is_table() && (item.contains(mark) || item.starts_with('"')))
            {
                after_gap = true;
                if item.starts_with("##") || is_after_blank || names::is_section(item) {
                    comment = Some(item).filter(|item| comment_heading(item).is_some());
                }
                match split.is_table() && comment != Some(item) {
                    true => return Some(Err((start, Cause::Comment))),
                    false => continue,
                }
            }
            let is_heading = mark == " " && item.len() < 12 && names::is_section(item);
            let mut row = match split.limit {
                _ if split.is_exact => {
                    Row::of(start, line.split('\t').take(MAX_CELLS + 1).map(lines::trim))
                }
                _ if mark.is_empty() || is_heading => Row::of(start, [unquote(item)]),
                Some(limit) => Row::of(start, cut(item, mark, limit)),
                None => match scan(text, start, &mut at, mark) {
                    Some(row) => row,
                    None => return Some(Err((start, Cause::UnclosedQuote))),
                },
            };
            (row.line, row.after_gap) = (line, std::mem::take(&mut after_gap));
            (row.comment, row.heading) = (comment.take(), heading.take());
            return Some(Ok(row));
        }
        None
    })
}

/// The name in a comment that may be a heading, such as `# Animals`.
pub fn comment_heading(comment: &str) -> Option<&str> {
    let name = comment
        .strip_prefix('#')?
        .trim_matches(['#', '=', '-', ':', ' ']);
    let is_name = name.starts_with(char::is_uppercase) && words(name) < 4 && !name.contains(':');
    let is_deep = comment.starts_with("##") && (1..8).contains(&words(name));
    (is_deep || is_name || names::is_section(name)).then_some(name)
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
        if is_open && !matches!(mark, " " | "\t") && row.cells.len() < LONG_ROW {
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

/// Where a line changes to a script that cannot be played, or from word to word to another alphabet.
fn change_of_script(line: &str) -> Option<usize> {
    let alphabet = |text: &str| text.chars().find_map(Letter::new).map(Letter::alphabet);
    let first = alphabet(line);
    let is_change = |&at: &usize| {
        let next = line[at..].chars().next().and_then(Letter::new);
        line[..at]
            .trim_end()
            .ends_with(|c: char| c.is_alphabetic() || ".)]".contains(c))
            && next.is_some_and(|letter| Some(letter.alphabet()) != first)
    };
    let mut starts = line.match_indices(' ').map(|(at, _)| at + 1);
    line.find(names::is_foreign)
        .or_else(|| starts.find(is_change))
}

/// The space after a line's first word, unless punctuation there shows some other separator. A
/// bullet or a number may stand before the word.
fn end_of_word(line: &str) -> Option<usize> {
    let start = line.find(char::is_alphabetic)?;
    let end = start + line[start..].find(|c: char| !c.is_alphabetic() && !"-'’".contains(c))?;
    let rest = line[end..].strip_prefix(' ')?.trim_start();
    let is_bare =
        !line[..end].ends_with('-') && rest.starts_with(|c: char| c.is_alphabetic() || c == '(');
    is_bare.then_some(end)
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
    if mark == SCRIPT {
        return match change_of_script(rest).map(|at| rest.split_at(at)) {
            // `Tシャツ` is one word.
            Some((word, meaning)) if word.len() > 1 => {
                vec![word.trim_end_matches(GAPS).into(), meaning.into()]
            }
            _ => vec![rest.into()],
        };
    }
    if mark == " " {
        return match end_of_word(rest).map(|at| rest.split_at(at)) {
            Some((word, meaning)) => vec![word.into(), meaning.trim().into()],
            None => vec![rest.into()],
        };
    }
    // The meaning may be left for later, as in `otter -`.
    rest = rest
        .strip_suffix(" -")
        .filter(|_| mark == " - ")
        .unwrap_or(rest);
    while cells.len() + 1 < limit
        && let splits = marks.iter().filter_map(|mark| rest.split_once(mark))
        && let splits = splits.filter(|(left, _)| !left.is_empty() || mark != " - ")
        && let Some((left, right)) = splits.min_by_key(|(left, _)| left.len())
        // Neither `https://` nor `12:30` is a pair.
        && !right.starts_with("//")
        && !(limit == 2 && left.ends_with(is_digit) && right.starts_with(is_digit))
    {
        cells.push(unquote(lines::unpadded(left)));
        rest = right.trim_start_matches([':', '=']).trim_start();
        rest = (rest.strip_suffix(')').filter(|_| mark == "(")).unwrap_or(rest);
    }
    cells.push(unquote(lines::unpadded(rest)));
    cells
}
