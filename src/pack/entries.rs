//! Turns a table's records into puzzles, once its columns have roles.

use std::borrow::Cow;

use super::collector::{Collector, Sample};
use super::formats::rows::{Cell, Row};
use super::formats::{Form, MAX_FIELD, markup, shorten};
use super::guess::{Reading, unmarked, unwrapped};
use super::notes::Cause;
use super::options::{Options, Role};
use super::scale::{SOME, USUAL, count, share};
use super::{PackError, clue, names};

/// How many rows a [`Sample`] has.
const SAMPLED: usize = 4;

/// Adds the puzzles of the whole sheet.
pub fn add_all(reading: &Reading, options: &Options, out: &mut Collector) -> Result<(), PackError> {
    let Reading { table, columns, .. } = reading;
    let sheet = table.sheet;
    let width = match &table.header {
        _ if options.columns.is_some() || columns.repeats || table.split.is_exact => usize::MAX,
        Some(header) => header.cells.len().max(table.usual_extent()),
        None => table.width,
    };
    let is_once = table.profile(0).distinct == table.profile(0).filled && table.is_grouped();
    let fills_down = is_once && columns.role(0) == Role::Category && !table.split.is_verbatim;
    let may_have_title =
        options.header != Some(false) && sheet.name.starts_with(char::is_uppercase);
    // Whoever tells a column to be skipped needs no note about it.
    let named = options
        .columns
        .as_ref()
        .map_or(0, |given| given.roles.len());
    let has_clues = columns.role(0) == Role::Puzzle && columns.place(Role::Clue).is_some();
    let are_paired = share(count(&table.rows, Row::is_wide), table.rows.len()) > USUAL
        && sheet.form != Form::Records;
    let (mut above, mut is_first) = (Cell::default(), true);
    for record in table.records() {
        let mut note = |at, cause| out.tally.add(cause, || sheet.place(at));
        let Ok(mut row) = record.map_err(|(at, cause)| note(at, cause)) else {
            continue;
        };
        // A sheet may have its own name for a title.
        if std::mem::take(&mut is_first) && may_have_title && row.filled().eq([&sheet.name]) {
            note(row.at, Cause::Title);
            continue;
        }
        match row.cells.first_mut().filter(|_| fills_down) {
            Some(cell) if cell.text.is_empty() => cell.clone_from(&above),
            Some(cell) => above.clone_from(cell),
            None => {}
        }
        if row.extent() > width && !fold(reading, &mut row, width) {
            note(row.at, Cause::ExtraCells);
            continue;
        }
        // A pair whose separator was mistyped has a mark in it, and a heading stands out.
        let is_mistyped =
            || table.split.limit.is_some() && table.cell(&row, 0).contains(['-', ':', '=']);
        let lacks_clue = has_clues && (are_paired || is_mistyped());
        let lacks_marker = table.profile(0).marked > USUAL && unmarked(row.get(0)).is_none();
        if !row.is_wide() && (lacks_clue || lacks_marker) {
            note(row.at, Cause::Alone);
        }
        let is_unused = |&(column, text): &(usize, &str)| {
            columns.role(column) == Role::Skip && text.contains(char::is_alphabetic)
        };
        out.unused += row
            .texts()
            .enumerate()
            .skip(named)
            .filter(is_unused)
            .count();
        add(reading, &row, out)?;
    }
    Ok(())
}

/// Takes the cells past `width` for the rest of a text that had commas and no quotes, if they can be.
fn fold(reading: &Reading, row: &mut Row<'_>, width: usize) -> bool {
    row.cells.truncate(row.extent());
    let ([.., last], extra) = row.cells.split_at_mut(width) else {
        return false;
    };
    let is_text = matches!(reading.columns.role(width - 1), Role::Clue | Role::Puzzle);
    let is_joined = is_text
        && extra
            .iter()
            .all(|cell| last.join(reading.table.split, cell));
    row.cells.truncate(width);
    is_joined
}

