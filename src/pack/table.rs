//! Reads a text whose lines have columns.

use super::collector::{Collector, Skip};
use super::columns::{Columns, Role};
use super::dialect::Dialect;
use super::form::{Form, usual};
use super::header::{self, Header, Kind};
use super::layout::{Given, Layout};
use super::rows::{Row, Rows, Separator};
use super::{PackError, markers, names, nearly_all};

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

    let is_doubtful = |row: &Row| dialect.markers.is_doubtful(row.get(0));
    let has_doubtful_markers = sample.iter().any(is_doubtful);
    let mut form = Form::of(&sample, dialect, found.is_some());
    form.has_lists &= columns.is_none();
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
        Layout::grid(&[])
    } else if form.has_lists {
        collector.doubt(
            "each line was read as a category and a list of its puzzles; \
             if it has one puzzle, use --columns category,puzzle",
        );
        Layout::grid(&[Role::Category])
    } else {
        let given = Given {
            columns,
            header: header.as_ref(),
            labelled: dialect.separator == Separator::COLON,
        };
        Layout::choose(&sample, given, collector)?
    };
    if has_doubtful_markers && layout.roles.first() == Some(&Role::Puzzle) {
        collector.doubt(markers::DOUBT);
    }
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
    let names: Vec<_> = header.iter().flat_map(Row::filled).collect();
    for row in rows() {
        let mut row = match row {
            Ok(row) => row,
            Err((at, cause)) => {
                collector.skip(at, cause);
                continue;
            }
        };
        form.mend(&mut row);
        let is_header = header.is_some() && row.filled().eq(names.iter().copied());
        if is_header && (kind == Some(Kind::Likely) || sample.is_empty()) {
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
