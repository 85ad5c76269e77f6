//! Finds the row that names a table's columns.

use super::columns::Role;
use super::names::{self, Name};
use super::profile::Profile;
use super::rows::Row;
use super::{most, nearly_all};

/// How many rows of several cells, such as `Teacher,Ms Lee`, may stand above a header.
const MAX_ABOVE: usize = 5;

/// A header's place among a table's first rows.
#[derive(Clone, Copy)]
pub struct Header {
    pub index: usize,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Two or more of its cells are known names.
    Named,
    /// Only one is, or it names languages, or it has words above numbers and dates.
    Likely,
    /// Each cell is the category of the puzzles below it.
    Categories,
}

impl Header {
    pub fn find(rows: &[Row<'_>]) -> Option<Self> {
        let mut wide = (0..rows.len()).filter(|&index| rows[index].is_wide());
        let named = (wide.clone().take(MAX_ABOVE + 1)).find(|&index| is_named(&rows[index..]));
        let index = named.or_else(|| wide.next())?;
        let (row, below) = (&rows[index], &rows[index + 1..]);
        let kind = if named.is_some() {
            Kind::Named
        } else if below.is_empty() || recurs(row, below) {
            return None;
        } else if (row.filled()).all(|cell| names::is_category(cell) || names::is_section(cell)) {
            Kind::Categories
        } else if has_one_name(row)
            || row.filled().all(names::is_language)
            || tops_details(row, below)
        {
            Kind::Likely
        } else {
            return None;
        };
        Some(Self { index, kind })
    }
}

fn is_named(rows: &[Row<'_>]) -> bool {
    let row = &rows[0];
    // `Week 1` and `Level 2` are values, not names.
    let cells = row.filled().filter(|cell| !names::is_section(cell));
    let names: Vec<_> = cells.filter_map(Name::of).collect();
    let is_wanted = |name: &Name| !matches!(name, Name::Detail | Name::Label);
    names.len() >= 2 && names.iter().any(is_wanted) && !recurs(row, &rows[1..])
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
        if names::is_category(cell) {
            let familiar = values().filter(|value| names::is_category(value));
            values().any(|value| value == cell) || most(familiar.count(), below.len())
        } else {
            !cell.is_empty() && Name::of(cell).is_none() && values().any(|value| value == cell)
        }
    };
    !row.filled().any(is_sure) && row.texts().enumerate().any(is_value)
}

fn has_one_name(row: &Row<'_>) -> bool {
    let is_name = |cell: &str| {
        let is_wanted = |name| !matches!(name, Name::Detail | Name::Kind | Name::Label);
        cell == "#" || Name::of(cell).is_some_and(is_wanted) && !names::is_category(cell)
    };
    row.filled().any(is_name) && row.filled().all(is_short)
}

fn tops_details(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    let is_name = |cell: &str| is_short(cell) && cell.starts_with(char::is_alphabetic);
    row.filled().all(is_name)
        && Profile::all(below).iter().any(|profile| {
            let column = profile.column;
            let numeric = |row: &&Row| row.get(column).contains(char::is_numeric);
            !profile.is_wording()
                && nearly_all(below.iter().filter(numeric).count(), below.len())
                && row.get(column).contains(char::is_alphabetic)
                && !numeric(&row)
        })
}

fn is_short(cell: &str) -> bool {
    cell.split_whitespace().nth(2).is_none()
}

/// Whether the first row stands out as a header in unknown words would: its category is the only
/// one of its kind, or its clue is one word among sentences.
pub fn stands_out(rows: &[Row<'_>], roles: &[Role]) -> bool {
    let [first, below @ ..] = rows else {
        return false;
    };
    let differs = |(column, role): (usize, &Role)| {
        let values = || below.iter().map(move |row| row.get(column));
        let count = |value| values().filter(|other| *other == value).count();
        match role {
            Role::Category => {
                let value = first.get(column);
                count(value) == 0
                    && !value.is_empty()
                    && !names::is_category(value)
                    && nearly_all(values().filter(|v| count(v) > 1).count(), below.len())
            }
            Role::Clue => most(values().filter(|v| !is_short(v)).count(), below.len()),
            Role::Puzzle | Role::Skip => false,
        }
    };
    first.is_wide() && first.filled().all(is_short) && roles.iter().enumerate().any(differs)
}
