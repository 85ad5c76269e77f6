//! Gathers a pack's puzzles, and checks that they look like puzzles.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use encoding_rs::Encoding;

use super::PackError;
use super::formats::{MAX_FIELD, Source, lines, shorten};
use super::names::{self, Name};
use super::notes::{Cause, MISREAD, Note, Place, Tally};
use super::options::{Columns, Options, Separator};
use super::scale::{MOST, SOME, count, nearly_all, share, words};
use crate::engine::{Letter, Puzzle, PuzzleError};
use crate::library::PuzzleList;

const MAX_PUZZLES: usize = 5_000_000;
/// A category is listed with each of its puzzles, so a small file can stand for a vast text.
const MAX_TEXT: usize = 192 << 20;
/// A header that was missed is among this many puzzles.
const TOP_ROWS: usize = 10;
/// With a smaller share of single words and pairs than this, a list is one of sentences.
const FEW: f64 = 0.125;
/// What a puzzle holds only if its row was cut in the wrong place.
const LEFTOVERS: [&str; 13] = [
    "___", "  ", "|", "**", "{{", "</", "://", "@", " = ", "->", "→", "\":", " :: ",
];

/// What a file held.
#[derive(Debug, Default)]
pub struct Pack {
    /// At least one, in the file's order.
    pub puzzles: PuzzleList,
    pub notes: Vec<Note>,
    /// The lower-case base code of the language that the file declares for its puzzles.
    pub language: Option<String>,
    /// The code page, if it had to be guessed.
    pub code_page: Option<&'static Encoding>,
    /// How the file was read, such as `the columns were read as puzzle,clue`.
    pub summary: String,
    /// Other likely readings, each as the options that give it and its first puzzles.
    pub alternatives: Vec<(Options, PuzzleList)>,
    /// The top of the table that gave the most puzzles.
    pub sample: Sample,
    /// The separators, headers and roles, which stay the same when entries are added.
    pub layout: String,
}

/// The top of a table, for a person to look at.
#[derive(Debug, Default)]
pub struct Sample {
    /// The header, if there is one, and then the first entries.
    pub rows: Vec<Vec<String>>,
    /// Whether the first row is a header, unless the format leaves no choice.
    pub has_header: Option<bool>,
    /// Lines at the top were taken for titles.
    pub has_titles: bool,
    /// What the lines were cut at, unless the format says where the cells are.
    pub separator: Option<Separator>,
    pub columns: Columns,
}

#[derive(Default)]
pub struct Collector {
    pub pack: Pack,
    pub tally: Tally,
    /// How many cells of text are in columns that have no role.
    pub unused: usize,
    wanted: usize,
    /// A set of the puzzles themselves would take many times the room.
    fingerprints: HashSet<u64>,
    hasher: RandomState,
    text_bytes: usize,
    /// How many rows are in a script that cannot be played, and its name.
    foreign: (usize, &'static str),
}

impl Collector {
    /// Stops the reader, with an error, once it has `wanted` puzzles.
    pub fn new(source: &Source, wanted: usize) -> Self {
        Self {
            tally: source.tally.clone(),
            wanted: wanted.min(MAX_PUZZLES + 1),
            ..Self::default()
        }
    }

    /// Takes a text, its category and its clue, or records why not.
    pub fn add(&mut self, fields: [&str; 3], place: impl Fn() -> Place) -> Result<(), PackError> {
        let [text, category, clue] = fields.map(shorten);
        self.text_bytes += text.len() + category.len() + clue.len();
        if let Some(script) = names::foreign_script(text) {
            self.foreign = (self.foreign.0 + 1, script);
        }
        let [category, clue] =
            [category, clue].map(|f| if lines::is_formula_error(f) { "" } else { f });
        let cause = match build(fields[0], category, clue) {
            Ok(puzzle) if self.fingerprints.insert(self.hasher.hash_one(&puzzle)) => {
                self.pack.puzzles.push(&puzzle);
                let is_header = self.pack.puzzles.len() <= TOP_ROWS && are_names(text, clue);
                flaw(puzzle.text()).or(is_header.then_some(Cause::Names))
            }
            Ok(_) => Some(Cause::Repeat),
            Err(cause) => Some(cause),
        };
        if let Some(cause) = cause {
            self.tally.add(cause, place);
        }
        let has_room = self.pack.puzzles.len() < self.wanted && self.text_bytes <= MAX_TEXT;
        has_room.then_some(()).ok_or(PackError::TooMany)
    }

