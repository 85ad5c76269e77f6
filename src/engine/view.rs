//! What the players can see. It holds no secret and no seed.

use std::num::NonZeroU32;
use std::sync::Arc;

use super::{Letter, Money, Pattern, Player, Segment, Wheel};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub segment: Segment,
    /// How many numbered rounds the match has.
    pub rounds: u32,
    pub pattern: Pattern,
    pub category: Option<String>,
    /// Once it has been asked for.
    pub clue: Option<String>,
    pub wrong_answers: Vec<String>,
    pub players: Arc<[Player]>,
    pub banks: Vec<Money>,
    /// Whose move it is. In a toss-up it is nobody's until someone buzzes.
    pub seat: Option<usize>,
    pub turn: Turn,
    pub detail: Detail,
}

/// What a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A letter or an answer, in Hangman.
    Guess,
    /// Solving is always allowed.
    Action {
        spin: bool,
        buy: bool,
    },
    Consonant {
        value: Money,
    },
    Vowel,
    Answer,
    Buzz,
    Pick {
        consonants: usize,
        vowels: usize,
    },
    Try {
        left: u32,
    },
}

/// What only one kind of round has.
#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    Hangman(Tally),
    Wheel {
        money: Vec<Money>,
        vowel_cost: Money,
        /// The least that solving pays.
        minimum: Money,
        wheel: Wheel,
        position: usize,
    },
    TossUp {
        may_buzz: Vec<bool>,
    },
    Bonus {
        picked: Vec<Letter>,
    },
}

/// The counts of a round of Hangman.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub guesses: u32,
    pub wrong: u32,
    pub lives: Option<NonZeroU32>,
}

impl Turn {
    /// Whether a line is an answer as it stands.
    pub fn takes_text(self) -> bool {
        matches!(self, Self::Answer | Self::Try { .. })
    }
}

impl View {
    pub fn player(&self) -> Option<&Player> {
        self.players.get(self.seat?)
    }

    /// The letters that may be named now: guessed, bought or picked.
    pub fn legal_letters(&self) -> impl Iterator<Item = Letter> + Clone {
        let (consonant, vowel) = match self.turn {
            Turn::Guess => (true, true),
            Turn::Consonant { .. } => (true, false),
            Turn::Vowel => (false, true),
            Turn::Action { buy, .. } => (false, buy),
            Turn::Pick { consonants, vowels } => (consonants > 0, vowels > 0),
            Turn::Answer | Turn::Buzz | Turn::Try { .. } => (false, false),
        };
        let wanted = move |letter: &Letter| if letter.is_vowel() { vowel } else { consonant };
        self.letters_left().filter(wanted)
    }

    /// The letters that nobody has called or picked.
    pub fn letters_left(&self) -> impl Iterator<Item = Letter> + Clone {
        let picked = match &self.detail {
            Detail::Bonus { picked } => picked.as_slice(),
            _ => &[],
        };
        let uncalled = self.pattern.uncalled();
        uncalled.filter(|letter| !picked.contains(letter))
    }

    /// The seats that may buzz in now.
    pub fn buzzers(&self) -> impl Iterator<Item = usize> + Clone {
        let may_buzz = match (self.turn, &self.detail) {
            (Turn::Buzz, Detail::TossUp { may_buzz }) => may_buzz.as_slice(),
            _ => &[],
        };
        (0..may_buzz.len()).filter(|&seat| may_buzz[seat])
    }
}
