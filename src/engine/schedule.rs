//! The order of a match's rounds.

use super::Money;

/// One entry of a schedule: a kind of round, and what sets it apart from others of that kind.
/// Rounds are numbered from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Segment {
    Hangman(u32),
    Wheel(u32),
    TossUp(TossUpKind),
    Bonus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TossUpKind {
    /// Opens the short television format.
    Opening,
    /// Played among the leaders, and only if they are tied.
    TieBreak,
}

/// Which schedule a match of the Wheel follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Programme {
    #[default]
    Plain,
    /// The short television format.
    Tv,
}

impl Segment {
    pub const TIE_BREAK: Self = Self::TossUp(TossUpKind::TieBreak);

    pub fn is_toss_up(self) -> bool {
        matches!(self, Self::TossUp(_))
    }
}

impl TossUpKind {
    pub fn prize(self) -> Money {
        match self {
            Self::Opening | Self::TieBreak => 1_000,
        }
    }

    /// Whether its winner starts the first round with the wheel.
    pub(super) fn decides_who_starts(self) -> bool {
        match self {
            Self::Opening => true,
            Self::TieBreak => false,
        }
    }
}

impl Programme {
    /// Every round in order, given how many ordinary ones there are.
    pub(super) fn schedule(self, rounds: u32) -> Vec<Segment> {
        let ordinary = (1..=rounds).map(Segment::Wheel);
        match self {
            Self::Plain => ordinary.collect(),
            Self::Tv => [Segment::TossUp(TossUpKind::Opening)]
                .into_iter()
                .chain(ordinary)
                .chain([Segment::TIE_BREAK, Segment::Bonus])
                .collect(),
        }
    }

    /// Whether solving pays at least $1,000, and players are told what kind of letter is left.
    pub(super) fn is_televised(self) -> bool {
        self != Self::Plain
    }
}
