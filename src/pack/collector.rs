//! Gathers a pack's puzzles, and the account of what was left out.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use super::{Pack, PackError, entities, lines};
use crate::engine::{Puzzle, PuzzleError};

/// With [`MAX_TEXT`], bounds the memory that a file of very short rows can claim.
const MAX_PUZZLES: usize = 5_000_000;
/// Every puzzle has its own copy of its category, so a small file can stand for a vast text.
const MAX_TEXT: usize = 192 << 20;
/// No puzzle, category or clue needs more bytes, even when spelled with entities.
const MAX_FIELD: usize = Puzzle::MAX_CHARS * 16;
/// How many lines a note names before it only counts them.
const NAMED_LINES: usize = 5;

/// Why a row gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Skip {
    #[error("taken for a title or a heading")]
    Title,
    #[error("taken for a title or a heading; --columns puzzle keeps every line")]
    ListTitle,
    #[error("taken for a header")]
    Header,
    #[error("the puzzle is missing")]
    Missing,
    #[error("{}", PuzzleError::NoLetters)]
    NoLetters,
    #[error("{}", PuzzleError::TooLong)]
    TooLong,
    #[error("the row is too long")]
    LongRow,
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
    #[error("a repeat of an earlier puzzle")]
    Repeat,
}

/// A puzzle as the file spells it.
#[derive(Clone, Copy, Default)]
pub struct Entry<'a> {
    pub puzzle: &'a str,
    pub category: &'a str,
    pub clue: &'a str,
}

#[derive(Default)]
struct Skipped {
    count: usize,
    first: Vec<usize>,
}

pub struct Collector<'a> {
    source: &'a str,
    puzzles: Vec<Puzzle>,
    /// A set of the puzzles themselves would take three times the room.
    fingerprints: HashSet<u64>,
    hasher: RandomState,
    text_bytes: usize,
    doubts: Vec<String>,
    pub language: Option<String>,
    skipped: BTreeMap<Skip, Skipped>,
}

impl<'a> Collector<'a> {
    pub fn new(source: &'a str) -> Self {
        Self {
            source,
            puzzles: Vec::new(),
            fingerprints: HashSet::new(),
            hasher: RandomState::new(),
            text_bytes: 0,
            doubts: Vec::new(),
            language: None,
            skipped: BTreeMap::new(),
        }
    }

    /// Takes the puzzle found at `at`, or records why not.
    pub fn add(&mut self, at: usize, entry: Entry<'_>) -> Result<(), PackError> {
        let [category, clue] =
            [entry.category, entry.clue].map(|text| &text[..text.floor_char_boundary(MAX_FIELD)]);
        self.text_bytes += entry.puzzle.len().min(MAX_FIELD) + category.len() + clue.len();
        match build(entry.puzzle, category, clue) {
            Ok(puzzle) if self.fingerprints.insert(self.hasher.hash_one(&puzzle)) => {
                self.puzzles.push(puzzle);
            }
            Ok(_) => self.skip(at, Skip::Repeat),
            Err(cause) => self.skip(at, cause),
        }
        if self.puzzles.len() > MAX_PUZZLES || self.text_bytes > MAX_TEXT {
            let line = self.line(at);
            return Err(PackError::TooMany { line });
        }
        Ok(())
    }

    pub fn skip(&mut self, at: usize, cause: Skip) {
        let skipped = self.skipped.entry(cause).or_default();
        skipped.count += 1;
        if skipped.first.len() < NAMED_LINES {
            skipped.first.push(at);
        }
    }

    pub fn doubt(&mut self, note: impl Into<String>) {
        self.doubts.push(note.into());
    }

    /// Notes that the row at `at` was kept, though it may be a `what`.
    pub fn doubt_row(&mut self, at: usize, what: &str) {
        let line = self.line(at);
        self.doubt(format!(
            "line {line} was read as a puzzle; if it is a {what}, put # in front of it"
        ));
    }

    /// Counts from the top of the file, so it is for messages only.
    pub fn line(&self, at: usize) -> usize {
        lines::number(self.source, at)
    }

    pub fn finish(self) -> Result<Pack, PackError> {
        let skips = (self.skipped.iter())
            .map(|(cause, skipped)| format!("skipped {}: {cause}", self.places(skipped)));
        let skips: Vec<_> = skips.collect();
        match (self.puzzles.is_empty(), skips.is_empty()) {
            (true, true) => Err(PackError::Empty),
            (true, false) => Err(PackError::NothingPlayable(skips)),
            (false, _) => Ok(Pack {
                puzzles: self.puzzles,
                notes: [self.doubts, skips].concat(),
                language: self.language,
            }),
        }
    }

    fn places(&self, Skipped { count, first }: &Skipped) -> String {
        let mut numbers: Vec<_> = first.iter().map(|&at| self.line(at).to_string()).collect();
        numbers.dedup();
        let noun = if numbers.len() == 1 { "line" } else { "lines" };
        let named = format!("{noun} {}", numbers.join(", "));
        if *count == numbers.len() {
            named
        } else if *count == first.len() {
            format!("{count} entries on {named}")
        } else {
            format!("{count} entries, starting with {named}")
        }
    }
}

fn build(puzzle: &str, category: &str, clue: &str) -> Result<Puzzle, Skip> {
    let puzzle = lines::trim(puzzle);
    if puzzle.is_empty() || lines::is_formula_error(puzzle) {
        return Err(Skip::Missing);
    } else if puzzle.len() > MAX_FIELD {
        return Err(Skip::TooLong);
    } else if puzzle.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Skip::Damaged);
    }
    let [puzzle, category, clue] = [puzzle, category, clue].map(plain);
    Puzzle::described(&puzzle, &category, &clue).map_err(|error| match error {
        PuzzleError::NoLetters => Skip::NoLetters,
        PuzzleError::TooLong => Skip::TooLong,
    })
}

/// `text` without the entities and the formatting that web pages and flashcard programs leave.
fn plain(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    if text.contains('<') {
        for tag in ["b", "i", "u", "em", "strong"] {
            text = text
                .replace(&format!("<{tag}>"), "")
                .replace(&format!("</{tag}>"), "")
                .into();
        }
        text = text.replace("<br>", " ").into();
    }
    // Otherwise a break within a cell would be two spaces on Windows and one elsewhere.
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").into();
    }
    if text.contains('&') {
        text = entities::decode(&text).into();
    }
    text
}
