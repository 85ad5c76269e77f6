//! The few things that are worded differently for a speech synthesiser.

use crate::engine::{Letter, Money};

/// Whether words are to be read, or spoken by a screen reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Voice {
    #[default]
    Written,
    Spoken,
}

impl Voice {
    pub fn money(self, amount: Money) -> String {
        match (self, amount) {
            (Self::Written, _) => format!("${amount}"),
            (Self::Spoken, 1) => "1 dollar".to_owned(),
            (Self::Spoken, _) => format!("{amount} dollars"),
        }
    }

    pub fn percent(self, percent: u8) -> String {
        match self {
            Self::Written => format!("{percent}%"),
            Self::Spoken => format!("{percent} percent"),
        }
    }

    /// A letter with more words after it. A synthesiser reads A as the word unless a comma follows.
    pub fn letter(self, letter: Letter) -> String {
        match (self, letter.as_char()) {
            (Self::Spoken, 'a') => format!("{letter},"),
            _ => letter.to_string(),
        }
    }

    /// What stands between the players in a list.
    pub fn separator(self) -> &'static str {
        match self {
            Self::Written => " | ",
            Self::Spoken => ", ",
        }
    }
}
