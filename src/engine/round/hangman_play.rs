//! A round of Hangman within a match: moves in, events out.

use super::hangman::Hangman;
use crate::engine::moves::{Move, Outcome, Play};
use crate::engine::{Detail, Event, Letter, Refusal, Turn};

#[derive(Clone, Debug, PartialEq)]
pub struct HangmanPlay {
    pub round: Hangman,
    pub answering: bool,
}

impl HangmanPlay {
    pub fn play(&mut self, choice: &Move, events: &mut Vec<Event>) -> Play {
        let (letter, right) = match choice {
            Move::Solve(Some(text)) => (None, self.round.solve(text)?),
            _ if self.answering => return Err(Refusal::Committed),
            Move::Guess(c) => (Letter::new(*c), self.round.make_guess(*c)? > 0),
            Move::Solve(None) => {
                self.answering = true;
                return Ok(None);
            }
            _ => return Err(Refusal::NoSuchMove),
        };
        self.answering = false;
        events.push(Event::Guessed {
            letter,
            right,
            tally: self.round.tally(),
        });
        if self.round.is_found() {
            return Ok(Some(Outcome::Solved { seat: 0, prize: 0 }));
        }
        Ok(self.round.is_lost().then_some(Outcome::Unsolved))
    }

    pub fn state(&self) -> (Option<usize>, Turn, Detail) {
        let turn = if self.answering {
            Turn::Answer
        } else {
            Turn::Guess
        };
        (Some(0), turn, Detail::Hangman(self.round.tally()))
    }
}
