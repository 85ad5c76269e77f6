//! Reads the sheets of a workbook as the user sees them.

use std::collections::{HashMap, HashSet};
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Sheets, Style, Xls, XlsError, XlsOptions};
use memchr::memmem;

use super::archive::Archive;
use super::sheet::{Form, MAX_BYTES, Sheet, Source};
use super::xml::{self, Node};
use crate::pack::PackError::{self, Damaged, LargeArchive};
use crate::pack::names;
use crate::pack::notes::Cause;

/// Older workbooks and OpenDocument are held in memory whole, with their empty cells.
const MAX_CELLS: usize = 2_000_000;
const MAX_COLUMNS: usize = 16_384;

type Book<'a> = Sheets<Cursor<&'a [u8]>>;

/// The rows and the columns that a sheet hides, counted from 1.
#[derive(Default)]
struct Hidden {
    rows: HashSet<usize>,
    columns: Vec<bool>,
}

/// Reads `.xls`, whose container other programs of its time use too.
pub fn read_old(bytes: &[u8]) -> Result<Source, PackError> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(book) => read_sheets(Sheets::Xls(book), HashMap::new()),
        Err(XlsError::CellLimitExceeded { .. }) => Err(LargeArchive),
        Err(_) if memmem::find(bytes, b"W\0o\0r\0d\0D\0o\0c\0").is_some() => {
            Err(PackError::Document("in Word's old format"))
        }
        Err(_) => Err(Damaged),
    }
}

/// Reads `.xlsx`, `.xlsb` or `.ods`.
pub fn read(bytes: &[u8], mut archive: Archive<'_>) -> Result<Source, PackError> {
    let content = archive.text("content.xml");
    let is_office = content.is_some() || archive.text("xl/workbook.xml").is_some();
    if let Some(Err(error)) = content.map(|content| check_repeats(&content)) {
        return Err(if error == LargeArchive {
            error
        } else {
            Damaged
        });
    }
    match calamine::open_workbook_auto_from_rs(Cursor::new(bytes)) {
        Ok(book) => read_sheets(book, hidden_parts(&mut archive).or(Err(Damaged))?),
        Err(_) if is_office => Err(Damaged),
        Err(_) => Err(PackError::Archive),
    }
}

/// The visible sheets that hold words. Their names are categories if there are several.
fn read_sheets(mut book: Book<'_>, hidden: HashMap<String, Hidden>) -> Result<Source, PackError> {
    let (mut source, mut room) = (Source::default(), MAX_BYTES);
    source.unit = "row";
    for (index, about) in book.sheets_metadata().to_vec().into_iter().enumerate() {
        if about.typ != SheetType::WorkSheet {
            continue;
        }
        let hidden = hidden.get(&about.name);
        let mut sheet = Sheet::new(Form::Cells);
        let (mut number, mut cells) = (1, Vec::new());
        visit_cells(&mut book, &about.name, &mut |(row, column), text| {
            let (row, column) = (row as usize + 1, (column as usize).min(MAX_COLUMNS));
            let hides = |h: &Hidden| h.rows.contains(&row) || h.columns.get(column) == Some(&true);
            if text.is_empty() {
                return Ok(());
            } else if about.visible != SheetVisible::Visible || hidden.is_some_and(hides) {
                source.tally.add(Cause::Hidden, || (index + 1, row));
                return Ok(());
            } else if row != number {
                sheet.push_row(std::mem::replace(&mut number, row), &cells)?;
                cells.clear();
            }
            let size = text.len() + (column + 1).saturating_sub(cells.len());
            room = room.checked_sub(size).ok_or(LargeArchive)?;
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
            Ok(())
        })?;
        sheet.push_row(number, &cells)?;
        (sheet.number, sheet.name) = (index + 1, about.name);
        if sheet.text.contains(char::is_alphabetic) {
            source.sheets.push(sheet);
        }
    }
    let sheets = &mut source.sheets;
    let mut lists = sheets.iter_mut().filter(|s| !names::is_notes(&s.name));
    match (lists.next(), lists.next()) {
        (Some(only), None) => only.name.clear(),
        (None, _) => sheets.iter_mut().for_each(|sheet| sheet.name.clear()),
        _ => {}
    }
    Ok(source)
}

/// The newer formats are streamed, since a whole sheet of theirs may not fit in memory.
fn visit_cells(
    book: &mut Book<'_>,
    name: &str,
    visit: &mut dyn FnMut((u32, u32), String) -> Result<(), PackError>,
) -> Result<(), PackError> {
    if let Sheets::Xlsx(book) = book {
        let mut cells = book.worksheet_cells_reader(name).or(Err(Damaged))?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().or(Err(Damaged))? {
            let value = cell.get_value().clone().into();
            visit(
                cell.get_position(),
                shown(&value, cells.styles().get(style)),
            )?;
        }
    } else if let Sheets::Xlsb(book) = book {
        let mut cells = book.worksheet_cells_reader(name).or(Err(Damaged))?;
        while let Some(cell) = cells.next_cell().or(Err(Damaged))? {
            visit(
                cell.get_position(),
                shown(&cell.get_value().clone().into(), None),
            )?;
        }
    } else {
        let range = book.worksheet_range(name).or(Err(Damaged))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            visit((top + row as u32, left + column as u32), shown(value, None))?;
        }
    }
    Ok(())
}

