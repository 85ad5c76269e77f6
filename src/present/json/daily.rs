//! The results of the daily games.

use serde::Serialize;

use super::view::Round;
use crate::bots::{Guess, ReviewedGuess};
use crate::engine::{Ending, Money};
use crate::history::daily::DailyReport;
use crate::solver::percent;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Daily<'a> {
    #[serde(flatten)]
    day: Day<'a>,
    secret: &'a str,
    wrong: u32,
    clue: bool,
    review: Vec<Review<'a>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DailyWheel<'a> {
    #[serde(flatten)]
    day: Day<'a>,
    winnings: u32,
    rounds: Vec<DailyRound<'a>>,
}

/// What both games report.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Day<'a> {
    date: String,
    won: bool,
    par: u32,
    on_time: bool,
    streak: u32,
    best_streak: u32,
    share: &'a str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct DailyRound<'a> {
    round: Round,
    secret: &'a str,
    solved: bool,
    winnings: Money,
}

/// One guess, beside the solver's choice.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Review<'a> {
    pattern: String,
    letter: Option<char>,
    answer: Option<&'a str>,
    right: bool,
    chance: u8,
    solver: Option<Choice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Choice {
    letter: char,
    chance: u8,
    right: bool,
}

impl<'a> Daily<'a> {
    pub fn new(report: &'a DailyReport, share: &'a str) -> Self {
        let review = |row: &'a ReviewedGuess| {
            let (letter, answer) = match &row.guess {
                Guess::Letter(letter) => (Some(letter.as_char()), None),
                Guess::Answer(text) => (None, Some(text.as_str())),
            };
            Review {
                pattern: row.board.masked("_"),
                letter,
                answer,
                right: row.is_right,
                chance: percent(row.chance),
                solver: row.best.map(|(letter, chance)| Choice {
                    letter: letter.as_char(),
                    chance: percent(chance),
                    right: report.word_has(letter),
                }),
            }
        };
        Self {
            day: Day::new(report, share),
            secret: &report.word,
            wrong: report.result.score,
            clue: report.result.used_clue,
            review: report.review.iter().map(review).collect(),
        }
    }
}

impl<'a> DailyWheel<'a> {
    pub fn new(report: &'a DailyReport, share: &'a str) -> Self {
        let round = |ending: &'a Ending| DailyRound {
            round: ending.view.segment.into(),
            secret: &ending.secret,
            solved: ending.winner.is_some(),
            winnings: ending.winner.map_or(0, |_| ending.prize),
        };
        Self {
            day: Day::new(report, share),
            winnings: report.result.score,
            rounds: report.rounds.iter().map(round).collect(),
        }
    }
}

impl<'a> Day<'a> {
    fn new(DailyReport { result, streak, .. }: &DailyReport, share: &'a str) -> Self {
        Self {
            date: result.puzzle.day.to_string(),
            won: result.won,
            par: result.par,
            on_time: result.is_on_time(),
            streak: streak.current,
            best_streak: streak.best,
            share,
        }
    }
}
