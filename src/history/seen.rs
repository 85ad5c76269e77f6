//! How often each puzzle has been played.

use std::borrow::Borrow;

use super::games::{PlayedRound, puzzle_id};
use super::log::History;

/// The [ids](puzzle_id) of the puzzles of all rounds, sorted.
pub struct Seen(Vec<u64>);

impl Seen {
    /// Takes a history in any number of parts.
    pub fn of(parts: impl IntoIterator<Item = impl Borrow<History>>) -> Self {
        // A game waits for this, and a damaged id can do no more than let a puzzle come up again.
        let mut ids = Vec::new();
        for part in parts {
            let own = part.borrow().unchecked_values::<PlayedRound>("puzzle");
            ids.extend(own.filter_map(|id| id.parse::<u64>().ok()));
        }
        ids.sort_unstable();
        Self(ids)
    }

    pub fn times(&self, text: &str) -> u32 {
        let id = puzzle_id(text);
        let from = &self.0[self.0.partition_point(|&other| other < id)..];
        from.iter().take_while(|&&other| other == id).count() as u32
    }
}
