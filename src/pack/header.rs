//! Finds the row that names a table's columns.

use super::names::{self, Name};
use super::profile::{most, share};
use super::rows::Row;

/// How many rows of several cells, such as `Teacher,Ms Lee`, may stand above a header.
const MAX_ABOVE: usize = 5;

/// The likeliest header's place, and its points: above zero it is more likely a header than not.
pub fn find(rows: &[Row<'_>]) -> Option<(usize, f64)> {
    let mut wide = (0..rows.len()).filter(|&index| rows[index].is_wide());
    let first = wide.next()?;
    let points = |index: usize| points(&rows[index], &rows[index + 1..]);
    let later = wide
        .take(MAX_ABOVE)
        .filter(|&index| is_named(&rows[index], &rows[index + 1..]));
    let later = later.map(|index| {
        // Rows above that are shaped like the table are probably its first rows.
        let is_data = |row: &&Row| {
            row.extent() == rows[index].extent() && !row.filled().any(is_about_the_list)
        };
        let cost = |row: &Row| {
            if row.get(0).starts_with(char::is_lowercase) {
                2.1
            } else {
                1.6
            }
        };
        (
            index,
            points(index)
                - rows[first..index]
                    .iter()
                    .filter(is_data)
                    .map(cost)
                    .sum::<f64>(),
        )
    });
    let best = later
        .filter(|(_, points)| *points > 0.0)
        .reduce(|a, b| if b.1 > a.1 { b } else { a });
    best.filter(|best| best.1 > points(first))
        .or(Some((first, points(first))))
}

fn points(row: &Row<'_>, below: &[Row<'_>]) -> f64 {
    let is_known = |cell| Name::of(cell).is_some() || names::is_language(cell);
    let has = |wanted: &[Name]| {
        row.filled().any(|cell| {
            Name::of(cell).is_some_and(|name| wanted.contains(&name)) && !names::is_category(cell)
        })
    };
    if is_named(row, below) {
        return if row.filled().all(is_known) { 2.0 } else { 1.5 };
    } else if below.is_empty() || recurs(row, below) || !row.filled().all(is_short) {
        return -2.0;
    } else if names_categories(row)
        || row.filled().all(is_known) && row.filled().any(names::is_language)
    {
        return 1.5;
    }
    let for_names = if row.get(0) == "#" || has(&[Name::Puzzle, Name::Category, Name::Clue]) {
        1.1
    } else if has(&[Name::Answer, Name::Phrase, Name::Definition, Name::Sentence])
        || row
            .filled()
            .any(|cell| cell.len() > 3 && names::is_language(cell))
    {
        0.7
    } else {
        0.0
    };
    let columns = row
        .texts()
        .enumerate()
        .take(8)
        .filter(|(_, cell)| !cell.is_empty());
    for_names
        + columns
            .map(|(column, cell)| oddness(cell, column, below))
            .sum::<f64>()
        - 0.8
}

/// How much `cell` stands out from the cells below it.
fn oddness(cell: &str, column: usize, below: &[Row<'_>]) -> f64 {
    let values: Vec<_> = below
        .iter()
        .take(50)
        .map(|row| row.get(column))
        .filter(|value| !value.is_empty())
        .collect();
    let differs = |test: &dyn Fn(&str) -> bool| {
        !test(cell)
            && share(
                values.iter().filter(|value| test(value)).count(),
                values.len(),
            ) >= 0.9
    };
    let repeats = |value: &str| values.iter().filter(|other| **other == value).count() > 1;
    let signs = [
        (
            1.5,
            cell.contains(char::is_alphabetic)
                && differs(&|value| value.contains(char::is_numeric) && !names::is_wording(value))
                && !cell.contains(char::is_numeric),
        ),
        (
            0.55,
            values.len() > 1
                && differs(&|value| value.starts_with(char::is_lowercase))
                && cell.starts_with(char::is_uppercase),
        ),
        (
            0.55,
            values.len() > 1
                && differs(&|value| !value.contains(char::is_lowercase))
                && names::is_wording(cell),
        ),
        (
            0.55,
            values.len() > 2
                && differs(&|value| value.chars().count() > 2 && !value.contains(['1', '2', '_']))
                && cell.contains(char::is_alphabetic),
        ),
        (
            0.55,
            differs(&|value| names::foreign_script(value).is_some()),
        ),
        (
            0.35,
            values.len() > 1 && differs(&|value| !is_short(value)) && !cell.contains(' '),
        ),
        (0.25, differs(&repeats) && !names::is_category(cell)),
    ];
    signs.iter().filter(|sign| sign.1).map(|sign| sign.0).sum()
}

/// Whether the row has two different names for columns. `answer,Antwort` is a word and its
/// translation.
pub fn is_named(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    // `Week 1` and `Level 2` are values, not names.
    let cells = row
        .filled()
        .take(64)
        .filter(|cell| !names::is_section(cell));
    let names: Vec<_> = cells.filter_map(Name::of).collect();
    let is_wanted = |name: &Name| !matches!(name, Name::Detail | Name::Label);
    names.iter().any(|name| *name != names[0]) && names.iter().any(is_wanted) && !recurs(row, below)
}

/// Whether each cell is the category of the puzzles below it.
pub fn names_categories(row: &Row<'_>) -> bool {
    row.filled()
        .all(|cell| names::is_category(cell) || names::is_section(cell))
}

/// Whether a cell is like those below it, as `Phrase` is in a column of categories.
fn recurs(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    let is_sure = |cell| matches!(Name::of(cell), Some(Name::Category | Name::Clue));
    // Joined files repeat their header.
    let below: Vec<_> = below
        .iter()
        .filter(|other| !other.filled().eq(row.filled()))
        .collect();
    let is_value = |(column, cell): (usize, &str)| {
        let values = || below.iter().map(|other| other.get(column));
        let is_repeated = !cell.is_empty() && values().any(|value| value == cell);
        match names::is_category(cell) {
            true => {
                is_repeated
                    || most(
                        values().filter(|v| names::is_category(v)).count(),
                        below.len(),
                    )
            }
            false => is_repeated && Name::of(cell).is_none() && !names::is_language(cell),
        }
    };
    !row.filled().take(64).any(is_sure) && row.texts().take(64).enumerate().any(is_value)
}

fn is_about_the_list(cell: &str) -> bool {
    let labels = [
        "teacher", "class", "name", "date", "school", "title", "author",
    ];
    cell.contains(':') || names::is_title(cell) || labels.contains(&&*cell.to_lowercase())
}

fn is_short(cell: &str) -> bool {
    cell.split_whitespace().nth(2).is_none()
}
