//! Everything that a game depends on, fixed before it starts.

use super::seating::Seat;
use crate::engine::{Puzzle, Rules};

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
    pub picture: HangmanPicture,
    /// What started the game, such as `daily 2026-03-01`, so that it goes on as that when it is
    /// resumed. The rules ignore it.
    pub preset: Option<String>,
}

/// What a terminal draws as Hangman's lives are lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HangmanPicture {
    #[default]
    Gallows,
    Snowman,
}

impl HangmanPicture {
    pub const ALL: [Self; 2] = [Self::Gallows, Self::Snowman];

    pub fn name(self) -> &'static str {
        match self {
            Self::Gallows => "gallows",
            Self::Snowman => "snowman",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|picture| picture.name().eq_ignore_ascii_case(name))
    }
}

impl Settings {
    /// The seats, unless the players are to be asked for.
    pub(super) fn known_seats(&self) -> Option<Vec<Seat>> {
        match (self.seats.as_slice(), self.rules.wheel()) {
            ([], Some(_)) => None,
            ([], None) => Some(vec![Seat::Person("Player".to_owned())]),
            (seats, _) => Some(seats.to_vec()),
        }
    }
}
