//! The rules that a match is played by.

use std::num::NonZeroU32;

use super::{Money, Programme, Puzzle, Segment, Wheel};

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// How many numbered rounds there are; at least one.
    pub rounds: u32,
    pub format: Format,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Format {
    Hangman {
        lives: Option<NonZeroU32>,
        /// The words that an evil secret may be swapped for.
        evil: Option<Vec<Puzzle>>,
    },
    Wheel {
        wheel: Wheel,
        vowel_cost: Money,
        programme: Programme,
    },
}

impl Rules {
    pub const MAX_ROUNDS: u32 = 100_000;
    /// Television adds a toss-up, a tie-break and a bonus round.
    pub const MAX_PUZZLES: usize = Self::MAX_ROUNDS as usize + 3;

    /// Every round that may be played, in order.
    pub fn schedule(&self) -> Vec<Segment> {
        match self.format {
            Format::Hangman { .. } => (1..=self.rounds).map(Segment::Hangman).collect(),
            Format::Wheel { programme, .. } => programme.schedule(self.rounds),
        }
    }

    /// The most puzzles that the match can use.
    pub fn puzzles_needed(&self) -> usize {
        self.schedule().len()
    }

    /// How many puzzles the match uses if there is no tie to break.
    pub fn puzzles_certainly_needed(&self) -> usize {
        self.puzzles_needed() - usize::from(self.schedule().contains(&Segment::TIE_BREAK))
    }

    pub fn wheel(&self) -> Option<&Wheel> {
        match &self.format {
            Format::Hangman { .. } => None,
            Format::Wheel { wheel, .. } => Some(wheel),
        }
    }
}
