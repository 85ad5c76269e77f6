//! The embedded tables of puzzles.

use crate::engine::Puzzle;

/// Rows of category, puzzle and clue. A row is found through the index and parsed only when it is
/// drawn, so that a game starts without reading the rest.
#[derive(Debug)]
pub struct PuzzleTable {
    text: &'static str,
    starts: &'static [u32],
}

pub static WORDS: PuzzleTable = PuzzleTable {
    text: include_str!("../../data/words.tsv"),
    starts: include!(concat!(env!("OUT_DIR"), "/words.rs")),
};

pub static PHRASES: PuzzleTable = PuzzleTable {
    text: include_str!("../../data/phrases.tsv"),
    starts: include!(concat!(env!("OUT_DIR"), "/phrases.rs")),
};

impl PuzzleTable {
    pub fn rows(&self) -> usize {
        self.starts.len()
    }

    fn rest_from(&self, row: usize) -> Option<&str> {
        self.text.get(*self.starts.get(row)? as usize..)
    }

    /// A row's puzzle as it is written, which is quicker to get than [`PuzzleTable::puzzle`].
    pub fn text(&self, row: usize) -> Option<&str> {
        self.rest_from(row)?.split(['\t', '\n']).nth(1)
    }

    pub fn puzzle(&self, row: usize) -> Option<Puzzle> {
        let mut cells = self.rest_from(row)?.lines().next()?.split('\t');
        let (category, text) = (cells.next()?, cells.next()?);
        Puzzle::described(text, category, cells.next().unwrap_or_default()).ok()
    }

    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        (0..self.rows()).filter_map(|row| self.puzzle(row))
    }
}
