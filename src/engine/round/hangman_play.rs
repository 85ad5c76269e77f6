//! A round of Hangman within a match: it takes moves, gives events, and lets teams take turns.

use super::hangman::Hangman;
use crate::engine::moves::{Move, Outcome, Play};
use crate::engine::{Detail, Event, Refusal, Turn};

/// What a team scores for finishing the word, on top of a point for each cell that it fills.
const POINTS_FOR_FINISHING: u64 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct HangmanPlay {
    pub round: Hangman,
    /// Whether right guesses earn points.
    pub is_scored: bool,
    answering: bool,
    seat: usize,
    /// How many seats take turns.
    teams: usize,
}

impl HangmanPlay {
    pub fn new(round: Hangman, teams: usize, first: usize) -> Self {
        Self {
            round,
            is_scored: teams > 1,
            answering: false,
            seat: first % teams,
            teams,
        }
    }

    pub fn play(&mut self, choice: &Move, events: &mut Vec<Event>) -> Play {
        let hidden = self.round.board.pattern().hidden_count();
        let (letter, right) = match (choice, self.answering) {
            (Move::Solve(Some(text)), _) => (None, self.round.answer(text)?),
            (Move::Pass, true) | (Move::Solve(None), false) => {
                self.answering = !self.answering;
                return Ok(None);
            }
            (Move::Skip, _) => {
                events.push(Event::Passed(self.seat));
                (self.answering, self.seat) = (false, (self.seat + 1) % self.teams);
                return Ok(None);
            }
            (_, true) => return Err(Refusal::Committed),
            (&Move::Guess(c), false) => {
                let right = self.round.make_guess(c)? > 0;
                (self.round.board.pattern().language().letter(c), right)
            }
            (_, false) => return Err(Refusal::NoSuchMove),
        };
        self.answering = false;
        let (seat, found) = (self.seat, self.round.is_found());
        events.push(Event::Guessed {
            letter,
            right,
            tally: self.round.tally(),
        });
        if self.is_scored && right {
            let filled = hidden - self.round.board.pattern().hidden_count();
            let points = filled as u64 + if found { POINTS_FOR_FINISHING } else { 0 };
            events.push(Event::Scored { seat, points });
        }
        self.seat = (seat + 1) % self.teams;
        if found {
            return Ok(Some(Outcome::Solved { seat, prize: 0 }));
        }
        Ok(self.round.is_lost().then_some(Outcome::Unsolved))
    }

    pub fn state(&self) -> (Option<usize>, Turn, Detail) {
        let turn = if self.answering {
            Turn::Answer
        } else {
            Turn::Guess
        };
        (Some(self.seat), turn, Detail::Hangman(self.round.tally()))
    }
}
