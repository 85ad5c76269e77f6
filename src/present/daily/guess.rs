//! The words for one guess of a review.

use crate::bots::{Guess, ReviewedGuess};
use crate::engine::Letter;
use crate::present::Voice;
use crate::solver::percent;

/// The guess as a table shows it. An answer that fits the board may still be padded with punctuation.
pub fn guessed(row: &ReviewedGuess) -> String {
    match &row.guess {
        Guess::Letter(letter) => letter.to_string(),
        Guess::Answer(text) => text
            .to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), ""),
    }
}

/// Rounding must not call a right guess impossible.
pub fn chance(row: &ReviewedGuess, voice: Voice) -> String {
    match (percent(row.chance), row.is_right, voice) {
        (0, true, Voice::Spoken) => "under 1 percent".to_owned(),
        (0, true, Voice::Written) => "<1%".to_owned(),
        (percent, ..) => voice.percent(percent),
    }
}

/// The player's guess in a sentence, such as `E, at 61%`.
pub fn players_guess(row: &ReviewedGuess, voice: Voice) -> String {
    let name = match row.guess {
        Guess::Letter(letter) => named(letter, voice),
        Guess::Answer(_) => format!("the word {}", guessed(row)),
    };
    format!("{name}, at {}", chance(row, voice))
}

pub fn solvers_guess((letter, chance): (Letter, f32), voice: Voice) -> String {
    format!(
        "{}, at {}",
        named(letter, voice),
        voice.percent(percent(chance))
    )
}

/// In a sentence, a speech synthesiser would read a bare A as the article.
fn named(letter: Letter, voice: Voice) -> String {
    match voice {
        Voice::Written => letter.to_string(),
        Voice::Spoken => format!("letter {letter}"),
    }
}

pub fn solver_agrees(row: &ReviewedGuess) -> bool {
    row.best
        .is_some_and(|(best, _)| row.guess == Guess::Letter(best))
}
