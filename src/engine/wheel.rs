//! The wheel and its spaces.

use std::str::FromStr;
use std::sync::Arc;

/// Whole dollars.
pub type Money = u64;

/// The most that a space may pay or a vowel may cost. At this price the longest match of the
/// longest puzzles still fits in [`Money`].
pub const MAX_AMOUNT: Money = 1_000_000_000;

/// Where a spin can stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Space {
    /// Pays this much for each cell that the consonant fills.
    Money(Money),
    /// Takes the player's money in this round, and the turn.
    Bankrupt,
    /// Takes the turn.
    LoseATurn,
    /// In the show, pays $500 a cell, and a right consonant picks the Wild Card up.
    WildCard,
    /// In the show, pays $1,000 a cell, which the player may give up to flip the wedge.
    Mystery,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WheelError {
    #[error("a space is an amount of money, bankrupt or loseATurn")]
    UnknownLabel,
    #[error("a space may be worth at most ${MAX_AMOUNT}")]
    TooMuch,
    #[error("a wheel has {count} spaces, not {0}", count = Wheel::SPACES)]
    WrongSize(usize),
    #[error("the wheel has no money on it")]
    NoMoney,
}

impl Space {
    /// What a consonant earns here for each cell.
    pub(crate) fn value(self) -> Money {
        match self {
            Self::Money(value) => value,
            Self::WildCard => 500,
            Self::Mystery => 1_000,
            Self::Bankrupt | Self::LoseATurn => 0,
        }
    }

    /// Whether it ends the turn at once.
    pub(crate) fn is_penalty(self) -> bool {
        matches!(self, Self::Bankrupt | Self::LoseATurn)
    }

    /// Reads a label as file names and transcripts spell it, in any case.
    pub(crate) fn from_label(label: &str) -> Result<Self, WheelError> {
        if label.eq_ignore_ascii_case("bankrupt") {
            Ok(Self::Bankrupt)
        } else if label.eq_ignore_ascii_case("loseATurn") {
            Ok(Self::LoseATurn)
        } else if !label.is_empty() && label.bytes().all(|byte| byte.is_ascii_digit()) {
            let amount = label.parse().ok().filter(|&amount| amount <= MAX_AMOUNT);
            amount.map(Self::Money).ok_or(WheelError::TooMuch)
        } else {
            Err(WheelError::UnknownLabel)
        }
    }

    /// Reads a space that a spin is made to stop on: a label, or its name in JSON.
    pub(crate) fn from_spin(name: &str) -> Result<Self, WheelError> {
        let name = name.trim().trim_start_matches('$');
        let is_named = |space: &Self| {
            space
                .label()
                .eq_ignore_ascii_case(&name.replace(['_', '-'], ""))
        };
        let named = [Self::LoseATurn, Self::WildCard, Self::Mystery]
            .into_iter()
            .find(is_named);
        named.map_or_else(|| Self::from_label(name), Ok)
    }

    pub(crate) fn label(self) -> String {
        match self {
            Self::Money(amount) => amount.to_string(),
            Self::Bankrupt => "bankrupt".to_owned(),
            Self::LoseATurn => "loseATurn".to_owned(),
            Self::WildCard => "wildCard".to_owned(),
            Self::Mystery => "mystery".to_owned(),
        }
    }
}

/// Twenty-four spaces, of which at least one pays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wheel(Arc<[Space]>);

impl Wheel {
    pub const SPACES: usize = 24;

    pub fn new(spaces: Vec<Space>) -> Result<Self, WheelError> {
        if spaces.len() != Self::SPACES {
            return Err(WheelError::WrongSize(spaces.len()));
        }
        if !spaces.iter().any(|s| matches!(s, Space::Money(1..))) {
            return Err(WheelError::NoMoney);
        }
        Ok(Self(spaces.into()))
    }

    /// This wheel with `space` laid over each of `positions`.
    pub(super) fn covered(&self, positions: &[usize], space: Space) -> Self {
        let spaces = self.0.iter().enumerate();
        Self(
            spaces
                .map(|(position, &own)| {
                    if positions.contains(&position) {
                        space
                    } else {
                        own
                    }
                })
                .collect(),
        )
    }

    pub fn spaces(&self) -> &[Space] {
        &self.0
    }

    /// The space at `position`, counted from zero around the wheel.
    pub fn space(&self, position: usize) -> Space {
        self.0[position % Self::SPACES]
    }
}

impl FromStr for Wheel {
    type Err = WheelError;

    fn from_str(labels: &str) -> Result<Self, WheelError> {
        let spaces = labels.split_whitespace().map(Space::from_label);
        Self::new(spaces.collect::<Result<_, _>>()?)
    }
}
