//! The result of the daily word.

use super::review::review;
use crate::bots::Guess;
use crate::history::daily::schedule::LIVES;
use crate::history::daily::{DailyReport, DailyResult};
use crate::present::words::wrong_guesses;
use crate::present::{Look, Page, Style};

pub fn result(page: &mut Page, report: &DailyReport, look: Look) {
    if !report.review.is_empty() {
        review(page, report, look);
        page.end_line();
    }
    look.say(page, Style::good_if(report.result.won), verdict(report));
    look.say(page, Style::Plain, par(&report.result));
}

fn gave_up(result: &DailyResult) -> bool {
    !result.won && result.score < LIVES.get()
}

/// In a short window the review has pushed the board away, so a loss names the word again.
fn verdict(DailyReport { result, word, .. }: &DailyReport) -> String {
    let &DailyResult {
        score: wrong, par, ..
    } = result;
    if gave_up(result) {
        return format!("You gave up. The word was {word}.");
    } else if !result.won {
        return format!("You ran out of lives. The word was {word}.");
    }
    let score = match wrong.abs_diff(par) {
        0 => "level with par.".to_owned(),
        gap if wrong < par => format!("{gap} under par!"),
        gap => format!("{gap} over par."),
    };
    let clue = if result.used_clue {
        "the clue and "
    } else {
        ""
    };
    format!("Solved with {clue}{}: {score}", wrong_guesses(wrong))
}

fn par(result: &DailyResult) -> String {
    match result.par {
        par if par >= LIVES.get() => format!("Par is {par}: the hard bot lost on this word."),
        par => format!("Par is {par}: the hard bot made {}.", wrong_guesses(par)),
    }
}

/// The score in the line to share. It owns up to the clue.
pub fn score(result: &DailyResult) -> String {
    let outcome = match result.won {
        true => format!("{} wrong", result.score),
        false if gave_up(result) => "gave up".to_owned(),
        false => "lost".to_owned(),
    };
    let clue = if result.used_clue {
        " with the clue"
    } else {
        ""
    };
    format!("{outcome}{clue}, par {}", result.par)
}

/// One for each guess. They are in far more terminal fonts than coloured squares are.
pub fn marks(report: &DailyReport) -> Vec<(Style, &'static str)> {
    let marks = report
        .review
        .iter()
        .map(|row| match (&row.guess, row.is_right) {
            (_, false) => (Style::Bad, "✗"),
            (Guess::Letter(_), true) => (Style::Good, "✓"),
            (Guess::Answer(_), true) => (Style::Good, "★"),
        });
    marks.collect()
}
