//! The result of the daily word.

use serde::Serialize;

use crate::bots::{Guess, ReviewedGuess};
use crate::history::daily::DailyReport;
use crate::solver::percent;

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Daily<'a> {
    date: String,
    secret: &'a str,
    won: bool,
    wrong: u32,
    par: u32,
    clue: bool,
    on_time: bool,
    streak: u32,
    best_streak: u32,
    share: &'a str,
    review: Vec<Review<'a>>,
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
        let result = &report.result;
        Self {
            date: result.day.to_string(),
            secret: &report.word,
            won: result.won,
            wrong: result.wrong,
            par: result.par,
            clue: result.used_clue,
            on_time: result.is_on_time(),
            streak: report.streak.current,
            best_streak: report.streak.best,
            share,
            review: report.review.iter().map(review).collect(),
        }
    }
}
