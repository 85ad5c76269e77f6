//! An attempt at a daily puzzle, and the report on it.

use jiff::civil::Date;

use super::results::{DailyResult, Streak};
use super::schedule::{DailyGame, DailyPuzzle, LIVES};
use crate::bots::{self, Guess, ReviewedGuess};
use crate::engine::{Ending, Event, Letter, Puzzle};
use crate::session::{Reply, Session, Settings, play_lines};

/// How many of the Wheel's three puzzles must be solved to win the day.
const PUZZLES_TO_WIN: usize = 2;

/// What a list of moves came to.
pub struct Attempt {
    /// The first puzzle, which is the daily word's only one.
    word: Puzzle,
    moves: Vec<String>,
    guesses: Vec<Guess>,
    wrong: u32,
    /// How many guesses had been made when the clue was first asked for.
    clue_after: Option<usize>,
    rounds: Vec<Ending>,
    is_over: bool,
}

/// Everything that is shown about a finished day.
pub struct DailyReport {
    pub result: DailyResult,
    pub rounds: Vec<Ending>,
    /// The first round's secret.
    pub word: String,
    /// Only the daily word has one.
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
            word: settings.puzzles.first()?.clone(),
            moves: moves.to_vec(),
            guesses: Vec::new(),
            wrong: 0,
            clue_after: None,
            rounds: Vec::new(),
            is_over: false,
        };
        let (mut session, _) = Session::start(settings.clone());
        let lines = moves.iter().map(String::as_str);
        play_lines(&mut session, lines, |_, reply| attempt.follow(reply));
        attempt.is_over = session.is_over();
        Some(attempt)
    }

    fn follow(&mut self, reply: &Reply) {
        for event in &reply.events {
            match event {
                Event::Guessed { letter, tally, .. } => {
                    let answer = || reply.answer.clone().map(Guess::Answer);
                    self.guesses
                        .extend(letter.map(Guess::Letter).or_else(answer));
                    self.wrong = tally.wrong;
                }
                Event::Clue(_) => _ = self.clue_after.get_or_insert(self.guesses.len()),
                Event::Ended(ending) => self.rounds.push((**ending).clone()),
                _ => {}
            }
        }
    }

    /// `None` while the game goes on.
    pub fn result(&self, puzzle: DailyPuzzle, played: Date) -> Option<DailyResult> {
        let last = self.rounds.last().filter(|_| self.is_over)?;
        let solved = self.rounds.iter().filter_map(|round| round.winner).count();
        let (won, score, par) = match puzzle.game {
            DailyGame::Word => (solved > 0, self.wrong, bots::par(&self.word, LIVES)),
            DailyGame::Wheel => {
                let view = &last.view;
                let (winnings, par) = (view.banks[0].try_into().ok()?, view.par?.try_into().ok()?);
                (solved >= PUZZLES_TO_WIN, winnings, par)
            }
        };
        Some(DailyResult {
            puzzle,
            played,
            won,
            score,
            par,
            used_clue: self.clue_after.is_some(),
            moves: self.moves.clone(),
        })
    }

    pub fn report(self, result: DailyResult, streak: Streak, today: Date) -> DailyReport {
        DailyReport {
            is_today: result.puzzle.day == today,
            review: match result.puzzle.game {
                DailyGame::Word => bots::review(&self.word, LIVES, &self.guesses),
                DailyGame::Wheel => Vec::new(),
            },
            result,
            rounds: self.rounds,
            word: self.word.text().to_owned(),
            clue_after: self.clue_after,
            streak,
        }
    }
}
