//! The embedded tables of puzzles.

use std::collections::HashSet;
use std::str::FromStr;
use std::sync::LazyLock;

use crate::engine::{Level, Puzzle};

/// Which phrases are built in. Hangman's words are the same in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Library {
    /// It never changes, so a seed always draws the same puzzles from it.
    #[default]
    First,
    Second,
}

impl Library {
    /// The second library has the first one's filler only for those who want easy puzzles.
    pub(super) fn phrases(self, level: Option<Level>) -> &'static PuzzleTable {
        match (self, level) {
            (Self::First, _) => &PHRASES,
            (Self::Second, Some(Level::Easy)) => &ALL_PHRASES,
            (Self::Second, _) => &GOOD_PHRASES,
        }
    }
}

impl FromStr for Library {
    type Err = &'static str;

    fn from_str(number: &str) -> Result<Self, Self::Err> {
        match number {
            "1" => Ok(Self::First),
            "2" => Ok(Self::Second),
            _ => Err("library must be 1 or 2"),
        }
    }
}

/// Rows of category, puzzle and clue. A row is parsed only when it is drawn.
#[derive(Debug)]
pub struct PuzzleTable(Vec<&'static str>);

pub static WORDS: LazyLock<PuzzleTable> =
    LazyLock::new(|| PuzzleTable(include_str!("../../data/words.tsv").lines().collect()));

pub(super) static PHRASES: LazyLock<PuzzleTable> =
    LazyLock::new(|| PuzzleTable(include_str!("../../data/phrases.tsv").lines().collect()));

static ALL_PHRASES: LazyLock<PuzzleTable> = LazyLock::new(|| {
    let mut rows = PHRASES.0.clone();
    rows.extend(include_str!("../../data/phrases-2.tsv").lines());
    rows.sort();
    PuzzleTable(rows)
});

static GOOD_PHRASES: LazyLock<PuzzleTable> = LazyLock::new(|| {
    let filler: HashSet<_> = include_str!("../../data/phrases-filler.txt")
        .lines()
        .collect();
    let is_good = |row: &&str| {
        row.split('\t')
            .nth(1)
            .is_some_and(|text| !filler.contains(text))
    };
    PuzzleTable(ALL_PHRASES.0.iter().copied().filter(is_good).collect())
});

impl PuzzleTable {
    pub fn rows(&self) -> usize {
        self.0.len()
    }

    /// A row's puzzle as it is written.
    pub fn text(&self, row: usize) -> Option<&str> {
        self.0.get(row)?.split('\t').nth(1)
    }

    pub fn puzzle(&self, row: usize) -> Option<Puzzle> {
        let mut cells = self.0.get(row)?.split('\t');
        let (category, text) = (cells.next()?, cells.next()?);
        Puzzle::described(text, category, cells.next().unwrap_or_default()).ok()
    }

    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        (0..self.rows()).filter_map(|row| self.puzzle(row))
    }
}
