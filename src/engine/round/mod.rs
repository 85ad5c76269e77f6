//! Any kind of round, played by moves.

pub mod board;
pub mod bonus;
pub mod evil;
pub mod final_spin;
pub mod hangman;
pub mod hangman_play;
pub mod lesson;
pub mod toss_up;
pub mod wheel;
pub mod wheel_play;

use super::moves::{Move, Outcome, Play};
use super::{Detail, Event, Puzzle, Turn};
use board::Board;
use bonus::Bonus;
use final_spin::FinalSpin;
use hangman_play::HangmanPlay;
use lesson::LessonRound;
use toss_up::TossUp;
use wheel_play::WheelPlay;

#[derive(Clone, Debug, PartialEq)]
pub enum Round {
    Hangman(HangmanPlay),
    Lesson(LessonRound),
    Wheel(WheelPlay),
    TossUp(TossUp),
    FinalSpin(FinalSpin),
    Bonus(Bonus),
}

impl Round {
    /// A spin, if this move is one, stops at `landing`.
    pub fn play(&mut self, choice: &Move, landing: usize, events: &mut Vec<Event>) -> Play {
        match self {
            Self::Lesson(round) => round.play(choice, events),
            _ if *choice == Move::GiveUp => Ok(Some(Outcome::Unsolved)),
            Self::Hangman(play) => play.play(choice, events),
            Self::Wheel(play) => play.play(choice, landing, events),
            Self::TossUp(round) => round.play(choice, events),
            Self::FinalSpin(round) => round.play(choice, landing, events),
            Self::Bonus(round) => round.play(choice, events),
        }
    }

    pub fn board(&self) -> &Board {
        match self {
            Self::Hangman(play) => &play.round.board,
            Self::Lesson(round) => &round.play.round.board,
            Self::Wheel(play) => &play.round.board,
            Self::TossUp(round) => &round.board,
            Self::FinalSpin(round) => &round.board,
            Self::Bonus(round) => &round.board,
        }
    }

    /// The puzzle as it was given, of which a lesson's board may have only one form.
    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Lesson(round) => round.scheme.entry(),
            _ => self.board().puzzle(),
        }
    }

    /// The category that players may be told now.
    pub fn category(&self) -> Option<&str> {
        match self {
            Self::Hangman(play) => play.round.category(),
            Self::Bonus(round) if round.turn() == Turn::Choose => None,
            Self::Lesson(_)
            | Self::Wheel(_)
            | Self::TossUp(_)
            | Self::FinalSpin(_)
            | Self::Bonus(_) => self.board().puzzle().category(),
        }
    }

    /// Whose move it is, what is wanted, and what else shows.
    pub fn state(&self) -> (Option<usize>, Turn, Detail) {
        match self {
            Self::Hangman(play) => play.state(),
            Self::Lesson(round) => round.state(),
            Self::Wheel(play) => play.state(),
            Self::TossUp(round) => round.state(),
            Self::FinalSpin(round) => round.state(),
            Self::Bonus(round) => round.state(),
        }
    }
}
