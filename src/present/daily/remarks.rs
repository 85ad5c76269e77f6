//! What stands out in a daily round, said under its review.

use super::guess::{players_guess, solver_agrees, solvers_guess};
use crate::bots::{Guess, ReviewedGuess};
use crate::history::daily::DailyReport;
use crate::present::Voice;

/// A right guess below this chance was lucky, and a wrong one above the next was unlucky.
const LONG_SHOT: f32 = 0.25;
const GOOD_BET: f32 = 0.6;
/// How much likelier the solver's letter must be for the difference to deserve a remark.
const BIG_GAP: f32 = 0.3;
/// How much less likely it must be to look like a mistake.
const NOTICEABLE_GAP: f32 = 0.1;

pub fn remarks(report: &DailyReport, voice: Voice) -> Vec<String> {
    let rows = &report.review;
    // After the clue, the player knows more than these chances do.
    let unaided = rows.iter().take(report.clue_after.unwrap_or(usize::MAX));
    let (hits, misses): (Vec<_>, Vec<_>) = unaided.partition(|row| row.is_right);
    let is_letter = |row: &&ReviewedGuess| matches!(row.guess, Guess::Letter(_));
    let letters: Vec<_> = rows.iter().filter(is_letter).collect();
    let remarks = [
        boldest(&hits, voice),
        unluckiest(&misses, voice),
        riskiest(&misses, voice),
        solver_outdone(&hits, report),
        agreement(&letters),
        solvers_daring(&letters),
    ];
    remarks.into_iter().flatten().collect()
}

fn boldest(hits: &[&ReviewedGuess], voice: Voice) -> Option<String> {
    let row = hits.iter().min_by(|a, b| a.chance.total_cmp(&b.chance))?;
    (row.chance < LONG_SHOT).then(|| format!("Boldest hit: {}.", players_guess(row, voice)))
}

fn unluckiest(misses: &[&ReviewedGuess], voice: Voice) -> Option<String> {
    let row = misses.iter().max_by(|a, b| a.chance.total_cmp(&b.chance))?;
    (row.chance > GOOD_BET).then(|| format!("Unluckiest miss: {}.", players_guess(row, voice)))
}

fn riskiest(misses: &[&ReviewedGuess], voice: Voice) -> Option<String> {
    let gaps = (misses.iter()).filter_map(|row| Some((row.best?.1 - row.chance, row)));
    let (gap, row) = gaps.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let (own, other) = (players_guess(row, voice), solvers_guess(row.best?, voice));
    (gap > BIG_GAP).then(|| format!("Riskiest miss: {own}, instead of {other}."))
}

fn solver_outdone(hits: &[&ReviewedGuess], report: &DailyReport) -> Option<String> {
    let solvers = hits.iter().filter_map(|row| row.best);
    let times = match solvers.filter(|best| !report.word_has(best.0)).count() {
        0 => return None,
        1 => "once",
        2 => "twice",
        times => &format!("{times} times"),
    };
    Some(format!(
        "You were right {times} where the solver would have missed."
    ))
}

fn agreement(letters: &[&ReviewedGuess]) -> Option<String> {
    let all = letters.len();
    Some(
        match letters.iter().filter(|row| solver_agrees(row)).count() {
            _ if all < 2 => return None,
            0 => "You and the solver never chose the same letter.".to_owned(),
            same if same == all => "The solver agreed with every letter.".to_owned(),
            same => format!("The solver agreed with {same} of your {all} letters."),
        },
    )
}

fn solvers_daring(letters: &[&ReviewedGuess]) -> Option<String> {
    let is_safer = |row: &&ReviewedGuess| {
        row.best
            .is_some_and(|(_, chance)| row.chance > chance + NOTICEABLE_GAP)
    };
    let remark = "The solver may pass over a safe letter for one that tells it more.";
    letters.iter().any(is_safer).then(|| remark.to_owned())
}
