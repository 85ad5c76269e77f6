//! Why a move is not taken.

use super::{Alphabet, Letter, Money};

/// A move that the rules do not allow. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum Refusal {
    /// The character is no form of a letter in this, the puzzle's alphabet.
    #[error("not a letter of the puzzle's alphabet")]
    NotALetter(Alphabet),
    /// The letter has been called.
    #[error("{0} has been called")]
    AlreadyCalled(Letter),
    /// The answer has been tried, in a round where that costs nothing.
    #[error("that answer has been tried")]
    AlreadyTried,
    /// There is nothing in the answer.
    #[error("the answer is empty")]
    EmptyAnswer,
    /// The letter is a vowel, which is bought.
    #[error("{0} is a vowel")]
    IsVowel(Letter),
    /// The letter is a consonant, which is spun for.
    #[error("{0} is a consonant")]
    IsConsonant(Letter),
    /// A consonant is called only after a spin.
    #[error("the wheel has not been spun")]
    SpinFirst,
    /// The player has less than a vowel costs.
    #[error("a vowel costs {cost} and the player has {money}")]
    CannotAfford {
        /// The price of a vowel.
        cost: Money,
        /// What the player has in this round.
        money: Money,
    },
    /// There is no vowel to buy or pick.
    #[error("no vowels are left")]
    NoVowelsLeft,
    /// There is no consonant to spin for or pick.
    #[error("no consonants are left")]
    NoConsonantsLeft,
    /// The player has begun another move and must finish it.
    #[error("another move must be finished first")]
    Committed,
    /// The player may not answer in this round.
    #[error("the player is locked out")]
    LockedOut,
    /// The round in play, if there is one, has no such move.
    #[error("no round in play has that move")]
    NoSuchMove,
}
