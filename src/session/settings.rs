//! Everything that a game depends on, fixed before it starts.

use super::picture::HangmanPicture;
use super::preset::PresetName;
use super::seating::Seat;
#[cfg(feature = "cli")]
use crate::engine::MarkScheme;
use crate::engine::{Puzzle, Rules, Segment};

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
    pub preset: Option<PresetName>,
}

impl Settings {
    /// The puzzle for a round, or the bonus round's choices. `rounds` have been played before it,
    /// and `taken` of them had their puzzle from this list and not from a host.
    pub(super) fn puzzles_for(&self, segment: Segment, rounds: usize, taken: usize) -> Vec<Puzzle> {
        let programme = self.rules.programme();
        // Each of the show's puzzles was drawn for its own round. The last is for a tie-break.
        let spare = self.puzzles.len().saturating_sub(1);
        let places = match segment {
            Segment::Spelling { word, .. } => word as usize - 1..word as usize,
            _ if !programme.draws_for_each_round() => taken..taken + 1,
            Segment::TIE_BREAK => spare..spare + 1,
            Segment::Bonus => spare.saturating_sub(programme.bonus_choices())..spare,
            Segment::Hangman(_) | Segment::Wheel(..) | Segment::TossUp(_) | Segment::FinalSpin => {
                rounds..rounds + 1
            }
        };
        one_of_each_category(self.puzzles.get(places).unwrap_or_default())
    }

    /// How a lesson marks its word of this `number`, counted from one.
    #[cfg(feature = "cli")]
    pub fn mark_scheme(&self, number: u32) -> Option<MarkScheme> {
        let entry = self.puzzles.get((number as usize).checked_sub(1)?)?;
        Some(self.rules.mark_scheme(number, entry.clone()))
    }

    /// Whether this is one of the menu's games, a preset or the show.
    pub(super) fn is_friendly(&self) -> bool {
        self.rules.house_rules || self.preset.is_some() || self.rules.programme().is_own_game()
    }

    /// The seats, unless the players are to be asked for.
    pub(super) fn known_seats(&self) -> Option<Vec<Seat>> {
        match (self.seats.as_slice(), self.rules.wheel()) {
            ([], Some(_)) => None,
            ([], None) => Some(vec![Seat::Person("Player".to_owned())]),
            (seats, _) => Some(seats.to_vec()),
        }
    }
}

/// The puzzles that can be told apart by category. A first puzzle without one is played as it is.
fn one_of_each_category(puzzles: &[Puzzle]) -> Vec<Puzzle> {
    let mut choices: Vec<Puzzle> = Vec::new();
    for puzzle in puzzles {
        let differs = |other: &Puzzle| {
            other
                .category()
                .zip(puzzle.category())
                .is_some_and(|(a, b)| a != b)
        };
        if choices.iter().all(differs) {
            choices.push(puzzle.clone());
        }
    }
    choices
}
