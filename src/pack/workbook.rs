//! Turns the sheets of a workbook into lines of text, which are then read like any other.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, XlsOptions, Xlsx};
use memchr::memmem;
use quick_xml::events::Event;
use zip::ZipArchive;

use super::{PackError, names};

/// The limit of any pack, which a workbook must keep to once it is unpacked.
const MAX_BYTES: usize = 64 << 20;
/// Older workbooks and OpenDocument are held in memory whole, with their empty cells.
const MAX_CELLS: usize = 2_000_000;
const DAMAGED: PackError = PackError::Workbook("it is damaged, or has a password");

/// A sheet, or the whole of a text file.
#[derive(Default)]
pub struct Sheet {
    /// A line for each row, with tabs between its cells.
    pub text: String,
    /// Its place in the workbook, from 1. A text file has 0.
    pub number: usize,
    /// The category of its puzzles, if several sheets hold words.
    pub name: String,
    /// It starts as the output of `puzzles --csv` does.
    pub is_export: bool,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    let has = |part: &[u8]| memmem::find(bytes, part).is_some();
    match bytes {
        [b'P', b'K', 3, 4, ..] => has(b"xl/workbook") || has(b"opendocument.spreadsheet"),
        // Office's older container names its streams in UTF-16.
        [0xD0, 0xCF, 0x11, 0xE0, ..] => !has(b"W\0o\0r\0d\0D\0o\0c\0"),
        _ => false,
    }
}

/// The visible sheets that hold words.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, PackError> {
    let mut book = open(bytes)?;
    let (mut sheets, mut room) = (Vec::new(), MAX_BYTES);
    for (index, about) in book.sheets_metadata().to_vec().into_iter().enumerate() {
        if about.visible != SheetVisible::Visible || about.typ != SheetType::WorkSheet {
            continue;
        }
        let (mut text, mut at) = (String::new(), (0, 0));
        let mut write = |place: (u32, u32), value: &Data| {
            write_cell(&mut text, &mut at, place, value);
            (text.len() <= room)
                .then_some(())
                .ok_or(PackError::LargeWorkbook)
        };
        if let Sheets::Xlsx(book) = &mut book {
            let mut cells = book.worksheet_cells_reader(&about.name).or(Err(DAMAGED))?;
            while let Some(cell) = cells.next_cell().or(Err(DAMAGED))? {
                write(cell.get_position(), &cell.get_value().clone().into())?;
            }
        } else {
            let range = book.worksheet_range(&about.name).or(Err(DAMAGED))?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                write((top + row as u32, left + column as u32), value)?;
            }
        }
        room -= text.len();
        if text.contains(char::is_alphabetic) {
            sheets.push(Sheet {
                text,
                number: index + 1,
                name: about.name,
                is_export: false,
            });
        }
    }
    let mut lists = sheets.iter_mut().filter(|s| !names::is_notes(&s.name));
    match (lists.next(), lists.next()) {
        (Some(only), None) => only.name.clear(),
        (None, _) => sheets.iter_mut().for_each(|sheet| sheet.name.clear()),
        _ => {}
    }
    Ok(sheets)
}

/// Adds a cell to `text`, which has reached the row and column `at`.
fn write_cell(text: &mut String, at: &mut (u32, u32), (row, column): (u32, u32), value: &Data) {
    let value = match value {
        Data::Empty => return,
        Data::String(text) => text
            .replace("\r\n", " ")
            .replace(['\t', '\r', '\n', '\u{a0}'], " "),
        other => other.to_string(),
    };
    if row > at.0 {
        text.extend((at.0..row).take(MAX_BYTES).map(|_| '\n'));
        *at = (row, 0);
    }
    text.extend((at.1..column).take(MAX_BYTES).map(|_| '\t'));
    at.1 = column;
    match value.starts_with('"') {
        true => text.extend(["\"", &value.replace('"', "\"\""), "\""]),
        false => text.push_str(&value),
    }
}

fn open(bytes: &[u8]) -> Result<Sheets<Cursor<&[u8]>>, PackError> {
    let file = Cursor::new(bytes);
    if !bytes.starts_with(b"PK") {
        let mut options = XlsOptions::default();
        options.max_cells = MAX_CELLS;
        return Xls::new_with_options(file, options)
            .map(Sheets::Xls)
            .map_err(|error| match error {
                calamine::XlsError::CellLimitExceeded { .. } => PackError::LargeWorkbook,
                _ => DAMAGED,
            });
    }
    // The sizes that an archive states may be false, so its parts are unpacked and counted.
    let mut archive = ZipArchive::new(file.clone()).or(Err(DAMAGED))?;
    let mut room = MAX_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).or(Err(DAMAGED))?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).or(Err(DAMAGED))?;
        room = room.checked_sub(size).ok_or(PackError::LargeWorkbook)?;
    }
    let Ok(content) = archive.by_name("content.xml") else {
        return Xlsx::new(file).map(Sheets::Xlsx).or(Err(DAMAGED));
    };
    check_repeats(&io::read_to_string(content).or(Err(DAMAGED))?)?;
    Ods::new(file).map(Sheets::Ods).or(Err(DAMAGED))
}

/// OpenDocument writes a run of equal cells, rows or spaces once, with a count. Fails if the runs
/// stand for too much.
fn check_repeats(xml: &str) -> Result<(), PackError> {
    let mut reader = quick_xml::Reader::from_str(xml);
    // The rows and columns so far and those of the current run; then the extent of what is filled.
    let (mut rows, mut columns, mut run, mut width, mut height) = (0, 0, (1, 1), 0, 0);
    let (mut cells, mut bytes) = (0, 0);
    loop {
        let mut length = 0;
        match reader.read_event().or(Err(DAMAGED))? {
            Event::Start(tag) | Event::Empty(tag) => {
                let attribute = |name| tag.try_get_attribute(name).ok().flatten();
                let count = |name| {
                    attribute(name)
                        .and_then(|found| found.value.parse().ok())
                        .map_or(1, |count: u128| count.min(1 << 30))
                };
                match tag.name().into_inner() {
                    "table:table" => {
                        (cells, rows, width, height) = (cells + width * height, 0, 0, 0)
                    }
                    "table:table-row" => {
                        run.0 = count("table:number-rows-repeated");
                        (rows, columns) = (rows + run.0, 0);
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        run.1 = count("table:number-columns-repeated");
                        columns += run.1;
                        let is_filled = tag.contains("value") || tag.contains("formula");
                        length = if is_filled {
                            tag.len() as u128 / 4 + 1
                        } else {
                            0
                        };
                    }
                    "text:s" => length = count("text:c"),
                    _ => {}
                }
            }
            Event::Text(text) => length = text.trim().len() as u128,
            Event::Eof => return Ok(()),
            _ => {}
        }
        if length > 0 {
            (width, height, bytes) = (columns.max(width), rows, bytes + length * run.0 * run.1);
        }
        if cells + width * height > MAX_CELLS as u128 || bytes > MAX_BYTES as u128 {
            return Err(PackError::LargeWorkbook);
        }
    }
}
