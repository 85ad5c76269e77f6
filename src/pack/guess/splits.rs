//! Lists the ways to cut a text into records and fields.

use std::collections::HashSet;

use super::decoration::Decoration;
use super::header;
use super::table::Table;
use crate::pack::formats::rows::{self, Row, SCRIPT, Split};
use crate::pack::formats::{Form, Sheet, lines, markup};
use crate::pack::scale::{commonest, nearly_all};
use crate::pack::{Columns, Options, Role, Separator};

/// Of two that score the same, the earlier is taken.
const MARKS: [&str; 13] = [
    "", "\t", "|", ";", ",", ":", " - ", "=", "(", SCRIPT, "-", "&", " ",
];
/// These are punctuation too, so a line is cut only at the first few.
const PUNCTUATION: [&str; 7] = [":", " - ", "=", "(", SCRIPT, "-", "&"];
/// These join words, or belong to markup.
const NO_MARKS: [&str; 7] = ["–", "—", "--", "&#", "", "<", "</"];

/// The top of `sheet`, cut in each way that gives something.
pub fn tables<'a>(sheet: &'a Sheet, options: &'a Options) -> Vec<Table<'a>> {
    let (text, top) = (sheet.text.as_str(), lines::top(&sheet.text));
    let named = options.columns.as_ref().filter(|columns| !columns.repeats);
    let named = named.map(|columns| columns.roles.len());
    let has_cells = matches!(sheet.form, Form::Cells | Form::Records);
    let excel = text.lines().next().and_then(lines::excel_separator);
    let is_used = |mark: &&str| top.iter().any(|line| line.contains(mark));
    let declared = match sheet.form {
        Form::Records => Some("\t"),
        _ if !sheet.titles.is_empty() => Some("\t"),
        Form::Cells => Some("\t").filter(is_used),
        Form::Lines | Form::Export => excel.filter(is_used),
    };
    let marks: Vec<_> = match (&options.separator, declared) {
        // The cells of a document's table stand, whatever separates its other lines.
        (_, Some(mark)) if has_cells && sheet.number == 0 => vec![mark],
        (Some(Separator::Newline), _) => Vec::new(),
        (Some(separator), _) => vec![separator.mark()],
        (None, Some(mark)) => vec![mark],
        (None, None) => MARKS.into_iter().chain(own_mark(&top)).collect(),
    };
    let at = |mark| Split {
        is_exact: has_cells && mark == "\t",
        has_comments: sheet.form == Form::Lines,
        ..Split::at(mark)
    };
    let (mut splits, pair) = (Vec::new(), Columns::of(&[Role::Puzzle, Role::Clue], false));
    for mark in marks {
        let mut split = at(mark);
        // Whoever names a hyphen means every one.
        let is_everywhere =
            matches!(mark, "-" | "&") && options.separator.is_some() && named != Some(2);
        if PUNCTUATION.contains(&mark) && !is_everywhere {
            split.limit = named.filter(|&n| n > 1).or(Some(shared_width(&top, mark)));
        }
        split.is_verbatim = sheet.form == Form::Export && mark == ",";
        if mark == " " && options.columns.as_ref().is_none_or(|given| *given == pair) {
            let limit = Some(2);
            splits.push(Split { limit, ..split });
        }
        splits.push(split);
        if mark == "\t" && !has_cells && options.header != Some(true) && is_listing(text) {
            (split.is_verbatim, split.is_exact, split.has_comments) = (true, true, false);
            splits.push(split);
        }
    }
    let is_open = options.separator.is_none() && declared.is_none();
    if splits.is_empty() || is_open && named != Some(1) && top.len() > 3 {
        let heights = named.map_or(2..=4, |lines| lines..=lines);
        splits.extend(heights.map(|height| Split { height, ..at("") }));
    }
    let cut = |split| Table::cut(sheet, split, options);
    let mut tables: Vec<_> = splits.into_iter().filter_map(cut).collect();
    if tables.is_empty() {
        tables.extend(cut(at("")));
    }
    tables
}

/// A run of symbols, such as `///` or `=>`, that most lines have between their words.
fn own_mark<'a>(top: &[&'a str]) -> Option<&'a str> {
    let decoration = Decoration::of(top, 0, 1, true);
    let is_own =
        |mark: &&str| mark.len() <= 12 && !MARKS.contains(mark) && !NO_MARKS.contains(mark);
    let is_text = |c: char| c.is_alphanumeric() || ('\u{300}'..'\u{370}').contains(&c);
    let marks = top.iter().filter_map(|line| {
        let inner = decoration.strip(line).trim_matches(|c| !is_text(c));
        let runs = inner.split(|c| is_text(c) || c == ' ' || c.is_control());
        let runs = runs.map(|run| run.trim_start_matches("**"));
        let mut marks = runs.map(|run| run.trim_matches(|c| "_.,!?'\"()[]{}‘’“”…".contains(c)));
        // Beside a usual separator, a slash is within a cell, as in `el/la dentista`.
        let has_usual = line.contains(": ") || line.contains(" - ");
        let is_within = |mark: &&str| *mark == "/" && has_usual;
        marks.find(|mark| is_own(mark) && !is_within(mark) && markup::plain(line).contains(mark))
    });
    let (mark, count) = commonest(marks);
    (count * 2 >= top.len() && count + mark.len() > 2).then_some(mark)
}

/// How many cells every line has when it is cut at each `mark`, or else 2.
fn shared_width(top: &[&str], mark: &str) -> usize {
    let (width, count) = commonest(top.iter().map(|line| rows::cut(line, mark, 8).len()));
    let is_shared = nearly_all(count, top.len()) && count > 1 && !matches!(mark, "(" | "-" | "&");
    if is_shared { width.max(2) } else { 2 }
}

/// Whether `text` has exactly the form that `hangwheel puzzles` prints.
fn is_listing(text: &str) -> bool {
    let rows = || text.split_terminator('\n').map(|l| l.splitn(4, '\t'));
    let is_csv = |cell: &str| cell.starts_with('"') && cell.ends_with('"') && cell.contains("\"\"");
    let is_row = |cells: Vec<&str>| {
        let is_clean = cells.iter().all(|c| c.trim() == *c && !is_csv(c));
        is_clean && cells.len() == 3 && cells[1].contains(char::is_alphabetic)
    };
    if text.is_empty() || !rows().map(Vec::from_iter).all(is_row) {
        return false;
    }
    // A header, quotes on everything, or markup in a full table come from some other program.
    let top = Vec::from_iter(rows().take(lines::SAMPLE_ROWS).map(|row| Row::of(0, row)));
    let is_quoted = top[0].is_wide() && top[0].filled().all(|cell| cell.starts_with('"'));
    let is_full = !rows().flatten().any(str::is_empty);
    let has_markup = top.iter().flat_map(Row::texts).any(markup::is_in);
    // Words and meanings with a tab to spare have no categories that repeat.
    let firsts = HashSet::<_>::from_iter(top.iter().map(|row| row.get(0)));
    let is_pairs =
        top.len() > 2 && firsts.len() == top.len() && top.iter().all(|row| row.extent() == 2);
    !(is_quoted || is_pairs || header::is_named(&top[0], &top[1..]) || is_full && has_markup)
}
