//! Repairs the rows of a table that was typed by hand.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::columns::Role;
use super::dialect::Dialect;
use super::layout::Layout;
use super::most;
use super::rows::{Cell, MAX_CELL_BYTES, Row, Separator};

/// The commonest value; the smaller of two that tie.
pub fn usual(values: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0_usize) += 1);
    let commonest = counts.into_iter().rev().max_by_key(|(_, count)| *count);
    commonest.map_or(0, |(value, _)| value)
}

/// The form that most rows have, which rows typed by hand are brought back to.
pub struct Form {
    dialect: Dialect,
    /// How many cells a row has, empty ones included.
    width: usize,
    /// Separators are repeated to line the cells up, and a row has this many filled.
    aligned: Option<usize>,
    /// The lines are written `category: one, two, three`.
    pub has_lists: bool,
}

impl Form {
    pub fn of(rows: &[Row<'_>], dialect: Dialect, has_header: bool) -> Self {
        let firm_cells = |row: &Row| {
            let is_firm = |cell: &&Cell| !dialect.tight || cell.prose.is_none();
            1 + row.cells.iter().skip(1).filter(is_firm).count()
        };
        let width = match rows.first() {
            Some(header) if has_header => header.cells.len(),
            _ => usual(rows.iter().map(firm_cells)),
        };
        let filled = match rows.first() {
            Some(header) if has_header => header.filled().count(),
            _ => usual(rows.iter().map(|row| row.filled().count())),
        };
        let full = || rows.iter().filter(|row| row.filled().count() == filled);
        let varies =
            |measure: fn(&Row) -> usize| full().map(measure).min() < full().map(measure).max();
        let is_aligned = most(full().count(), rows.len())
            && rows
                .iter()
                .all(|row| row.filled().count() <= filled.max(1) || has_prose(row))
            && varies(|row| row.cells.len())
            && varies(|row| row.extent());
        Self {
            dialect,
            width,
            aligned: is_aligned.then_some(filled),
            has_lists: dialect.separator == Separator::COLON
                && rows.len() > 1
                && rows.iter().all(|row| is_word_list(row.get(1))),
        }
    }

    pub fn mend(&self, row: &mut Row<'_>) {
        if self.has_lists
            && let Some(list) = row.cells.pop_if(|cell| cell.text.len() < MAX_CELL_BYTES)
        {
            let items = list
                .text
                .split(',')
                .map(|item| Cow::from(item.trim().to_owned()));
            row.cells.extend(items.map(Cell::from));
        }
        let Separator::Byte(byte) = self.dialect.separator else {
            return;
        };
        if self.dialect.tight && matches!(byte, b',' | b';') && row.cells.len() > self.width {
            row.cells.dedup_by(|cell, before| {
                let is_prose = cell.prose.is_some() && !cell.text.is_empty();
                is_prose && !before.text.is_empty() && join(before, byte, cell)
            });
        }
        if self
            .aligned
            .is_some_and(|full| row.filled().count() == full)
        {
            row.cells.retain(|cell| !cell.text.is_empty());
        }
        // A numbered sheet may go on in further columns.
        let markers = self.dialect.markers;
        for cell in row
            .cells
            .iter_mut()
            .take_while(|cell| markers.marks(&cell.text))
        {
            cell.text = markers.strip(&cell.text).to_owned().into();
        }
    }

    /// Takes the cells past `width` for the rest of a clue that had commas and no quotes.
    pub fn fold_into_clue(&self, row: &mut Row<'_>, layout: &Layout, width: usize) -> bool {
        let Separator::Byte(byte) = self.dialect.separator else {
            return false;
        };
        row.cells.truncate(row.extent());
        let Some(last) = width.checked_sub(1) else {
            return false;
        };
        let (cells, extra) = row.cells.split_at_mut(width);
        layout.roles.get(last) == Some(&Role::Clue)
            && extra.iter().all(|cell| join(&mut cells[last], byte, cell))
    }
}

fn is_word_list(text: &str) -> bool {
    let is_item =
        |item: &str| item.split_whitespace().nth(2).is_none() && !item.ends_with(['.', '!', '?']);
    text.split(',').nth(2).is_some() && text.split(',').all(is_item)
}

fn has_prose(row: &Row<'_>) -> bool {
    row.cells.iter().any(|cell| cell.prose.is_some())
}

/// Puts `cell` back on the end of `before`, if the separator between them may be punctuation.
fn join(before: &mut Cell<'_>, separator: u8, cell: &Cell<'_>) -> bool {
    let Some(gap) = cell.prose else {
        return false;
    };
    let text = before.text.to_mut();
    text.push(separator.into());
    text.extend([gap, &cell.text]);
    true
}
