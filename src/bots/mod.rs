//! Answers the session's questions: computer players' moves, and hints.

mod bot;
mod contestant;
mod position;
mod review;
mod show;
mod stakes;
mod strategy;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::engine::{BotLevel, Move};
use crate::session::{Decision, Hint, Question, Topic};
pub use review::{Guess, ReviewedGuess, par, review};
use strategy::Strategy;

/// The same question always gets the same decision.
pub fn decide(question: &Question<'_>) -> Decision {
    match question.topic {
        Topic::Hint => Decision::Hint(hint(question)),
        Topic::Move | Topic::Buzz => Decision::Move(bot_move(question).unwrap_or(Move::Next)),
    }
}

/// In Hangman the hint is the likeliest letter that really is in the secret.
fn hint(Question { view, hidden, .. }: &Question<'_>) -> Hint {
    if hidden.is_empty() {
        return Strategy::ENGLISH.advise(view);
    }
    let mut letters = Strategy::ENGLISH.likeliest_letters(view).into_iter();
    Hint::InSecret(
        letters
            .find(|letter| hidden.contains(letter))
            .unwrap_or(hidden[0]),
    )
}

/// `None` if every bot lets a toss-up go on.
fn bot_move(Question { view, seed, .. }: &Question<'_>) -> Option<Move> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(*seed);
    let seats = view.seat.into_iter().chain(view.buzzers());
    let mut bots: Vec<_> = seats
        .filter_map(|seat| Some((seat, view.players[seat].bot?)))
        .collect();
    // The order at the buzzer is random. Only contestants differ from others of their level, so
    // one bot of each other level is asked.
    bots.shuffle(&mut rng);
    let mut asked = Vec::new();
    bots.into_iter().find_map(|(seat, level)| {
        if level != BotLevel::Contestant && asked.contains(&level) {
            return None;
        }
        asked.push(level);
        Strategy::ENGLISH.choose(view, seat, level, &mut rng)
    })
}
