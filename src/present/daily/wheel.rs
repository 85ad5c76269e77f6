//! The result of the daily Wheel.

use std::cmp::Ordering;

use crate::engine::Ending;
use crate::history::daily::{DailyReport, DailyResult};
use crate::present::words::title;
use crate::present::{Look, Page, Style, Voice};

pub fn result(page: &mut Page, report: &DailyReport, look: Look) {
    recap(page, report, look);
    page.end_line();
    let result = &report.result;
    let style = Style::good_if(result.against_par().is_ge());
    look.say(page, style, verdict(result, look.voice()));
    if !result.won && result.is_on_time() {
        look.say(
            page,
            Style::Plain,
            "A streak needs two of the three puzzles.",
        );
    }
}

/// Each round's prize and puzzle.
fn recap(page: &mut Page, report: &DailyReport, look: Look) {
    let voice = look.voice();
    for round in &report.rounds {
        let (name, secret) = (title(round.view.segment, 1, voice), &round.secret);
        let prize = round
            .winner
            .map_or("unsolved".to_owned(), |_| voice.money(round.prize));
        let line = match voice {
            Voice::Written => format!("{name:11} {prize:>8}  {secret}"),
            Voice::Spoken => format!("{name}, {prize}: {secret}."),
        };
        look.say(page, mark(round).0, line);
    }
}

fn verdict(result: &DailyResult, voice: Voice) -> String {
    let [won, par, gap] = [result.score, result.par, result.score.abs_diff(result.par)]
        .map(|amount| voice.money(amount.into()));
    match result.against_par() {
        Ordering::Greater => format!("You won {won}, and beat the par of {par} by {gap}!"),
        Ordering::Equal => format!("You won {won}, which is level with par."),
        Ordering::Less => format!("You won {won}, which is {gap} short of the par of {par}."),
    }
}

/// The score in the line to share.
pub fn score(result: &DailyResult, voice: Voice) -> String {
    let [won, par] = [result.score, result.par].map(|amount| voice.money(amount.into()));
    format!("{won}, par {par}")
}

/// One for each round.
pub fn marks(report: &DailyReport) -> Vec<(Style, &'static str)> {
    report.rounds.iter().map(mark).collect()
}

fn mark(round: &Ending) -> (Style, &'static str) {
    match round.winner {
        Some(_) => (Style::Good, "✓"),
        None => (Style::Bad, "✗"),
    }
}
