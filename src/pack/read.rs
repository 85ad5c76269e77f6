//! Reads a whole file, and tries out the readings that came close.

use encoding_rs::Encoding;

use super::collector::{Collector, Pack};
use super::lines::{self, SAMPLE_ROWS};
use super::options::Options;
use super::workbook::{self, Sheet};
use super::{PackError, choice, encoding, json, kvtml, names, splits};
use crate::library::PuzzleList;

const MAX_ALTERNATIVES: usize = 3;

/// Reads a pack in whichever format its content shows.
///
/// # Errors
///
/// If the file is of another kind, is damaged, is past a limit, or has no playable puzzle.
pub fn read(bytes: Vec<u8>, options: &Options) -> Result<Pack, PackError> {
    let (sheets, guessed) = open(bytes, options)?;
    let (mut pack, rivals) = collect(&sheets, options, usize::MAX)?;
    pack.notes.extend(guessed.map(|code_page| {
        let name = code_page.name();
        format!("it is not UTF-8, and was read as {name}; if letters are wrong, use --encoding")
    }));
    // An alternative is what its options really give, so advice to use them cannot be wrong.
    for rival in rivals {
        offer(&mut pack, &sheets, rival, SAMPLE_ROWS);
    }
    Ok(pack)
}

/// Adds the first `wanted` puzzles that `options` give as an alternative, if they are new.
fn offer(pack: &mut Pack, sheets: &[Sheet], options: Options, wanted: usize) {
    let has_room = pack.alternatives.len() < MAX_ALTERNATIVES;
    let Some(Ok((other, _))) = has_room.then(|| collect(sheets, &options, wanted)) else {
        return;
    };
    let is_same = |known: &PuzzleList| known.rows().take(wanted).eq(other.puzzles.rows());
    if !is_same(&pack.puzzles) && !pack.alternatives.iter().any(|(_, known)| is_same(known)) {
        pack.alternatives.push((options, other.puzzles));
    }
}

/// The file's text, and its code page if that was guessed. A text file is one sheet with no name.
fn open(
    bytes: Vec<u8>,
    options: &Options,
) -> Result<(Vec<Sheet>, Option<&'static Encoding>), PackError> {
    if workbook::is_workbook(&bytes) {
        return Ok((workbook::sheets(&bytes)?, None));
    }
    let is_export = bytes.starts_with("\u{feff}category,puzzle,clue\r\n".as_bytes());
    let (text, guessed) = encoding::decode(bytes, options)?;
    let mut sheet = Sheet::default();
    (sheet.text, sheet.is_export) = (lines::unify(text), is_export);
    Ok((vec![sheet], guessed))
}

/// Reads up to `wanted` puzzles. Also returns the options for the readings that came close.
fn collect(
    sheets: &[Sheet],
    options: &Options,
    wanted: usize,
) -> Result<(Pack, Vec<Options>), PackError> {
    let mut out = Collector::new(options, wanted);
    for sheet in sheets {
        let result = read_sheet(sheet, &mut out);
        out.report_skipped(sheet);
        match result {
            _ if out.pack.puzzles.len() >= wanted => break,
            // A sheet of marks or dates may stand beside the list.
            Err(PackError::NoPuzzleColumn) if sheets.len() > 1 => {}
            result => result?,
        }
    }
    out.finish()
}

fn read_sheet(sheet: &Sheet, out: &mut Collector) -> Result<(), PackError> {
    let (text, given) = (sheet.text.as_str(), out.options.separator.clone());
    let is_open = sheet.number == 0 && given.is_none();
    if text.trim_start().starts_with("hangwheel transcript ") {
        Err(PackError::Transcript)
    } else if let Some(start) = json::start(text).filter(|_| is_open) {
        json::read(text, start, out)
    } else if is_open && kvtml::is_markup(text) {
        kvtml::read(text, out)
    } else if names::is_notes(&sheet.name) {
        let note = format!(
            "skipped sheet {}: its name says that it holds notes or marks",
            sheet.number
        );
        out.pack.notes.push(note);
        Ok(())
    } else {
        let given = given.or_else(|| splits::declared(sheet));
        let tables = splits::tables(sheet, given.as_ref(), &out.options);
        choice::choose(tables, out)?.add_all(&sheet.name, out)
    }
}
