//! How often each puzzle has been played.

use super::games::{PlayedRound, puzzle_id};
use super::log::History;

/// The [ids](puzzle_id) of the puzzles of all rounds, sorted.
pub struct Seen(Vec<u64>);

impl Seen {
    pub fn of(history: &History) -> Self {
        // A game waits for this, and a damaged id can do no more than let a puzzle come up again.
        let ids = history.unchecked_values::<PlayedRound>("puzzle");
        let mut ids: Vec<u64> = ids.filter_map(|id| id.parse().ok()).collect();
        ids.sort_unstable();
        Self(ids)
    }

    pub fn times(&self, text: &str) -> u32 {
        let id = puzzle_id(text);
        let from = &self.0[self.0.partition_point(|&other| other < id)..];
        from.iter().take_while(|&&other| other == id).count() as u32
    }
}
