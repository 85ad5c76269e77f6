//! Answers the session's questions in live play.

use crate::engine::{Move, Turn};
use crate::session::{Decision, Hint, Question, Topic};

#[derive(Default)]
pub struct Dealer {}

impl Dealer {
    pub fn decide(&mut self, question: &Question<'_>) -> Decision {
        let view = &question.view;
        let mut by_frequency = view.pattern.alphabet().by_frequency();
        let letter = by_frequency.find(|&letter| view.legal_letters().any(|own| own == letter));
        match (question.topic, question.hidden.first(), letter) {
            (Topic::Hint, Some(&letter), _) => Decision::Hint(Hint::InSecret(letter)),
            (Topic::Hint, ..) => Decision::Hint(Hint::Wait),
            (Topic::Buzz, ..) => Decision::Move(Move::Next),
            (Topic::Move, _, letter) => Decision::Move(match (view.turn, letter) {
                _ if view.pattern.is_complete() => Move::Solve(Some(view.pattern.text().into())),
                (Turn::Action { spin: true, .. }, _) => Move::Spin,
                (Turn::Action { .. }, Some(letter)) => Move::Buy(Some(letter.as_char())),
                (_, Some(letter)) => Move::Guess(letter.as_char()),
                (_, None) => Move::GiveUp,
            }),
        }
    }
}
