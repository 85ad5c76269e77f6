//! The order of a match's rounds.

use super::{Money, Pattern, Space};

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
    /// Two more Bankrupts, so that a player without rivals still has a reason to stop spinning.
    Bankrupts,
}

impl Wedges {
    /// The space that is laid over the wheel, and where. Each position has a twin of the same value
    /// on the built-in wheel, so no amount is lost from it.
    pub fn cover(self) -> Option<(Space, &'static [usize])> {
        match self {
            Self::Plain => None,
            Self::WildCard => Some((Space::WildCard, &[15])),
            Self::Mystery => Some((Space::Mystery, &[9, 21])),
            Self::Bankrupts => Some((Space::Bankrupt, &[6, 8])),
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
    /// Has no rival and no clock. Instead, its prize falls with each letter that shows.
    Falling,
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
    /// Three puzzles for one player, with no clock.
    Solo,
}

const SOLO: [Segment; 3] = [
    Segment::TossUp(TossUpKind::Falling),
    Segment::Wheel(1, Wedges::Bankrupts),
    Segment::Bonus,
];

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
    /// The most that it pays.
    pub fn prize(self) -> Money {
        match self {
            Self::Opening | Self::First | Self::TieBreak => 1_000,
            Self::Second | Self::Triple(_) => 2_000,
            Self::Falling => 5_000,
        }
    }

    /// What a right answer pays with this much of the puzzle showing.
    pub fn prize_at(self, pattern: &Pattern) -> Money {
        const STEP: Money = 50;
        if self != Self::Falling {
            return self.prize();
        }
        let (shown, hidden) = (
            pattern.shown_count() as Money,
            pattern.hidden_count() as Money,
        );
        let share = self.prize() * hidden / (shown + hidden).max(1);
        share.next_multiple_of(STEP).max(STEP)
    }

    /// Whether its winner starts the first round with the wheel.
    pub(super) fn decides_who_starts(self) -> bool {
        match self {
            Self::Opening | Self::Second => true,
            Self::First | Self::Triple(_) | Self::TieBreak | Self::Falling => false,
        }
    }
}

impl Programme {
    /// How many turns a player alone has for the main round.
    pub const SOLO_TURNS: u32 = 4;
    pub const SOLO_BONUS: Money = 2_500;

    /// How many numbered rounds it has, unless the players choose that.
    pub fn own_rounds(self) -> Option<u32> {
        match self {
            Self::Plain | Self::Tv => None,
            Self::Show => Some(3),
            Self::Solo => Some(1),
        }
    }

    /// Whether it is a game of its own rather than a variation on the Wheel. It then has its own
    /// rounds, is always forgiving, and gives no hints unless it is told to.
    pub fn is_own_game(self) -> bool {
        self.own_rounds().is_some()
    }

    pub fn has_special_spaces(self) -> bool {
        self == Self::Show
    }

    /// Each space that some round lays over the wheel, with its first position.
    pub fn special_spaces(self) -> impl Iterator<Item = (Space, usize)> {
        let covers = [Wedges::WildCard, Wedges::Mystery]
            .into_iter()
            .filter_map(Wedges::cover);
        covers
            .filter(move |_| self.has_special_spaces())
            .map(|(space, positions)| (space, positions[0]))
    }

    /// How many computers join a person who would otherwise play alone.
    pub fn rivals(self) -> usize {
        if self == Self::Show { 2 } else { 0 }
    }

    /// Whether each puzzle is drawn for a particular round, rather than taken from a list in turn.
    pub fn draws_for_each_round(self) -> bool {
        self == Self::Show
    }

    /// How many puzzles the bonus round offers.
    pub fn bonus_choices(self) -> usize {
        if self == Self::Show { 3 } else { 1 }
    }

    /// Whether the bonus round's prize stays a secret until it is over.
    pub fn has_envelope(self) -> bool {
        self == Self::Show
    }

    /// The bonus round pays one of these.
    pub fn bonus_prizes(self) -> &'static [Money] {
        match self {
            Self::Solo => &[Self::SOLO_BONUS],
            _ => &[25_000, 30_000, 35_000, 40_000, 45_000, 50_000, 100_000],
        }
    }

    /// How many lost turns end a round with the wheel, if any number does.
    pub(super) fn turns(self) -> Option<u32> {
        (self == Self::Solo).then_some(Self::SOLO_TURNS)
    }

    /// Every round in order, given how many ordinary ones there are.
    pub(super) fn schedule(self, rounds: u32) -> Vec<Segment> {
        let ordinary = (1..=rounds).map(|number| Segment::Wheel(number, Wedges::Plain));
        match self {
            Self::Plain => ordinary.collect(),
            Self::Show => SHOW.into(),
            Self::Solo => SOLO.into(),
            Self::Tv => [Segment::TossUp(TossUpKind::Opening)]
                .into_iter()
                .chain(ordinary)
                .chain([Segment::TIE_BREAK, Segment::Bonus])
                .collect(),
        }
    }

    /// Whether a clock may turn the letters of its toss-ups.
    pub fn has_clock(self) -> bool {
        matches!(self, Self::Tv | Self::Show)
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