/// Adds the puzzles in one row.
fn add(reading: &Reading, row: &Row<'_>, out: &mut Collector) -> Result<(), PackError> {
    let Reading { table, columns, .. } = reading;
    let filled = || (0..row.cells.len()).filter(|&column| !row.get(column).is_empty());
    let places = |role| filled().filter(move |&column| columns.role(column) == role);
    let own = places(Role::Category)
        .next()
        .map(|c| category(reading, row, c));
    let heading = Some(row.category).filter(|heading| !heading.is_empty());
    let clue = places(Role::Clue).next().map_or("", |c| row.get(c));
    let clue = plain(reading, shorten(clue));
    let more = String::from_iter(places(Role::More).flat_map(|c| [" ", row.get(c)]));
    let mut add = |text: &str, column: usize| {
        let title = Some(table.title(column)).filter(|title| {
            let is_unnamed = table.name(column).is_none() && !title.is_empty();
            columns.is_grid() && is_unnamed && !names::is_language(title)
        });
        let above = plain(
            reading,
            shorten(title.or(heading).unwrap_or(&table.sheet.name)),
        );
        let mut joined = [text, &more].concat();
        // Within a column that no header vouches for, bars mark the line breaks on a board.
        let is_guess = table.header.is_none() && !table.split.is_verbatim;
        if is_guess && table.width > 1 && table.profile(column).glued > SOME {
            joined = joined.replace('|', " ");
        }
        let text = plain(reading, &joined);
        let clue = match table.split.is_verbatim && !reading.has_examples {
            true => Cow::from(&*clue),
            false => clue::blank_out(shorten(&text), &clue, reading.has_examples),
        };
        let fields = [&text, own.as_ref().unwrap_or(&above), &clue];
        out.add(fields.map(|field| &**field), || table.sheet.place(row.at))
    };
    if places(Role::Puzzle).next().is_none() {
        return add("", 0);
    } else if !columns.splits_lists(table.width) {
        return places(Role::Puzzle).try_for_each(|c| add(table.cell(row, c), c));
    }
    let has_commas = table.profile(1).commas > 0.0;
    let marks: &[char] = if has_commas { &[',', ';'] } else { &[' '] };
    let items = table.cell(row, 1).trim_matches(['[', ']']).split(marks);
    let mut items = items.map(str::trim).filter(|item| !item.is_empty());
    items.try_for_each(|item| add(unwrapped(item).unwrap_or(item), 1))?;
    places(Role::Puzzle).try_for_each(|c| if c > 1 { add(row.get(c), c) } else { Ok(()) })
}

/// Under the title `Week`, a bare number or date means `Week 1`.
fn category<'r>(reading: &Reading, row: &'r Row<'_>, column: usize) -> Cow<'r, str> {
    let (name, title) = (reading.table.cell(row, column), reading.table.title(column));
    let numbered = || format!("{} {name}", title.split([' ', '_']).next().unwrap_or(""));
    let is_number = name.starts_with(char::is_numeric) && !name.contains(char::is_alphabetic);
    let section = is_number.then(numbered);
    let section = section.filter(|section| names::is_section(section));
    section.map_or_else(|| plain(reading, name), Cow::from)
}

fn plain<'t>(reading: &Reading, text: &'t str) -> Cow<'t, str> {
    match reading.table.split.is_verbatim || text.len() > MAX_FIELD {
        true => text.into(),
        false => markup::plain(text),
    }
}

pub fn sample(reading: &Reading) -> Sample {
    let table = &reading.table;
    let rows = table.header.iter().chain(&table.rows).take(SAMPLED);
    let cells = |row: &Row| row.texts().map(|text| shorten(text).into()).collect();
    let is_fixed = table.split.is_exact && table.sheet.form != Form::Lines;
    Sample {
        rows: rows.map(cells).collect(),
        has_header: (table.sheet.titles.is_empty()).then_some(table.header.is_some()),
        has_titles: table.outline.titles > 0 || table.outline.groups,
        separator: (!is_fixed).then(|| table.split.separator()),
        columns: reading.columns.clone(),
    }
}
