//! Everything that a game depends on, fixed before it starts.

use super::seating::{Seat, seat_players};
use crate::engine::{Player, Puzzle, Rules};

/// With the same settings, the same lines and decisions give the same game.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub seed: i64,
    pub rules: Rules,
    /// If there are none, the Wheel asks who is playing and Hangman seats one person.
    pub seats: Vec<Seat>,
    /// Whether a non-player types each secret.
    pub host: bool,
    /// As many as the rules can use, in the order of play. With a host, they are what `?` draws.
    pub puzzles: Vec<Puzzle>,
    /// The positions at which the first spins are made to stop.
    pub spins: Vec<usize>,
}

impl Settings {
    /// The players, unless they are to be asked for.
    pub(super) fn players(&self) -> Option<Vec<Player>> {
        match (self.seats.as_slice(), self.rules.wheel()) {
            ([], Some(_)) => None,
            ([], None) => Some(seat_players(&[Seat::Person("Player".to_owned())])),
            (seats, _) => Some(seat_players(seats)),
        }
    }
}
