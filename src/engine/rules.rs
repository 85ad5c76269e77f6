//! What a match is played by, and the order of its rounds.

use std::num::NonZeroU32;

use super::{Money, Puzzle, Wheel};

/// The opening toss-up, the tie-break and the bonus round.
const TV_EXTRAS: usize = 3;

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
        /// The words that a secret may be swapped for.
        evil: Option<Vec<Puzzle>>,
    },
    Wheel {
        wheel: Wheel,
        vowel_cost: Money,
        tv: bool,
    },
}

/// A round's place in the schedule. Rounds are numbered from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Segment {
    Hangman(u32),
    Wheel(u32),
    TossUp,
    TieBreak,
    Bonus { seat: usize },
}

impl Segment {
    pub fn is_toss_up(self) -> bool {
        matches!(self, Self::TossUp | Self::TieBreak)
    }
}

impl Rules {
    pub const MAX_ROUNDS: u32 = 100_000;
    pub const MAX_PUZZLES: usize = Self::MAX_ROUNDS as usize + TV_EXTRAS;

    /// The most puzzles that the match can use.
    pub fn puzzles_needed(&self) -> usize {
        self.rounds as usize + if self.is_tv() { TV_EXTRAS } else { 0 }
    }

    /// The same, less the tie-break that may not be played.
    pub fn puzzles_certainly_needed(&self) -> usize {
        self.puzzles_needed() - usize::from(self.is_tv())
    }

    pub fn wheel(&self) -> Option<&Wheel> {
        match &self.format {
            Format::Hangman { .. } => None,
            Format::Wheel { wheel, .. } => Some(wheel),
        }
    }

    pub fn opening(&self) -> Segment {
        match self.format {
            Format::Hangman { .. } => Segment::Hangman(1),
            Format::Wheel { tv: false, .. } => Segment::Wheel(1),
            Format::Wheel { tv: true, .. } => Segment::TossUp,
        }
    }

    /// The round after `played`, given the seats that lead and the seat that won it.
    pub(super) fn after(
        &self,
        played: Segment,
        leaders: &[usize],
        winner: Option<usize>,
    ) -> Option<Segment> {
        let bonus = |seat| Segment::Bonus { seat };
        match played {
            Segment::Hangman(n) if n < self.rounds => Some(Segment::Hangman(n + 1)),
            Segment::Wheel(n) if n < self.rounds => Some(Segment::Wheel(n + 1)),
            Segment::TossUp => Some(Segment::Wheel(1)),
            Segment::Wheel(_) if self.is_tv() => match leaders {
                [leader] => Some(bonus(*leader)),
                _ => Some(Segment::TieBreak),
            },
            Segment::TieBreak => winner.or(leaders.first().copied()).map(bonus),
            Segment::Hangman(_) | Segment::Wheel(_) | Segment::Bonus { .. } => None,
        }
    }

    /// Whether there is more to the match than one round's money.
    pub(super) fn keeps_score(&self) -> bool {
        self.rounds > 1 || self.is_tv()
    }

    /// The least that solving a numbered round pays.
    pub(super) fn minimum(&self) -> Money {
        if self.is_tv() { 1_000 } else { 0 }
    }

    fn is_tv(&self) -> bool {
        matches!(self.format, Format::Wheel { tv: true, .. })
    }
}
