//! An attempt at a daily puzzle, and the report on it.

use jiff::civil::Date;

use super::results::{DailyResult, Streak};
use super::schedule::LIVES;
use crate::bots::{self, Guess, ReviewedGuess};
use crate::engine::{Event, Letter, Puzzle};
use crate::session::{Session, Settings, play_lines};

/// What a list of moves came to.
pub struct Attempt {
    puzzle: Puzzle,
    moves: Vec<String>,
    guesses: Vec<Guess>,
    wrong: u32,
    /// How many guesses had been made when the clue was first asked for.
    clue_after: Option<usize>,
    /// `None` while the round goes on.
    won: Option<bool>,
}

/// Everything that is shown about a finished day.
pub struct DailyReport {
    pub result: DailyResult,
    pub word: String,
    pub review: Vec<ReviewedGuess>,
    /// How many guesses had been made when the clue was first asked for.
    pub clue_after: Option<usize>,
    pub streak: Streak,
    pub is_today: bool,
}

impl DailyReport {
    pub fn word_has(&self, letter: Letter) -> bool {
        self.word.chars().any(|c| Letter::new(c) == Some(letter))
    }
}

impl Attempt {
    /// Plays `moves`, and skips any that the rules refuse. `None` if there is no puzzle.
    pub fn replay(settings: &Settings, moves: &[String]) -> Option<Self> {
        let mut attempt = Self {
            puzzle: settings.puzzles.first()?.clone(),
            moves: moves.to_vec(),
            guesses: Vec::new(),
            wrong: 0,
            clue_after: None,
            won: None,
        };
        let (mut session, _) = Session::start(settings.clone());
        play_lines(
            &mut session,
            moves.iter().map(String::as_str),
            |_, reply| {
                for event in &reply.events {
                    match event {
                        Event::Guessed { letter, tally, .. } => {
                            let answer = || reply.answer.clone().map(Guess::Answer);
                            (attempt.guesses).extend(letter.map(Guess::Letter).or_else(answer));
                            attempt.wrong = tally.wrong;
                        }
                        Event::Clue(_) => {
                            _ = attempt.clue_after.get_or_insert(attempt.guesses.len())
                        }
                        Event::Ended(ending) => attempt.won = Some(ending.winner.is_some()),
                        _ => {}
                    }
                }
            },
        );
        Some(attempt)
    }

    /// `None` while the round goes on.
    pub fn result(&self, day: Date, played: Date) -> Option<DailyResult> {
        Some(DailyResult {
            day,
            played,
            won: self.won?,
            wrong: self.wrong,
            par: bots::par(&self.puzzle, LIVES),
            used_clue: self.clue_after.is_some(),
            moves: self.moves.clone(),
        })
    }

    pub fn report(&self, result: DailyResult, streak: Streak, today: Date) -> DailyReport {
        DailyReport {
            is_today: result.day == today,
            result,
            word: self.puzzle.text().to_owned(),
            review: bots::review(&self.puzzle, LIVES, &self.guesses),
            clue_after: self.clue_after,
            streak,
        }
    }
}
