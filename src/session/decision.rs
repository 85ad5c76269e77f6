//! What the session asks the program to decide, and the answers as transcripts spell them.

use std::fmt;

use super::Verb;
use crate::engine::{Language, Letter, Move, View};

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
    /// Play the Wild Card for this consonant.
    Wild {
        letter: Letter,
        chance: u8,
    },
    /// Whether to flip the Mystery wedge.
    Flip(bool),
    /// Give no answer yet: wait in a toss-up, or pass in the Final Spin.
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
            Self::Wild { letter, chance } => ("wild", Some(letter), Some(chance)),
            Self::Flip(true) => ("flip", None, None),
            Self::Flip(false) => ("keep", None, None),
            Self::Wait => ("wait", None, None),
        }
    }

    /// Reads what follows `hint` in a decision.
    pub(super) fn parse(text: &str, language: Language) -> Option<Self> {
        let letter = |word: &str| {
            let c = word.parse().ok()?;
            language.letter(c).or_else(|| Letter::new(c))
        };
        let percent = |word: &str| word.parse().ok().filter(|&chance| chance <= 100);
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["letter", word] => letter(word).map(Self::InSecret),
            ["solve", chance] => percent(chance).map(|chance| Self::Solve { chance }),
            ["flip"] => Some(Self::Flip(true)),
            ["keep"] => Some(Self::Flip(false)),
            ["wait"] => Some(Self::Wait),
            [action, word, chance] => match (action, letter(word)?, percent(chance)?) {
                ("spin", letter, chance) => Some(Self::Spin { letter, chance }),
                ("buy", letter, chance) => Some(Self::Buy { letter, chance }),
                ("wild", letter, chance) => Some(Self::Wild { letter, chance }),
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
            Self::Move(Move::Pass) => (Verb::Pass, vec![]),
            Self::Move(Move::Skip) => (Verb::Skip, vec![]),
            Self::Move(Move::Wild(c)) => (Verb::Wild, c.iter().map(spelt).collect()),
            Self::Move(Move::Flip(true)) => (Verb::Flip, vec![]),
            Self::Move(Move::Flip(false)) => (Verb::Keep, vec![]),
            Self::Move(Move::Choose(place)) => (Verb::Choose, vec![(place + 1).to_string()]),
            Self::Move(Move::TimeUp) => (Verb::TimeUp, vec![]),
            Self::Move(Move::GiveUp) => (Verb::GiveUp, vec![]),
        };
        f.write_str(verb.name())?;
        arguments.iter().try_for_each(|word| write!(f, " {word}"))
    }
}
