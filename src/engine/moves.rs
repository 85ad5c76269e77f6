//! What a player can do, and what it can lead to.

use super::{Money, Refusal};

/// `Buy`, `Solve` and `Buzz` without their argument commit the player to giving it next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Guess(char),
    Spin,
    Buy(Option<char>),
    Solve(Option<String>),
    Next,
    Buzz(usize, Option<String>),
    Pick(Vec<char>),
    GiveUp,
    /// Declines to answer, after a bare `solve` or `buzz` or in the Final Spin.
    Pass,
    /// Ends the turn, whatever move has been begun.
    Skip,
    /// Spends the Wild Card on another consonant.
    Wild(Option<char>),
    /// Whether to flip the Mystery wedge or keep what it paid.
    Flip(bool),
    /// Chooses one of the bonus round's categories, counted from zero.
    Choose(usize),
    /// The bonus round's clock has run out.
    TimeUp,
}

#[derive(Clone, Copy)]
pub enum Outcome {
    Solved { seat: usize, prize: Money },
    Unsolved,
}

/// A move's result, with an outcome if it ended the round.
pub type Play = Result<Option<Outcome>, Refusal>;
