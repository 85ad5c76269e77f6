//! Reads a whole file, and tries out the readings that came close.

use encoding_rs::Encoding;

use super::collector::{Collector, Pack};
use super::lines::{self, SAMPLE_ROWS};
use super::options::Options;
use super::workbook::{self, Sheet};
use super::{PackError, choice, encoding, json, kvtml, names, splits};
use crate::library::PuzzleList;

const MAX_ALTERNATIVES: usize = 3;
/// A larger file leaves no doubt about its encoding, so its bytes need not be kept.
const MAX_DOUBTFUL_BYTES: usize = 1 << 22;

/// Reads a pack in whichever format its content shows.
///
/// # Errors
///
/// If the file is of another kind, is damaged, is past a limit, or has no playable puzzle.
pub fn read(bytes: Vec<u8>, options: &Options) -> Result<Pack, PackError> {
    let kept = (bytes.len() <= MAX_DOUBTFUL_BYTES).then(|| bytes.clone());
    let (sheets, encodings) = open(bytes, options)?;
    let (mut pack, rivals) = collect(&sheets, options, usize::MAX)?;
    // An alternative is what its options really give, so advice to use them cannot be wrong.
    for &encoding in encodings.iter().skip(1) {
        let mut rival = options.clone();
        rival.encoding = Some(encoding);
        if let Some(Ok((sheets, _))) = kept.clone().map(|bytes| open(bytes, &rival)) {
            offer(&mut pack, &sheets, rival, usize::MAX);
        }
    }
    if !pack.alternatives.is_empty() {
        let name = encodings[0].name();
        pack.summary = format!("the text was read as {name}, and {}", pack.summary);
    }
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

/// The file's text, and the encodings that it may be in. A text file is one sheet with no name.
fn open(
    bytes: Vec<u8>,
    options: &Options,
) -> Result<(Vec<Sheet>, Vec<&'static Encoding>), PackError> {
    if workbook::is_workbook(&bytes) {
        return Ok((workbook::sheets(&bytes)?, Vec::new()));
    }
    let is_export = bytes.starts_with("\u{feff}category,puzzle,clue\r\n".as_bytes());
    let (text, encodings) = encoding::decode_with(bytes, options)?;
    let mut sheet = Sheet::default();
    (sheet.text, sheet.is_export) = (lines::unify(text), is_export);
    Ok((vec![sheet], encodings))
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
