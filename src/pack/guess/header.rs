//! Finds the row that names a table's columns.

use super::decoration::unmarked;
use crate::pack::formats::rows::Row;
use crate::pack::formats::{Form, Sheet};
use crate::pack::names::{self, Name};
use crate::pack::scale::*;

/// How many rows of several cells, such as `Teacher,Ms Lee`, may stand above a header.
const MAX_ABOVE: usize = 5;
/// The points of a row that is clearly a header.
pub const SURE: f64 = STRONG + WEAK;
/// A header is compared with this many rows and columns.
const COMPARED: (usize, usize) = (50, 8);
const ABOUT_THE_LIST: &str = "teacher class name date school title author";

/// The likeliest header's place, and its points: above zero it is more likely a header than not.
pub fn find(rows: &[Row<'_>], sheet: &Sheet) -> Option<(usize, f64)> {
    if sheet.form == Form::Records {
        return is_named(rows.first()?, &rows[1..]).then_some((0, SURE));
    }
    let mut wide = (0..rows.len()).filter(|&index| rows[index].is_wide());
    let first = wide.next()?;
    let marked = SURE * when(sheet.marks_header && first == 0);
    let mut best = (first, marked + points(&rows[first], &rows[first + 1..]));
    for index in wide.take(MAX_ABOVE) {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        // Rows above that are shaped like the table are probably its first rows.
        let is_data =
            |above: &Row| above.extent() == row.extent() && !above.filled().any(is_about_the_list);
        let is_word = |above: &Row| is_data(above) && is_lower(above.get(0));
        let above = |test: &dyn Fn(&Row) -> bool| count(&rows[first..index], test) as f64;
        let points =
            || points(row, below) - (SURE + SLIGHT) * above(&is_data) - WEAK * above(&is_word);
        if is_named(row, below) && points() > best.1.max(0.0) {
            best = (index, points());
        }
    }
    Some(best)
}

fn points(row: &Row<'_>, below: &[Row<'_>]) -> f64 {
    let is_known = |cell| Name::of(cell).is_some() || names::is_language(cell);
    let is_entry = |cell| words(cell) > 2 || unmarked(cell).is_some();
    if is_named(row, below) {
        return SURE + WEAK * when(row.filled().all(is_known));
    } else if below.is_empty() || row.filled().any(is_entry) || recurs(row, below) {
        return -DECISIVE;
    } else if names_categories(row)
        || row.filled().all(is_known) && row.filled().any(names::is_language)
    {
        return SURE;
    }
    let for_name = |cell: &str| match Name::of(cell).filter(|_| !names::is_category(cell)) {
        Some(Name::Puzzle | Name::Category | Name::Clue) => STRONG,
        Some(Name::Answer | Name::Phrase | Name::Definition | Name::Sentence) => FAIR,
        _ if cell == "#" => STRONG,
        _ => (FAIR + WEAK) * when(cell.len() > 3 && names::is_language(cell)),
    };
    let oddness: f64 = (0..COMPARED.1).map(|c| oddness(row.get(c), c, below)).sum();
    row.filled().map(for_name).fold(0.0, f64::max) + oddness - FAIR - SLIGHT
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
    let is_number = |v: &str| v.contains(char::is_numeric) && !names::is_wording(v);
    let is_small = |v: &str| !v.starts_with(char::is_uppercase) && v.contains(char::is_lowercase);
    let is_no_code = |v: &str| v.chars().count() > 2 && !v.contains(['1', '2', '_']);
    let look = lacks(2, &is_small)
        + lacks(2, &|value| !value.contains(char::is_lowercase))
        + lacks(3, &is_no_code)
        + lacks(1, &|value| names::foreign_script(value).is_some());
    let repeats = lacks(1, &|value| count(&values, |other| *other == value) > 1);
    let points = SURE * lacks(1, &is_number) * when(!cell.contains(char::is_numeric))
        + (WEAK + SLIGHT) * look
        + WEAK * lacks(2, &|value| words(value) > 2) * when(words(cell) == 1)
        + (WEAK - SLIGHT) * repeats * when(!names::is_category(cell));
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
    let is_sure = |cell| matches!(Name::of(cell), Some(Name::Category | Name::Clue));
    // Joined files repeat their header.
    let below = Vec::from_iter(below.iter().filter(|r| !r.filled().eq(row.filled())));
    let is_value = |(column, cell): (usize, &str)| {
        let is_repeated = !cell.is_empty() && below.iter().any(|r| r.get(column) == cell);
        let categories = || count(&below, |other| names::is_category(other.get(column)));
        match names::is_category(cell) {
            true => is_repeated || most(categories(), below.len()),
            false => is_repeated && Name::of(cell).is_none() && !names::is_language(cell),
        }
    };
    !row.filled().any(is_sure) && row.texts().take(64).enumerate().any(is_value)
}

fn is_about_the_list(cell: &str) -> bool {
    cell.contains(':') || names::is_title(cell) || names::has(ABOUT_THE_LIST, &cell.to_lowercase())
}
