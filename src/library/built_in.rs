//! The embedded tables of puzzles.

use std::sync::LazyLock;

use crate::engine::Puzzle;

/// Rows of category, puzzle and clue. A row is parsed only when it is drawn.
#[derive(Debug)]
pub struct PuzzleTable(Vec<&'static str>);

pub static WORDS: LazyLock<PuzzleTable> =
    LazyLock::new(|| PuzzleTable(include_str!("../../data/words.tsv").lines().collect()));

pub static PHRASES: LazyLock<PuzzleTable> =
    LazyLock::new(|| PuzzleTable(include_str!("../../data/phrases.tsv").lines().collect()));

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
