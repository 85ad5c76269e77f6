//! How often each puzzle has been played.

use std::collections::HashMap;

use super::games::{PlayedRound, puzzle_id};
use super::log::History;

/// The number of rounds for each puzzle's [id](puzzle_id).
pub struct Seen(HashMap<u64, u32>);

impl Seen {
    pub fn of(history: &History) -> Self {
        // A game waits for this, and a damaged id can do no more than let a puzzle come up again.
        let ids = history.unchecked_values::<PlayedRound>("puzzle");
        let mut times = HashMap::new();
        for id in ids.filter_map(|id| id.parse().ok()) {
            *times.entry(id).or_default() += 1;
        }
        Self(times)
    }

    /// Has these puzzles drawn last of all.
    pub fn avoiding<'a>(mut self, texts: impl Iterator<Item = &'a str>) -> Self {
        self.0.extend(texts.map(|text| (puzzle_id(text), u32::MAX)));
        self
    }

    pub fn times(&self, text: &str) -> u32 {
        self.0.get(&puzzle_id(text)).map_or(0, |&times| times)
    }
}
