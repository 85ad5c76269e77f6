//! Writes CSV for spreadsheets.

use std::borrow::Cow;

/// A spreadsheet runs a cell that starts with one of these as a formula.
const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

/// Starts a CSV file in `out`. The byte-order mark tells Excel that it is UTF-8.
pub fn write_csv_header(out: &mut String, names: &[&str]) {
    out.push('\u{feff}');
    write_csv_row(out, names);
}

/// Adds a row to `out`. A cell that could run as a formula gets an apostrophe in front.
pub fn write_csv_row(out: &mut String, cells: &[&str]) {
    for (column, cell) in cells.iter().enumerate() {
        let separator = if column == 0 { "" } else { "," };
        out.extend([separator, &csv_quoted(&csv_guarded(cell))]);
    }
    out.push_str("\r\n");
}

/// `cell` with an apostrophe in front, if it could run as a formula.
pub fn csv_guarded(cell: &str) -> Cow<'_, str> {
    match needs_guard(cell) {
        true => format!("'{cell}").into(),
        false => cell.into(),
    }
}

/// `cell` in quotes, if it has anything that a spreadsheet of any country takes for a separator.
pub fn csv_quoted(cell: &str) -> Cow<'_, str> {
    match cell.contains([',', ';', '"', '\t', '\r', '\n']) {
        true => format!("\"{}\"", cell.replace('"', "\"\"")).into(),
        false => cell.into(),
    }
}

/// A cell that already looks guarded is guarded again, so that it can be read back exactly.
fn needs_guard(cell: &str) -> bool {
    (cell.trim_start_matches(['\'', ' '])).starts_with(FORMULA_STARTS)
}

/// `cell` without the apostrophe that [`write_csv_row`] may have put in front.
pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| needs_guard(rest))
        .unwrap_or(cell)
}
