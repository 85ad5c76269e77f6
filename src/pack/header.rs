//! Finds the row that names a table's columns.

use super::names::{self, Name};
use super::profile::{count, most, nearly_all, words};
use super::rows::Row;

/// How many rows of several cells, such as `Teacher,Ms Lee`, may stand above a header.
const MAX_ABOVE: usize = 5;
const ABOUT_THE_LIST: &str = "teacher class name date school title author";

/// The likeliest header's place, and its points: above zero it is more likely a header than not.
pub fn find(rows: &[Row<'_>]) -> Option<(usize, f64)> {
    let mut wide = (0..rows.len()).filter(|&index| rows[index].is_wide());
    let first = wide.next()?;
    let mut best = (first, points(&rows[first], &rows[first + 1..]));
    for index in wide.take(MAX_ABOVE) {
        let (row, below) = (&rows[index], &rows[index + 1..]);
        // Rows above that are shaped like the table are probably its first rows.
        let is_data =
            |above: &Row| above.extent() == row.extent() && !above.filled().any(is_about_the_list);
        let is_lower = |above: &Row| is_data(above) && above.get(0).starts_with(char::is_lowercase);
        let above = |test: &dyn Fn(&Row) -> bool| count(&rows[first..index], test) as f64;
        let points = || points(row, below) - 1.6 * above(&is_data) - 0.5 * above(&is_lower);
        if is_named(row, below) && points() > best.1.max(0.0) {
            best = (index, points());
        }
    }
    Some(best)
}

fn points(row: &Row<'_>, below: &[Row<'_>]) -> f64 {
    let is_known = |cell| Name::of(cell).is_some() || names::is_language(cell);
    if is_named(row, below) {
        return if row.filled().all(is_known) { 2.0 } else { 1.5 };
    } else if below.is_empty() || row.filled().any(|cell| words(cell) > 2) || recurs(row, below) {
        return -2.0;
    } else if names_categories(row)
        || row.filled().all(is_known) && row.filled().any(names::is_language)
    {
        return 1.5;
    }
    let for_name = |cell: &str| match Name::of(cell).filter(|_| !names::is_category(cell)) {
        Some(Name::Puzzle | Name::Category | Name::Clue) => 1.1,
        Some(Name::Answer | Name::Phrase | Name::Definition | Name::Sentence) => 0.7,
        _ if cell == "#" => 1.1,
        _ => 0.7 * f64::from(cell.len() > 3 && names::is_language(cell)),
    };
    let oddness: f64 = (0..8).map(|c| oddness(row.get(c), c, below)).sum();
    row.filled().map(for_name).fold(0.0, f64::max) + oddness - 0.8
}

/// How much `cell` stands out from the cells below it.
fn oddness(cell: &str, column: usize, below: &[Row<'_>]) -> f64 {
    let values = below.iter().take(50).map(|row| row.get(column));
    let values: Vec<_> = values.filter(|value| !value.is_empty()).collect();
    // The cell lacks something that nearly all of at least `least` values have.
    let lacks = |least: usize, test: &dyn Fn(&str) -> bool| {
        let is_usual = || nearly_all(count(&values, |value| test(value)), values.len());
        f64::from(
            cell.contains(char::is_alphabetic)
                && values.len() >= least
                && !test(cell)
                && is_usual(),
        )
    };
    let is_name = f64::from(!cell.contains(char::is_numeric));
    let number = is_name
        * lacks(1, &|v| {
            v.contains(char::is_numeric) && !names::is_wording(v)
        });
    let mut look = lacks(2, &|value| {
        !value.starts_with(char::is_uppercase) && value.contains(char::is_lowercase)
    });
    look += lacks(2, &|value| !value.contains(char::is_lowercase));
    look += lacks(3, &|v| {
        v.chars().count() > 2 && !v.contains(['1', '2', '_'])
    });
    look += lacks(1, &|value| names::foreign_script(value).is_some());
    let length = f64::from(words(cell) == 1) * lacks(2, &|value| words(value) > 2);
    let repeats = lacks(1, &|value| count(&values, |other| *other == value) > 1);
    1.5 * number
        + 0.55 * look
        + 0.35 * length
        + 0.25 * repeats * f64::from(!names::is_category(cell))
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
    row.filled().all(names::is_familiar)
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