/// Dates and times are in ISO's order, whatever the workbook's own is.
fn shown(value: &Data, style: Option<&Style>) -> String {
    let format = style.and_then(|style| style.number_format.as_ref());
    match value {
        Data::Float(share) if format.is_some_and(|format| format.format_code.contains('%')) => {
            format!("{}%", (share * 1e6).round() / 1e4)
        }
        Data::DateTime(time) if time.is_duration() || time.as_f64() < 1.0 => {
            let minutes = (time.as_f64() * 1440.0).round() as i64;
            format!("{}:{:02}", minutes / 60, minutes % 60)
        }
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => {
                format!("{year}-{month:02}-{day:02} {hour}:{minute:02}")
            }
        },
        // OpenDocument writes `PT09H30M00S`.
        Data::DurationIso(time) => {
            let parts = time.trim_start_matches("PT").split(['H', 'M']);
            Vec::from_iter(parts.take(2)).join(":")
        }
        other => other.to_string(),
    }
}

/// What each sheet of an `.xlsx` hides, by the sheet's name. `calamine` does not report it.
fn hidden_parts(archive: &mut Archive<'_>) -> Result<HashMap<String, Hidden>, PackError> {
    let (mut names, mut parts) = (HashMap::new(), HashMap::new());
    for index in ["xl/workbook.xml", "xl/_rels/workbook.xml.rels"] {
        xml::walk(&archive.text(index).unwrap_or_default(), |_, node, _| {
            if let Node::Open(tag) = node {
                names.extend(tag.get("id").zip(tag.get("name")));
                let name = tag.get("Id").and_then(|id| names.remove(&id));
                parts.extend(tag.get("Target").zip(name));
            }
            Ok(())
        })?;
    }
    let read = |(part, name): (String, String)| {
        let part = format!("xl/{}", part.trim_start_matches("/xl/"));
        let mut hidden = Hidden::default();
        xml::walk(&archive.text(&part).unwrap_or_default(), |path, node, _| {
            if let Node::Open(tag) = node
                && (path.ends_with("/row") || path.ends_with("/col"))
                && matches!(tag.get("hidden").as_deref(), Some("1" | "true"))
            {
                hidden.rows.extend(tag.number("r"));
                let [first, last] = ["min", "max"].map(|end| tag.number(end).unwrap_or(0));
                let last = last.min(MAX_COLUMNS);
                hidden.columns.resize(hidden.columns.len().max(last), false);
                hidden.columns[first.saturating_sub(1).min(last)..last].fill(true);
            }
            Ok(())
        })?;
        Ok((name, hidden))
    };
    parts.into_iter().map(read).collect()
}

/// OpenDocument writes a run of equal cells, rows or spaces once, with a count. Fails if the runs
/// stand for too much.
fn check_repeats(content: &str) -> Result<(), PackError> {
    // The rows and columns so far and those of the current run; then the extent of what is filled.
    let (mut rows, mut columns, mut run, mut width, mut height) = (0, 0, (1, 1), 0, 0);
    let (mut cells, mut bytes) = (0, 0);
    xml::walk(content, |path, node, _| {
        let mut length = 0;
        if let Node::Text(text) = node {
            length = text.trim().len() as u128;
        } else if let Node::Open(tag) = node {
            let count = |name| tag.number(name).map_or(1, |n| n.min(1 << 30) as u128);
            if path.ends_with("/table") {
                (cells, rows, width, height) = (cells + width * height, 0, 0, 0);
            } else if path.ends_with("/table-row") {
                run.0 = count("number-rows-repeated");
                (rows, columns) = (rows + run.0, 0);
            } else if path.ends_with("table-cell") {
                run.1 = count("number-columns-repeated");
                columns += run.1;
                let values = ["value-type", "value", "string-value", "formula"].map(|a| tag.get(a));
                length = values.iter().flatten().map(|v| v.len() as u128).sum();
            } else if path.ends_with("/s") {
                length = count("c");
            }
        }
        if length > 0 {
            (width, height, bytes) = (columns.max(width), rows, bytes + length * run.0 * run.1);
        }
        let fits = cells + width * height <= MAX_CELLS as u128 && bytes <= MAX_BYTES as u128;
        fits.then_some(()).ok_or(LargeArchive)
    })
}