    /// Fails if the puzzles are none, or only strays in a list in another script.
    pub fn finish(mut self, source: &Source) -> Result<Pack, PackError> {
        let (mut pack, (foreign, script)) = (self.pack, self.foreign);
        let lengths = pack.puzzles.rows().take(lines::SAMPLE_ROWS);
        let lengths = Vec::from_iter(lengths.map(|row| words(row.text)));
        if share(count(&lengths, |&length| length < 3), lengths.len()) < FEW {
            self.tally.forget(Cause::Sentence);
        }
        pack.notes = self.tally.into_notes(source.unit);
        match pack.puzzles.len() {
            found if foreign > 0 && foreign >= 2 * found => return Err(PackError::Script(script)),
            0 if pack.notes.is_empty() => return Err(PackError::Empty),
            0 => {
                let notes = Vec::from_iter(pack.notes.iter().map(Note::to_string));
                return Err(PackError::NothingPlayable(notes.join("; ")));
            }
            _ => {}
        }
        let mut note = |fact: String, advice| {
            let advice = Some(advice);
            pack.notes.push(Note { fact, advice });
        };
        if let unused @ 1.. = self.unused {
            let cells = if unused == 1 { "cell" } else { "cells" };
            let fact = format!("left out {unused} {cells} of text in other columns");
            note(fact, "--columns chooses the columns");
        }
        if let Some(oddity) = oddity(&pack.puzzles) {
            note(oddity.into(), MISREAD);
        }
        if let Some(code_page) = source.code_page {
            let fact = format!("it is not UTF-8, and was read as {}", code_page.name());
            note(fact, "if letters are wrong, use --encoding");
        }
        (pack.language, pack.code_page) = (source.language.clone(), source.code_page);
        Ok(pack)
    }
}

fn build(text: &str, category: &str, clue: &str) -> Result<Puzzle, Cause> {
    match lines::trim(text) {
        text if text.is_empty() || lines::is_formula_error(text) => Err(Cause::Missing),
        text if text.len() > MAX_FIELD => Err(Cause::TooLong),
        text if text.contains(char::REPLACEMENT_CHARACTER) => Err(Cause::Damaged),
        text => Puzzle::described(text, category, clue).map_err(|error| match error {
            PuzzleError::NoLetters => Cause::NoLetters,
            PuzzleError::TooLong => Cause::TooLong,
        }),
    }
}

/// Whether a puzzle and its clue are what columns are called, as `word` and `hint` are.
fn are_names(text: &str, clue: &str) -> bool {
    let is_clue = matches!(Name::of(clue), Some(Name::Clue | Name::Definition));
    is_clue && Name::of(text).is_some_and(Name::is_puzzle)
}

/// What is wrong with a puzzle that can still be played.
fn flaw(text: &str) -> Option<Cause> {
    let is_mixed = |word: &str| {
        let mut alphabets = word.chars().filter_map(Letter::new).map(Letter::alphabet);
        let first = alphabets.next();
        alphabets.any(|alphabet| Some(alphabet) != first)
    };
    if text.split(|c: char| !c.is_alphabetic()).any(is_mixed) {
        return Some(Cause::MixedAlphabets);
    }
    let is_untidy = text.contains(['(', '[']) != text.contains([')', ']'])
        || text.matches('"').count() % 2 == 1
        || text.contains(names::is_foreign)
        || names::is_phonetic(text)
        || LEFTOVERS.iter().any(|leftover| text.contains(leftover));
    // An abbreviation's full stop ends no sentence.
    let has_stop = (text.strip_suffix(['.', ':'])).is_some_and(|t| t.ends_with(char::is_lowercase));
    let is_sentence = words(text) > if has_stop { 4 } else { 15 };
    (is_untidy.then_some(Cause::Untidy)).or(is_sentence.then_some(Cause::Sentence))
}

/// What shows, in the first puzzles, that the reading as a whole is probably wrong.
fn oddity(puzzles: &PuzzleList) -> Option<&'static str> {
    let rows = Vec::from_iter(puzzles.rows().take(lines::SAMPLE_ROWS));
    let texts = HashSet::<_>::from_iter(rows.iter().map(|row| row.text)).len();
    let categories = HashSet::<_>::from_iter(rows.iter().map(|row| row.category)).len();
    let having = |test: fn(&str) -> bool| share(count(&rows, |row| test(row.text)), rows.len());
    let has_separator = |text: &str| {
        text.contains([':', ';', '=', '–', '—']) || text.contains("- ") || text.contains(" -")
    };
    let is_long = rows.len() > 20;
    if rows.len() > 2 && texts * 3 <= rows.len() {
        Some("the same few puzzles come again and again")
    } else if rows.len() > 11 && nearly_all(categories, rows.len()) {
        Some("nearly every puzzle has a category of its own")
    } else if having(|text| words(text) > 10) > SOME {
        Some("many puzzles are as long as definitions")
    } else if rows.len() > 3 && having(has_separator) > if is_long { SOME } else { MOST } {
        Some("many puzzles have a colon, a semicolon or a dash in them")
    } else {
        None
    }
}
