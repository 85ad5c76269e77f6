//! Reads a whole file, and tries out the readings that came close.

use std::collections::BTreeSet;

use super::collector::{Collector, Pack};
use super::formats::{self, Sheet, Source, lines};
use super::notes::Cause;
use super::options::Options;
use super::{PackError, entries, guess, names};
use crate::library::PuzzleList;

const MAX_ALTERNATIVES: usize = 3;
/// Options can change how a text is parsed, so one of up to this size is parsed again for each.
const MAX_REOPENED: usize = 1 << 20;

/// Reads a pack in whichever format its content shows.
///
/// # Errors
///
/// If the file is of another kind, is damaged, is past a limit, or has no playable puzzle.
pub fn read(bytes: Vec<u8>, options: &Options) -> Result<Pack, PackError> {
    let kept = (bytes.len() <= MAX_REOPENED && !bytes.starts_with(b"PK")).then(|| bytes.clone());
    let source = formats::open(bytes, options)?;
    let (mut pack, rivals) = collect(&source, options, usize::MAX)?;
    // An alternative is what its options really give, so advice to use them cannot be wrong.
    for rival in rivals {
        let own = kept
            .clone()
            .and_then(|bytes| formats::open(bytes, &rival).ok());
        let Ok((other, _)) = collect(own.as_ref().unwrap_or(&source), &rival, lines::SAMPLE_ROWS)
        else {
            continue;
        };
        let is_same =
            |known: &PuzzleList| (known.rows().take(lines::SAMPLE_ROWS)).eq(other.puzzles.rows());
        let is_new = !is_same(&pack.puzzles) && !pack.alternatives.iter().any(|a| is_same(&a.1));
        if is_new && pack.alternatives.len() < MAX_ALTERNATIVES {
            pack.alternatives.push((rival, other.puzzles));
        }
    }
    Ok(pack)
}

/// Reads up to `wanted` puzzles. Also returns the options for the readings that came close.
fn collect(
    source: &Source,
    options: &Options,
    wanted: usize,
) -> Result<(Pack, Vec<Options>), PackError> {
    let mut progress = Progress {
        options,
        out: Collector::new(source, wanted),
        rivals: Vec::new(),
        layouts: BTreeSet::new(),
        largest: 0,
    };
    for sheet in &source.sheets {
        let result = match names::is_notes(&sheet.name) {
            true => Err(PackError::NoPuzzleColumn),
            false => progress.read_sheet(sheet),
        };
        match result {
            _ if progress.out.pack.puzzles.len() >= wanted => break,
            // A sheet of marks or dates may stand beside the list.
            Err(PackError::NoPuzzleColumn | PackError::MissingColumn(..))
                if source.sheets.len() > 1 =>
            {
                for line in lines::content(&sheet.text) {
                    let place = || sheet.place(lines::offset(&sheet.text, line));
                    progress.out.tally.add(Cause::OtherSheet, place);
                }
            }
            result => result?,
        }
    }
    let mut pack = progress.out.finish(source)?;
    pack.layout = Vec::from_iter(progress.layouts).join("; ");
    Ok((pack, progress.rivals))
}

struct Progress<'a> {
    options: &'a Options,
    out: Collector,
    /// The options for the close readings of the first table that had any.
    rivals: Vec<Options>,
    layouts: BTreeSet<String>,
    /// The most puzzles that one table has given.
    largest: usize,
}

impl Progress<'_> {
    fn read_sheet(&mut self, sheet: &Sheet) -> Result<(), PackError> {
        let reading = guess::choose(sheet, self.options)?;
        let parts = guess::side_by_side(&reading.table, self.options)?;
        if !parts.is_empty() {
            return parts.iter().try_for_each(|part| self.read_sheet(part));
        }
        if self.rivals.is_empty() {
            self.out.pack.summary = reading.summary();
            self.rivals.clone_from(&reading.rivals);
        }
        self.layouts.insert(reading.layout());
        let before = self.out.pack.puzzles.len();
        entries::add_all(&reading, self.options, &mut self.out)?;
        let added = self.out.pack.puzzles.len() - before;
        if added > self.largest {
            (self.largest, self.out.pack.sample) = (added, entries::sample(&reading));
        }
        Ok(())
    }
}
