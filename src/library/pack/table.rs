//! Reads a text whose lines have columns.

use std::collections::BTreeMap;

use super::collector::{Collector, Skip};
use super::columns::{Columns, Role};
use super::dialect::Dialect;
use super::header::{self, Header, Kind};
use super::layout::{Given, Layout};
use super::rows::{Cell, Row, Rows, Separator};
use super::{PackError, most, names, nearly_all};

pub fn read(
    text: &str,
    dialect: Dialect,
    columns: Option<&Columns>,
    collector: &mut Collector<'_>,
) -> Result<(), PackError> {
    let rows = || Rows::new(text, dialect.separator, dialect.markers);
    let mut sample = rows().sample();
    let found = Header::find(&sample);
    // Who names the columns has looked at them, and needs no guess at a header.
    let found = found.filter(|found| columns.is_none() || found.kind != Kind::Categories);
    let top = found.map_or_else(|| count_titles(&sample), |found| found.index);
    let start = sample.get(top).map_or(0, |row| row.at);
    sample.drain(..top);

    let form = Form::of(&sample, dialect, found.is_some());
    sample.iter_mut().for_each(|row| form.mend(row));
    let header = found.map(|_| sample.remove(0));
    sample.retain(|row| !is_comment(row));
    let kind = found.map(|found| found.kind);
    let layout = if kind == Some(Kind::Categories) {
        collector.doubt(format!(
            "line {} was read as the categories of the columns below it; if that is wrong, \
             name the columns, as in --columns category,puzzle",
            collector.line(start)
        ));
        Layout::grid()
    } else {
        let given = Given {
            columns,
            header: header.as_ref(),
            labelled: dialect.separator == Separator::COLON,
        };
        Layout::choose(&sample, given, collector)?
    };
    if header.is_none() && header::stands_out(&sample, &layout.roles) {
        collector.doubt_row(start, "header");
    }

    let categories = header.as_ref().filter(|_| kind == Some(Kind::Categories));
    let category = |column| categories.map_or("", |row| row.get(column));
    let width = match &header {
        _ if columns.is_some() || layout.is_grid() => usize::MAX,
        Some(header) => header
            .cells
            .len()
            .max(usual(sample.iter().map(Row::extent))),
        None => layout.roles.len(),
    };
    for row in rows() {
        let mut row = match row {
            Ok(row) => row,
            Err((at, cause)) => {
                collector.skip(at, cause);
                continue;
            }
        };
        form.mend(&mut row);
        let is_header = (header.as_ref()).is_some_and(|header| header.filled().eq(row.filled()));
        if is_header && kind == Some(Kind::Likely) {
            collector.skip(row.at, Skip::Header);
        } else if is_header || is_comment(&row) {
            continue;
        } else if row.at < start || is_heading(&row) && !layout.is_grid() {
            collector.skip(row.at, Skip::Title);
        } else if row.extent() > width && !form.fold_into_clue(&mut row, &layout, width) {
            collector.skip(row.at, Skip::ExtraCells);
        } else {
            layout.add(&row, category, collector)?;
        }
    }
    Ok(())
}

/// How many rows of one cell stand above a table whose rows have more.
fn count_titles(rows: &[Row<'_>]) -> usize {
    let narrow = rows.iter().take_while(|row| !row.is_wide()).count();
    let wide = rows.iter().filter(|row| row.is_wide()).count();
    if nearly_all(wide, rows.len() - narrow) && narrow <= 3 && wide > 1 {
        return narrow;
    }
    let is_title = |row: &&Row| row.filled().all(names::is_title);
    rows[..narrow].iter().take_while(is_title).count()
}

fn is_comment(row: &Row<'_>) -> bool {
    row.get(0) == "#"
}

fn is_heading(row: &Row<'_>) -> bool {
    !row.is_wide() && row.filled().all(names::is_section)
}

/// The commonest value; the smaller of two that tie.
fn usual(values: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0_usize) += 1);
    let commonest = counts.into_iter().rev().max_by_key(|(_, count)| *count);
    commonest.map_or(0, |(value, _)| value)
}

/// The form that most rows have, which rows typed by hand are brought back to.
struct Form {
    dialect: Dialect,
    /// How many cells a row has, empty ones included.
    width: usize,
    /// Separators are repeated to line the cells up, and a row has this many filled.
    aligned: Option<usize>,
}

impl Form {
    fn of(rows: &[Row<'_>], dialect: Dialect, has_header: bool) -> Self {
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
        }
    }

    fn mend(&self, row: &mut Row<'_>) {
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
        // In a table that has its own column of numbers, the marker was cut off already.
        if let Some(first) = row.cells.first_mut() {
            let item = self.dialect.markers.strip(&first.text);
            if item.len() < first.text.len() {
                first.text = item.to_owned().into();
            }
        }
    }

    /// Takes the cells past `width` for the rest of a clue that had commas and no quotes.
    fn fold_into_clue(&self, row: &mut Row<'_>, layout: &Layout, width: usize) -> bool {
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
