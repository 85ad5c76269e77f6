//! Draws a game's puzzles from a pool.

use std::collections::HashSet;

use crate::engine::{Puzzle, answer_key, shape};
use crate::library::Pool;

/// An evil game and its save each hold all of its words, and must fit in 512 MB.
const MAX_EVIL_WORDS: usize = 1_000_000;

/// Counts how often the puzzle with this text has been played before.
pub type TimesSeen = Box<dyn Fn(&str) -> u32>;

pub(super) struct Draw<'a> {
    pub pool: &'a Pool,
    /// `None` keeps the pool's order.
    pub seed: Option<i64>,
    pub times_seen: Option<&'a TimesSeen>,
}

fn key(puzzle: &Puzzle) -> String {
    answer_key(puzzle.text())
}

impl Draw<'_> {
    /// Tops `puzzles` up to `needed`, repeating none until all have been used.
    pub fn top_up(&self, puzzles: &mut Vec<Puzzle>, needed: usize) {
        for number in 0..=needed as u64 {
            let wanted = needed.saturating_sub(puzzles.len());
            if wanted == 0 {
                break;
            }
            let used = if number == 0 { puzzles.as_slice() } else { &[] };
            let mut pass = self.pass(number, used, wanted + 1);
            // A new pass must not start with the puzzle that was just played.
            if pass.len() > 1 && pass.first().map(key) == puzzles.last().map(key) {
                pass.swap(0, 1);
            }
            puzzles.extend(pass.into_iter().take(wanted));
        }
    }

    /// Up to `count` different puzzles that are not among `used`, the least seen first.
    pub fn pass(&self, number: u64, used: &[Puzzle], count: usize) -> Vec<Puzzle> {
        let used: HashSet<String> = used.iter().map(key).collect();
        let times_seen = |text: &str| self.times_seen.map_or(0, |count| count(text));
        let pass = self
            .pool
            .pass_least_seen_first(self.seed, number, times_seen);
        let unused = pass.filter(|puzzle| !used.contains(&key(puzzle)));
        unused.take(count).collect()
    }
}

/// What the evil secrets may become: the pool's words that have the shape of one of them.
pub(super) fn evil_words(pool: &Pool, secrets: &[Puzzle], seed: i64) -> Vec<Puzzle> {
    let shapes: HashSet<_> = secrets.iter().map(shape).collect();
    let fitting = (pool.pass(Some(seed))).filter(|word| shapes.contains(&shape(word)));
    let words: Vec<_> = fitting.take(MAX_EVIL_WORDS).collect();
    match words.is_empty() {
        true => secrets.to_vec(),
        false => words,
    }
}
