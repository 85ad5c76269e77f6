//! What the session asks the program to decide, and the answers as transcripts spell them.

use std::fmt;

use super::Verb;
use crate::engine::{Letter, Move, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A hint for whoever is to move.
    Hint,
    /// The move of the computer whose turn it is.
    Move,
    /// In a toss-up, a computer's buzz with its answer, or else the next letter.
    Buzz,
}

pub struct Question<'a> {
    pub topic: Topic,
    pub view: &'a View,
    /// For a hint in Hangman, the letter of each hidden cell. Otherwise empty.
    pub hidden: Vec<Letter>,
    /// For any randomness in this one decision.
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    Hint(Hint),
    Move(Move),
}

/// A chance is in percent: that the letter is in the puzzle, or that the solver has the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Hint {
    /// In Hangman, a letter that is certainly there.
    InSecret(Letter),
    Spin {
        letter: Letter,
        chance: u8,
    },
    Buy {
        letter: Letter,
        chance: u8,
    },
    /// The letter to name now that the player must guess or pick one.
    Guess {
        letter: Letter,
        chance: u8,
    },
    Solve {
        chance: u8,
    },
    /// In a toss-up, see another letter first.
    Wait,
}

impl Hint {
    pub(super) fn promised(self) -> Option<Letter> {
        match self {
            Self::InSecret(letter) => Some(letter),
            _ => None,
        }
    }

    /// The kind of advice, its letter and its chance.
    pub fn parts(self) -> (&'static str, Option<Letter>, Option<u8>) {
        match self {
            Self::InSecret(letter) => ("letter", Some(letter), None),
            Self::Spin { letter, chance } => ("spin", Some(letter), Some(chance)),
            Self::Buy { letter, chance } => ("buy", Some(letter), Some(chance)),
            Self::Guess { letter, chance } => ("guess", Some(letter), Some(chance)),
            Self::Solve { chance } => ("solve", None, Some(chance)),
            Self::Wait => ("wait", None, None),
        }
    }

    /// Reads what follows `hint` in a decision.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let letter = |word: &str| Letter::new(word.parse().ok()?);
        let percent = |word: &str| word.parse().ok().filter(|&chance| chance <= 100);
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["letter", word] => letter(word).map(Self::InSecret),
            ["solve", chance] => percent(chance).map(|chance| Self::Solve { chance }),
            ["wait"] => Some(Self::Wait),
            [action, word, chance] => match (action, letter(word)?, percent(chance)?) {
                ("spin", letter, chance) => Some(Self::Spin { letter, chance }),
                ("buy", letter, chance) => Some(Self::Buy { letter, chance }),
                ("guess", letter, chance) => Some(Self::Guess { letter, chance }),
                _ => None,
            },
            _ => None,
        }
    }
}

/// The line to feed to the session. A move is spelt as a person would type it.
impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelt = |c: &char| c.to_string();
        let (verb, arguments): (Verb, Vec<String>) = match self {
            Self::Hint(hint) => {
                let (kind, letter, chance) = hint.parts();
                let letter = letter.map(|letter| spelt(&letter.as_char()));
                let words = [Some(kind.to_owned()), letter, chance.map(|c| c.to_string())];
                (Verb::Hint, words.into_iter().flatten().collect())
            }
            Self::Move(Move::Guess(c)) => (Verb::Guess, vec![spelt(c)]),
            Self::Move(Move::Spin) => (Verb::Spin, vec![]),
            Self::Move(Move::Buy(c)) => (Verb::Buy, c.iter().map(spelt).collect()),
            Self::Move(Move::Solve(answer)) => (Verb::Solve, answer.iter().cloned().collect()),
            Self::Move(Move::Next) => (Verb::Next, vec![]),
            Self::Move(Move::Buzz(seat, answer)) => {
                let words = [format!("#{seat}")].into_iter().chain(answer.clone());
                (Verb::Buzz, words.collect())
            }
            Self::Move(Move::Pick(letters)) => (Verb::Pick, letters.iter().map(spelt).collect()),
            Self::Move(Move::GiveUp) => (Verb::GiveUp, vec![]),
        };
        f.write_str(verb.name())?;
        arguments.iter().try_for_each(|word| write!(f, " {word}"))
    }
}
