//! The account of what in a file was left out, or looks wrong.

use std::collections::BTreeMap;
use std::fmt;

use crate::engine::PuzzleError;

/// How many places a note names before it only counts them.
const NAMED_PLACES: usize = 5;

/// A note quotes nothing from the file, so it gives no puzzle away.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Note {
    pub fact: String,
    /// What to do about it on the command line.
    pub advice: Option<&'static str>,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fact)?;
        self.advice.map_or(Ok(()), |advice| write!(f, "; {advice}"))
    }
}

/// Why a row is in a note. Those before `Continued` gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Cause {
    #[error("taken for a title or a remark")]
    Title,
    #[error("taken for a header")]
    Header,
    #[error("taken for a comment; to use it, give it as many cells as the other rows")]
    Comment,
    #[error("taken for text around the list; to use it, write it like the other entries")]
    Aside,
    #[error("hidden in the workbook; to use it, unhide it")]
    Hidden,
    #[error("its sheet holds notes or marks, or lacks the puzzles' column; save it by itself")]
    OtherSheet,
    #[error("the puzzle is missing")]
    Missing,
    #[error("{}", PuzzleError::NoLetters)]
    NoLetters,
    #[error("{}", PuzzleError::TooLong)]
    TooLong,
    #[error("a quote is opened and not closed")]
    UnclosedQuote,
    #[error("more cells than the table has columns; put quotes around a cell")]
    ExtraCells,
    #[error("a character is damaged; save the file again as UTF-8")]
    Damaged,
    #[error("not valid JSON")]
    NotJson,
    #[error("taken for details about the list, not puzzles; to use it, put it in the list")]
    Metadata,
    #[error("it uses an XML entity of the file's own; write the text out")]
    Entity,
    #[error("the file marks it as deactivated")]
    Deactivated,
    #[error("a repeat of an earlier puzzle")]
    Repeat,
    #[error("taken for more of the definition above; to make it an entry, end it with a tab")]
    Continued,
    #[error("only the first of a key's values is used; to keep the others, join them")]
    FurtherValues,
    #[error("the lines of a cell were joined; if they are separate entries, give each a row")]
    Joined,
    #[error("it looks like a header; to leave it out, delete it or the lines above it")]
    Names,
    #[error("a word mixes alphabets, so it may be impossible to type; type it again in the file")]
    MixedAlphabets,
    #[error("the puzzle has a blank, markup, a separator, an address or another script in it")]
    Untidy,
    #[error("the puzzle is a sentence among words, so it may be a remark or include its clue")]
    Sentence,
    #[error("it lacks the clue or the bullet that the rest have, so it may be a heading")]
    Alone,
}

impl Cause {
    fn advice(self) -> Option<&'static str> {
        match self {
            Self::Title | Self::Header => Some("--header no keeps it"),
            Self::ExtraCells => Some("or use --columns"),
            Self::Untidy | Self::Sentence | Self::Alone => Some(MISREAD),
            _ => None,
        }
    }
}

pub const MISREAD: &str = "if the file was misread, use --columns or --separator";

/// Where a row is: its sheet of a workbook, or else 0, and its number. Both count from 1.
pub type Place = (usize, usize);

/// For each cause, how many rows there are and where the first few are.
#[derive(Clone, Default)]
pub struct Tally(BTreeMap<Cause, (usize, Vec<Place>)>);

impl Tally {
    /// `place` is only worked out for the rows that a note will name.
    pub fn add(&mut self, cause: Cause, place: impl FnOnce() -> Place) {
        let (count, places) = self.0.entry(cause).or_default();
        *count += 1;
        if places.len() < NAMED_PLACES {
            places.push(place());
        }
    }

    pub fn forget(&mut self, cause: Cause) {
        self.0.remove(&cause);
    }

    /// `unit` is what the file's rows are called, such as `line`.
    pub fn into_notes(self, unit: &str) -> Vec<Note> {
        let name = |places: &[Place]| {
            let numbers = Vec::from_iter(places.iter().map(|place| place.1.to_string())).join(", ");
            let plural = if places.len() == 1 { "" } else { "s" };
            match places[0].0 {
                0 => format!("{unit}{plural} {numbers}"),
                sheet => format!("{unit}{plural} {numbers} of sheet {sheet}"),
            }
        };
        let note = |(cause, (count, mut places)): (Cause, (usize, Vec<Place>))| {
            places.sort_unstable();
            places.dedup();
            let named = Vec::from_iter(places.chunk_by(|a, b| a.0 == b.0).map(name)).join(" and ");
            let is_kept = cause >= Cause::Continued;
            let verb = if is_kept { "check" } else { "skipped" };
            let fact = match count {
                _ if count == places.len() => format!("{verb} {named}: {cause}"),
                ..=NAMED_PLACES => format!("{verb} {count} entries on {named}: {cause}"),
                _ => format!("{verb} {count} entries, starting with {named}: {cause}"),
            };
            let advice = cause.advice();
            Note { fact, advice }
        };
        self.0.into_iter().map(note).collect()
    }
}
