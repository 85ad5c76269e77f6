//! Finds the row that names a table's columns.

use super::decoration::unmarked;
use crate::pack::formats::rows::Row;
use crate::pack::formats::{Form, Sheet};
use crate::pack::names::{self, Name};
use crate::pack::scale::*;

/// How many rows of several cells, such as `Teacher,Ms Lee`, may stand above a header.
const MAX_ABOVE: usize = 5;
const MAX_COLUMNS: usize = 200;
/// The points of a row that is clearly a header.
pub const SURE: f64 = STRONG + WEAK;
/// A header is compared with this many rows and columns.
const COMPARED: (usize, usize) = (50, 8);
const ABOUT_THE_LIST: &str = "teacher class name date school title author version";

/// The likeliest header's place, and its points: above zero it is more likely a header than not.
pub fn find(rows: &[Row<'_>], sheet: &Sheet) -> Option<(usize, f64)> {
    if sheet.form == Form::Records {
        return is_named(rows.first()?, &rows[1..]).then_some((0, SURE));
    }
    let mut wide = (0..rows.len()).filter(|&index| rows[index].is_wide());
    let first = wide.next()?;
    let marked = SURE * when(sheet.marks_header && first == 0);
    // Rows above that are shaped like the table are its first rows.
    let is_header = |&index: &usize| {
        let is_data = |above: &Row| {
            above.extent() == rows[index].extent() && !above.filled().any(is_about_the_list)
        };
        !rows[first..index].iter().any(is_data) && is_named(&rows[index], &rows[index + 1..])
    };
    let own = marked + points(&rows[first], &rows[first + 1..]);
    let lower = wide.take(MAX_ABOVE).filter(|_| own < SURE).find(is_header);
    Some(lower.map_or((first, own), |index| (index, SURE)))
}

fn points(row: &Row<'_>, below: &[Row<'_>]) -> f64 {
    let languages = row.filled().filter(|cell| names::is_language(cell)).count();
    let is_entry = |cell| unmarked(cell).is_some();
    // A line of words may have `answer` and `question` among them.
    let are_names = most(
        count(&row.cells, |cell| is_known(&cell.text)),
        row.cells.len(),
    );
    let is_list = !are_names && (below.is_empty() || row.cells.len() > MAX_COLUMNS);
    if is_named(row, below) && !is_list {
        return SURE;
    } else if is_list || below.is_empty() || row.filled().any(is_entry) || recurs(row, below) {
        return -DECISIVE;
    } else if names_categories(row) || languages > usize::from(!row.filled().all(is_known)) {
        return SURE;
    }
    let for_name = |cell: &str| match Name::of(cell).filter(|_| !names::is_category(cell)) {
        Some(Name::Puzzle | Name::Category | Name::Clue) => STRONG,
        Some(Name::Answer | Name::Phrase | Name::Definition | Name::Sentence) => FAIR,
        _ => (FAIR + WEAK) * when(cell.len() > 3 && names::is_language(cell)),
    };
    let long = STRONG * when(row.filled().any(|cell| words(cell) > 2));
    let oddness: f64 = (0..COMPARED.1).map(|c| oddness(row.get(c), c, below)).sum();
    row.filled().map(for_name).fold(0.0, f64::max) + oddness - long - FAIR - SLIGHT
}

/// How much `cell` stands out from the cells below it.
fn oddness(cell: &str, column: usize, below: &[Row<'_>]) -> f64 {
    let values = below.iter().take(COMPARED.0).map(|row| row.get(column));
    let values: Vec<_> = values.filter(|value| !value.is_empty()).collect();
    // The cell lacks something that nearly all of at least `least` values have.
    let lacks = |least: usize, test: &dyn Fn(&str) -> bool| {
        let is_usual = || nearly_all(count(&values, |value| test(value)), values.len());
        when(values.len() >= least && !test(cell) && is_usual())
    };
    let is_no_code = |v: &str| v.chars().count() > 2 && !v.contains(['1', '2', '_']);
    let look = lacks(2, &is_lower)
        + lacks(2, &is_capitals)
        + lacks(3, &is_no_code)
        + lacks(1, &|v| v.contains(names::is_foreign));
    let points =
        SURE * lacks(1, &|v| {
            v.contains(char::is_numeric) && !names::is_wording(v)
        }) + (WEAK + SLIGHT) * look
            + WEAK * lacks(2, &|value| words(value) > 2) * when(words(cell) == 1);
    points * when(cell.contains(char::is_alphabetic))
}

/// Whether the row has two different names for columns. `answer,Antwort` is a word and its
/// translation, and `Week 1` is a value.
pub fn is_named(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    let cells = row.filled().filter(|cell| !names::is_section(cell));
    let names: Vec<_> = cells.filter_map(Name::of).collect();
    let is_wanted = |name: &Name| !matches!(name, Name::Detail | Name::Label);
    names.iter().any(|name| *name != names[0]) && names.iter().any(is_wanted) && !recurs(row, below)
}

/// Whether each cell is the category of the puzzles below it.
pub fn names_categories(row: &Row<'_>) -> bool {
    row.extent() > 0 && row.filled().all(names::is_familiar)
}

/// Whether a cell is like those below it, as `Phrase` is in a column of categories.
fn recurs(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    // Joined files repeat their header.
    let below = Vec::from_iter(below.iter().filter(|r| !r.filled().eq(row.filled())));
    let is_value = |(column, cell): (usize, &str)| {
        let categories = || count(&below, |other| names::is_category(other.get(column)));
        let is_repeated = below.iter().any(|r| r.get(column) == cell);
        names::is_category(cell) && most(categories(), below.len())
            || is_repeated && cell.contains(char::is_alphabetic) && !is_known(cell)
    };
    row.texts().take(COMPARED.1).enumerate().any(is_value)
}

fn is_about_the_list(cell: &str) -> bool {
    cell.contains(':') || names::is_title(cell) || names::has(ABOUT_THE_LIST, &cell.to_lowercase())
}

fn is_known(cell: &str) -> bool {
    Name::of(cell).is_some() || names::is_language(cell)
}
