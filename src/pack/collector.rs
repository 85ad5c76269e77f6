//! Gathers a pack's puzzles, and the account of what was left out.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use super::options::Options;
use super::workbook::Sheet;
use super::{PackError, lines, names};
use crate::engine::{Puzzle, PuzzleError};
use crate::library::PuzzleList;

const MAX_PUZZLES: usize = 5_000_000;
/// A category is listed with each of its puzzles, so a small file can stand for a vast text.
const MAX_TEXT: usize = 192 << 20;
/// No puzzle, category or clue needs more bytes, even when spelled with entities.
pub const MAX_FIELD: usize = Puzzle::MAX_CHARS * 16;
/// How many lines a note names before it only counts them.
const NAMED_LINES: usize = 5;

/// Why a row gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Skip {
    #[error("taken for a title or a remark; --header no keeps it")]
    Title,
    #[error("taken for a header; --header no keeps it")]
    Header,
    #[error("the puzzle is missing")]
    Missing,
    #[error("{}", PuzzleError::NoLetters)]
    NoLetters,
    #[error("{}", PuzzleError::TooLong)]
    TooLong,
    #[error("a quote is opened and not closed")]
    UnclosedQuote,
    #[error("more cells than the table has columns; put quotes around a cell, or use --columns")]
    ExtraCells,
    #[error("a character is damaged; save the file again as UTF-8")]
    Damaged,
    #[error("not valid JSON")]
    NotJson,
    #[error("taken for details about the list, not puzzles")]
    Metadata,
    #[error("it uses an XML entity of the file's own; write the text out")]
    Entity,
    #[error("the file marks it as deactivated")]
    Deactivated,
    #[error("a repeat of an earlier puzzle")]
    Repeat,
}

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
    /// Other likely readings, each as the options that give it and its first puzzles.
    pub alternatives: Vec<(Options, PuzzleList)>,
}

#[derive(Default)]
pub struct Collector {
    pub pack: Pack,
    pub options: Options,
    /// The options for the readings that came close.
    pub rivals: Vec<Options>,
    wanted: usize,
    /// A set of the puzzles themselves would take many times the room.
    fingerprints: HashSet<u64>,
    hasher: RandomState,
    text_bytes: usize,
    /// For each cause, how many rows were skipped and where the first few are.
    skipped: BTreeMap<Skip, (usize, Vec<usize>)>,
    /// How many rows are in a script that cannot be played, and its name.
    foreign: (usize, &'static str),
}

impl Collector {
    /// Stops the reader, with an error, once it has `wanted` puzzles.
    pub fn new(options: &Options, wanted: usize) -> Self {
        let mut new = Self::default();
        (new.options, new.wanted) = (options.clone(), wanted.min(MAX_PUZZLES + 1));
        new
    }

    /// Takes the text, category and clue found at `at`, or records why not.
    pub fn add(&mut self, at: usize, fields: [&str; 3]) -> Result<(), PackError> {
        let [text, category, clue] = fields.map(shorten);
        self.text_bytes += text.len() + category.len() + clue.len();
        if let Some(script) = names::foreign_script(text) {
            self.foreign = (self.foreign.0 + 1, script);
        }
        let [category, clue] =
            [category, clue].map(|f| if lines::is_formula_error(f) { "" } else { f });
        match build(fields[0], category, clue) {
            Ok(puzzle) if self.fingerprints.insert(self.hasher.hash_one(&puzzle)) => {
                self.pack.puzzles.push(&puzzle);
            }
            Ok(_) => self.skip(at, Skip::Repeat),
            Err(cause) => self.skip(at, cause),
        }
        let has_room = self.pack.puzzles.len() < self.wanted && self.text_bytes <= MAX_TEXT;
        has_room.then_some(()).ok_or(PackError::TooMany)
    }

    pub fn skip(&mut self, at: usize, cause: Skip) {
        let (count, first) = self.skipped.entry(cause).or_default();
        *count += 1;
        if first.len() < NAMED_LINES {
            first.push(at);
        }
    }

    /// Fails if the puzzles are none, or only strays in a list in another script.
    pub fn finish(self) -> Result<(Pack, Vec<Options>), PackError> {
        let (foreign, script) = self.foreign;
        match self.pack.puzzles.len() {
            found if foreign > 0 && foreign >= 2 * found => Err(PackError::Script(script)),
            0 if self.pack.notes.is_empty() => Err(PackError::Empty),
            0 => Err(PackError::NothingPlayable(self.pack.notes)),
            _ => Ok((self.pack, self.rivals)),
        }
    }

    pub fn report_skipped(&mut self, sheet: &Sheet) {
        for (cause, (count, first)) in std::mem::take(&mut self.skipped) {
            let line = |&at| lines::number(&sheet.text, at).to_string();
            let mut numbers: Vec<_> = first.iter().map(line).collect();
            numbers.dedup();
            let list = numbers.join(", ");
            let plural = if numbers.len() == 1 { "" } else { "s" };
            let named = match sheet.number {
                0 => format!("line{plural} {list}"),
                number => format!("row{plural} {list} of sheet {number}"),
            };
            self.pack.notes.push(if count == numbers.len() {
                format!("skipped {named}: {cause}")
            } else if count == first.len() {
                format!("skipped {count} entries on {named}: {cause}")
            } else {
                format!("skipped {count} entries, starting with {named}: {cause}")
            });
        }
    }
}

pub fn shorten(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_FIELD)]
}

fn build(text: &str, category: &str, clue: &str) -> Result<Puzzle, Skip> {
    match lines::trim(text) {
        text if text.is_empty() || lines::is_formula_error(text) => Err(Skip::Missing),
        text if text.len() > MAX_FIELD => Err(Skip::TooLong),
        text if text.contains(char::REPLACEMENT_CHARACTER) => Err(Skip::Damaged),
        text => Puzzle::described(text, category, clue).map_err(|error| match error {
            PuzzleError::NoLetters => Skip::NoLetters,
            PuzzleError::TooLong => Skip::TooLong,
        }),
    }
}
