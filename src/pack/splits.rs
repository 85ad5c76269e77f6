//! Lists the ways to cut a text into records and fields.

use super::decoration::Decoration;
use super::names::Name;
use super::options::{Options, Separator};
use super::rows::{self, Row, Split};
use super::scale::{commonest, nearly_all};
use super::table::Table;
use super::workbook::Sheet;
use super::{header, lines, markup};

/// Of two that score the same, the earlier is taken.
const MARKS: [&str; 10] = ["", "\t", "|", ";", ",", ":", " - ", "=", "(", " "];
/// These are punctuation too, so a line is cut only at the first few.
const PUNCTUATION: [&str; 4] = [":", " - ", "=", "("];
/// These join words, or belong to markup.
const NO_MARKS: [&str; 9] = ["-", "–", "—", "--", "&", "&#", "_", "<", "</"];

/// The separator that a workbook or a dictionary implies, or that Excel's `sep=` or Anki's `#separator:` names.
pub fn declared(sheet: &Sheet) -> Option<Separator> {
    if lines::is_dictionary(&sheet.text) {
        return Some(Separator::None);
    }
    let excel = sheet.text.lines().next().and_then(lines::excel_separator);
    let anki = directives(&sheet.text).find(|(key, _)| *key == "separator");
    let implied = (sheet.number > 0).then_some("tab");
    let separator: Separator = excel
        .or(anki.map(|found| found.1))
        .or(implied)?
        .parse()
        .ok()?;
    let is_used = |line: &str| line.contains(separator.mark());
    let mut data = sheet.text.lines().filter(|line| !lines::is_filler(line));
    data.any(is_used).then_some(separator)
}

/// The top of `sheet`, cut in each way that gives something. `given` rules out the others.
pub fn tables<'a>(
    sheet: &'a Sheet,
    given: Option<&'a Separator>,
    options: &Options,
) -> Vec<Table<'a>> {
    let (text, top) = (sheet.text.as_str(), lines::top(&sheet.text));
    let named = options.columns.as_ref().filter(|columns| !columns.repeats);
    let named = named.map(|columns| columns.roles.len());
    let marks: Vec<_> = match given {
        Some(Separator::Newline) => Vec::new(),
        Some(separator) => vec![separator.mark()],
        None => MARKS.into_iter().chain(own_mark(&top)).collect(),
    };
    let mut splits = Vec::new();
    for mark in marks {
        let mut split = Split::at(mark);
        if PUNCTUATION.contains(&mark) && !(mark == ":" && is_colon_table(&top)) {
            split.limit = named.filter(|&n| n > 1).or(Some(shared_width(&top, mark)));
        }
        split.is_dictionary = options.separator.is_none() && lines::is_dictionary(text);
        split.is_verbatim = sheet.is_export && mark == ",";
        splits.push(split);
        if mark == "\t" && sheet.number == 0 && options.header != Some(true) && is_listing(text) {
            split.is_verbatim = true;
            splits.push(split);
        }
    }
    if splits.is_empty() || given.is_none() && named != Some(1) && top.len() > 3 {
        let mut split = Split::at("");
        for height in named.map_or(2..=4, |lines| lines..=lines) {
            split.height = height;
            splits.push(split);
        }
    }
    let cut = |split| Table::cut(text, split, options);
    let mut tables: Vec<_> = splits.into_iter().filter_map(cut).collect();
    if tables.is_empty() {
        tables.extend(cut(Split::at("")));
    }
    for table in &mut tables {
        name_anki_columns(text, &mut table.names);
    }
    tables
}

/// The keys and values of lines such as Anki's `#guid column:1`.
fn directives(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let top = text.lines().take(20).map(lines::unpadded);
    top.filter_map(|line| line.strip_prefix('#')?.split_once(':'))
}

fn name_anki_columns(text: &str, names: &mut [Option<Name>]) {
    for (key, value) in directives(text) {
        let place = value.parse::<usize>().ok().and_then(|n| n.checked_sub(1));
        match (key, place.and_then(|place| names.get_mut(place))) {
            ("deck column", Some(name)) => *name = Some(Name::Kind),
            (_, Some(name)) if key.ends_with(" column") => *name = Some(Name::Detail),
            ("columns", _) => {
                let listed = value.split(['\t', ',', ';', '|']).map(Name::of);
                names.iter_mut().zip(listed).for_each(|(n, new)| *n = new);
            }
            _ => {}
        }
    }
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
        let mut marks = runs.map(|run| run.trim_matches(|c| ".,!?'\"()[]{}‘’“”…".contains(c)));
        marks.find(|mark| is_own(mark) && markup::plain(line).contains(mark))
    });
    let (mark, count) = commonest(marks);
    (count * 2 >= top.len() && count + mark.len() > 2).then_some(mark)
}

/// Whether nearly all lines have the same number of colons, three or more, with no space after any.
fn is_colon_table(top: &[&str]) -> bool {
    let colons = |line: &&str| line.matches(':').count() * usize::from(!line.contains(": "));
    let (colons, count) = commonest(top.iter().map(colons));
    colons > 2 && nearly_all(count, top.len())
}

/// How many cells every line has when it is cut at each `mark`, or else 2.
fn shared_width(top: &[&str], mark: &str) -> usize {
    let (width, count) = commonest(top.iter().map(|line| rows::cut(line, mark, 8).len()));
    let is_shared = nearly_all(count, top.len()) && count > 1 && mark != "(";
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
    !(is_quoted || header::is_named(&top[0], &top[1..]) || is_full && has_markup)
}
