//! The rounds and results of ordinary games.

use super::fingerprint;
use crate::session::{Seat, Settings};

/// Names a game by its seed, its players and its puzzles, which every save of it has.
pub fn game_id(settings: &Settings) -> u64 {
    let seed = settings.seed.to_string();
    let game = settings.rules.wheel().map_or("hangman", |_| "wheel");
    let seats = settings.seats.iter().map(|seat| match seat {
        Seat::Person(name) => name,
        Seat::Bot(level) => level.name(),
    });
    let puzzles = settings.puzzles.iter().map(|puzzle| puzzle.text());
    fingerprint([&seed, game].into_iter().chain(seats).chain(puzzles))
}
