//! The order of a match's rounds.

use super::{Money, Space};

/// One entry of a schedule: a kind of round, and what sets it apart from others of that kind.
/// Rounds are numbered from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Segment {
    Hangman(u32),
    /// A test of one word of a lesson, which comes `again` at the end if it is failed.
    Spelling {
        word: u32,
        again: bool,
    },
    Wheel(u32, Wedges),
    TossUp(TossUpKind),
    FinalSpin,
    Bonus,
}

/// What is laid over the wheel for one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wedges {
    Plain,
    WildCard,
    Mystery,
}

impl Wedges {
    /// The space that is laid over the wheel, and where. Each position has a twin of the same value
    /// earlier on the built-in wheel, so no amount is lost from it.
    pub fn cover(self) -> Option<(Space, &'static [usize])> {
        match self {
            Self::Plain => None,
            Self::WildCard => Some((Space::WildCard, &[15])),
            Self::Mystery => Some((Space::Mystery, &[9, 21])),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TossUpKind {
    /// Opens the short television format.
    Opening,
    /// Opens the show.
    First,
    Second,
    /// One of the Triple Toss-Up's three puzzles, counted from one.
    Triple(u8),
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
    /// The whole show.
    Show,
}

const SHOW: [Segment; 11] = [
    Segment::TossUp(TossUpKind::First),
    Segment::TossUp(TossUpKind::Second),
    Segment::Wheel(1, Wedges::WildCard),
    Segment::Wheel(2, Wedges::Mystery),
    Segment::Wheel(3, Wedges::Plain),
    Segment::TossUp(TossUpKind::Triple(1)),
    Segment::TossUp(TossUpKind::Triple(2)),
    Segment::TossUp(TossUpKind::Triple(3)),
    Segment::FinalSpin,
    Segment::TIE_BREAK,
    Segment::Bonus,
];

impl Segment {
    pub const TIE_BREAK: Self = Self::TossUp(TossUpKind::TieBreak);

    /// Whether it is played by the rules of Hangman, as a test of spelling also is.
    pub fn is_hangman(self) -> bool {
        matches!(self, Self::Hangman(_) | Self::Spelling { .. })
    }

    pub fn is_spelling(self) -> bool {
        matches!(self, Self::Spelling { .. })
    }

    pub fn is_toss_up(self) -> bool {
        matches!(self, Self::TossUp(_))
    }
}

impl TossUpKind {
    pub fn prize(self) -> Money {
        match self {
            Self::Opening | Self::First | Self::TieBreak => 1_000,
            Self::Second | Self::Triple(_) => 2_000,
        }
    }

    /// Whether its winner starts the first round with the wheel.
    pub(super) fn decides_who_starts(self) -> bool {
        match self {
            Self::Opening | Self::Second => true,
            Self::First | Self::Triple(_) | Self::TieBreak => false,
        }
    }
}

impl Programme {
    /// How many numbered rounds the show has.
    pub const SHOW_ROUNDS: u32 = 3;

    /// Each space that some round lays over the wheel, with its first position.
    pub fn special_spaces(self) -> impl Iterator<Item = (Space, usize)> {
        let covers = [Wedges::WildCard, Wedges::Mystery]
            .into_iter()
            .filter_map(Wedges::cover);
        covers
            .filter(move |_| self == Self::Show)
            .map(|(space, positions)| (space, positions[0]))
    }

    /// How many puzzles the bonus round offers.
    pub fn bonus_choices(self) -> usize {
        if self == Self::Show { 3 } else { 1 }
    }

    /// Every round in order, given how many ordinary ones there are.
    pub(super) fn schedule(self, rounds: u32) -> Vec<Segment> {
        let ordinary = (1..=rounds).map(|number| Segment::Wheel(number, Wedges::Plain));
        match self {
            Self::Plain => ordinary.collect(),
            Self::Show => SHOW.into(),
            Self::Tv => [Segment::TossUp(TossUpKind::Opening)]
                .into_iter()
                .chain(ordinary)
                .chain([Segment::TIE_BREAK, Segment::Bonus])
                .collect(),
        }
    }

    pub fn has_toss_ups(self) -> bool {
        self != Self::Plain
    }

    /// Whether the bonus round may be ended by a clock.
    pub fn has_timed_bonus(self) -> bool {
        self == Self::Show
    }

    /// Whether solving pays at least $1,000, and players are told what kind of letter is left.
    pub(super) fn is_televised(self) -> bool {
        self != Self::Plain
    }
}
