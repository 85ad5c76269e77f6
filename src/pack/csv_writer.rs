//! Writes CSV for spreadsheets.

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
        let guard = if needs_guard(cell) { "'" } else { "" };
        // Where the list separator is a semicolon, an unquoted one would start a new cell.
        if cell.contains([',', ';', '"', '\t', '\r', '\n']) {
            out.extend([separator, "\"", guard, &cell.replace('"', "\"\""), "\""]);
        } else {
            out.extend([separator, guard, cell]);
        }
    }
    out.push_str("\r\n");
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
