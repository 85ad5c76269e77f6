//! Separates tables that stand side by side.

use super::table::Table;
use crate::pack::formats::rows::{self, Row};
use crate::pack::formats::{Form, Sheet, lines};
use crate::pack::scale::{MOST, count};
use crate::pack::{Options, PackError, names};

/// A sheet for each of the tables in `table`, or none if it is only one.
pub fn side_by_side(table: &Table<'_>, options: &Options) -> Result<Vec<Sheet>, PackError> {
    let is_used = |&c: &usize| table.profile(c).filled > 0 || !table.title(c).is_empty();
    let used = Vec::from_iter((0..table.profiles.len()).filter(is_used));
    let named = options
        .columns
        .as_ref()
        .map_or(0, |given| given.roles.len());
    let fits = |&width: &usize| repeats(table, &used, width) && named <= used[width - 1] + 1;
    // What is separated must be the whole of the sheet, so that nothing goes missing.
    let all = || rows::rows(&table.sheet.text, table.split);
    let is_within =
        |row: Row| (0..row.extent()).all(|c| row.get(c).is_empty() || used.contains(&c));
    let may_have_several = |_: &usize| {
        let is_laid_out = table.sheet.titles.is_empty() && table.sheet.form != Form::Records;
        is_laid_out && table.split.height == 1 && all().all(|row| row.is_ok_and(is_within))
    };
    let Some(width) = (2..=used.len() / 2).find(fits).filter(may_have_several) else {
        return Ok(Vec::new());
    };
    let mut sheets = Vec::new();
    for columns in used.chunks(width) {
        let (whole, mut sheet) = (table.sheet, Sheet::new(Form::Cells));
        (sheet.number, sheet.name) = (whole.number, whole.name.clone());
        let mut counter = lines::Counter::new(&whole.text);
        for row in all().flatten() {
            let number = whole.source_line(counter.number(row.at));
            if let Some(heading) = row.heading {
                sheet.set_heading(number, heading)?;
            }
            sheet.push_row(number, &Vec::from_iter(columns.iter().map(|&c| row.get(c))))?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// Whether the `used` columns repeat after every `width`, and something shows where each set ends.
fn repeats(table: &Table<'_>, used: &[usize], width: usize) -> bool {
    let kind = |column: usize| {
        let language = Some(table.title(column)).filter(|title| names::is_language(title));
        (
            table.name(column),
            language,
            table.profile(column).foreign > MOST,
        )
    };
    let is_alike = |pair: &[usize]| {
        let [left, right] = [pair[0], pair[width]].map(|column| table.profile(column));
        let is_as_long = !left.explains(right) && !right.explains(left);
        kind(pair[0]) == kind(pair[width]) && is_as_long
    };
    let has_pattern =
        table.header.is_some() && used[..width].iter().any(|&c| kind(c) != kind(used[0]));
    let has_gaps = (width..used.len())
        .step_by(width)
        .all(|at| used[at] > used[at - 1] + 1);
    used.len().is_multiple_of(width)
        && count(&used[..width], |&column| {
            table.profile(column).wording >= MOST
        }) > 1
        && used.windows(width + 1).all(is_alike)
        && (has_pattern || has_gaps)
}
