//! Reads a whole file, and tries out the readings that came close.

use encoding_rs::Encoding;

use super::collector::Collector;
use super::lines::{self, SAMPLE_ROWS};
use super::options::Options;
use super::workbook::{self, Sheet};
use super::{PackError, candidates, encoding, json, kvtml};
use crate::library::PuzzleList;

const MAX_ALTERNATIVES: usize = 3;
/// A larger file leaves no doubt about its encoding, so its bytes need not be kept.
const MAX_DOUBTFUL_BYTES: usize = 1 << 22;

/// What a file held.
#[derive(Debug, Default)]
pub struct Pack {
    /// At least one, in the file's order.
    pub puzzles: PuzzleList,
    /// What was skipped. Notes quote nothing from the file, so they give no puzzle away.
    pub notes: Vec<String>,
    /// The lower-case base code of the language that the file declares for its puzzles.
    pub language: Option<String>,
    /// How the file was read, such as `the columns were read as puzzle,clue`.
    pub summary: String,
    /// Other likely readings, the likeliest first. If there is one, the reading is in doubt.
    pub alternatives: Vec<Alternative>,
}

/// Another likely reading of a file.
#[derive(Debug)]
pub struct Alternative {
    /// Reading the file with these gives it.
    pub options: Options,
    /// Its first puzzles.
    pub puzzles: PuzzleList,
}

/// Reads a pack in whichever format its content shows.
///
/// # Errors
///
/// If the file is of another kind, is damaged, is past a limit, or has no playable puzzle.
pub fn read(bytes: Vec<u8>, options: &Options) -> Result<Pack, PackError> {
    let kept = (bytes.len() <= MAX_DOUBTFUL_BYTES).then(|| bytes.clone());
    let (sheets, encodings) = open(bytes, options)?;
    let (mut pack, rivals) = read_sheets(&sheets, options, usize::MAX)?;

    // An alternative is what its options really give, so advice to use them cannot be wrong.
    let recoded = encodings.iter().skip(1).filter_map(|&encoding| {
        let mut options = options.clone();
        options.encoding = Some(encoding);
        let sheets = open(kept.clone()?, &options).ok()?.0;
        Some((read_sheets(&sheets, &options, usize::MAX), options))
    });
    let reread =
        (rivals.into_iter()).map(|rival| (read_sheets(&sheets, &rival, SAMPLE_ROWS), rival));
    for (result, options) in recoded.chain(reread) {
        let Ok((Pack { puzzles, .. }, _)) = result else {
            continue;
        };
        let length = puzzles.len().max(SAMPLE_ROWS);
        let is_same = |other: &PuzzleList| other.rows().take(length).eq(puzzles.rows());
        let is_known = pack
            .alternatives
            .iter()
            .any(|other| is_same(&other.puzzles));
        if !is_same(&pack.puzzles) && !is_known {
            pack.alternatives.push(Alternative { options, puzzles });
        }
        if pack.alternatives.len() == MAX_ALTERNATIVES {
            break;
        }
    }
    if let (Some(taken), Some(other)) = (encodings.first(), pack.alternatives.first())
        && other.options.encoding.is_some()
    {
        pack.summary = format!(
            "the text was read as {}, and {}",
            taken.name(),
            pack.summary
        );
    }
    Ok(pack)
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
    let sheet = Sheet {
        text: lines::unify_ends(text),
        is_export,
        ..Sheet::default()
    };
    Ok((vec![sheet], encodings))
}

/// Reads up to `wanted` puzzles. Also returns the options for the readings that came close.
fn read_sheets(
    sheets: &[Sheet],
    options: &Options,
    wanted: usize,
) -> Result<(Pack, Vec<Options>), PackError> {
    let mut collector = Collector::new(wanted);
    let result = sheets.iter().try_for_each(|sheet| {
        collector.start(sheet);
        let text = sheet.text.as_str();
        if sheet.number > 0 {
            candidates::read(sheet, options, &mut collector)
        } else if text.trim_start().starts_with("hangwheel transcript ") {
            Err(PackError::Transcript)
        } else if let Some(start) = json::start(text).filter(|_| options.separator.is_none()) {
            json::read(text, start, options, &mut collector)
        } else if kvtml::is_markup(text) && options.separator.is_none() {
            if options.columns.is_some() {
                let note = "--columns does not apply to a kvtml file, and was ignored";
                collector.notes.push(note.into());
            }
            kvtml::read(text, &mut collector)
        } else {
            candidates::read(sheet, options, &mut collector)
        }
    });
    if !collector.has_enough() {
        result?;
    }
    collector.finish()?;
    let pack = Pack {
        puzzles: collector.puzzles,
        notes: collector.notes,
        language: collector.language,
        summary: collector.summary,
        alternatives: Vec::new(),
    };
    Ok((pack, collector.rivals))
}
