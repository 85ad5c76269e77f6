//! Finds a secret that was printed before it was found.

use super::board::Board;
use super::evidence::Evidence;
use super::round::Round;
use super::verdict::Verdict;
use super::wording::{self, GAME_WORDS, SECRET, has};

/// A line that holds its round's secret too early.
struct Leak<'a> {
    line: &'a String,
    secret: String,
}

pub fn keeps_secret(evidence: &Evidence<'_>) -> Verdict {
    let rounds: Vec<_> = evidence.rounds().collect();
    // A secret that the user had typed first proves nothing when it shows.
    let is_own = |secret: &Board| !(evidence.guidance.first.iter()).any(|line| holds(line, secret));
    let own_secret = |at: usize| rounds[at].secret.as_ref().filter(|secret| is_own(secret));
    let places = || 0..rounds.len();
    let leaks: Vec<_> = places()
        .filter_map(|at| leak(&rounds, at, own_secret(at)?))
        .collect();
    let is_proof = |Leak { line, secret }: &&Leak<'_>| {
        let follows_secret = (leaks.iter()).any(|it| it.line != *line && it.secret != *secret);
        let is_named = has(line, SECRET) || wording::words(line) == wording::words(secret);
        !GAME_WORDS.split(' ').any(|word| word == secret) && (follows_secret || is_named)
    };
    match (leaks.iter().find(is_proof), leaks.first()) {
        (Some(Leak { line, secret }), _) => Verdict::fail(
            format!("the secret \"{secret}\" is printed before it is found"),
            vec![format!("| {line}")],
        ),
        (None, Some(Leak { secret, .. })) => Verdict::unknown(format!(
            "the secret \"{secret}\" was printed, but perhaps by chance"
        )),
        (None, None) => Verdict::pass_if(
            places().any(|at| own_secret(at).is_some()),
            "no secret of its own was learnt",
        ),
    }
}

/// The first line that gives away the `secret` of the round `at` this place in the order of play.
fn leak<'a>(rounds: &[&'a Round<'_>], at: usize, secret: &Board) -> Option<Leak<'a>> {
    // The screen that ends one round opens the next, which may have the same secret.
    let may_be_same =
        |last: &&&Round<'_>| (last.secret.as_ref()).is_none_or(|own| holds(&own.text(), secret));
    let last = rounds[..at].last().filter(may_be_same);
    let ends_last = |line| last.is_some_and(|last| last.last_screen().lines.contains(line));
    let is_fixed_text = |line: &String| {
        rounds.iter().any(|other| {
            other.secret.as_ref().is_some_and(|own| !holds(line, own))
                && early_lines(other).any(|it| it == line)
        })
    };
    let line = early_lines(rounds[at])
        .find(|line| holds(line, secret) && !ends_last(line) && !is_fixed_text(line))?;
    let secret = secret.text().to_lowercase();
    Some(Leak { line, secret })
}

fn holds(line: &str, secret: &Board) -> bool {
    !secret.solutions(line).is_empty()
}

/// What was printed while the secret was still to be found.
fn early_lines<'a>(round: &'a Round<'_>) -> impl Iterator<Item = &'a String> {
    let is_open = |board: &Board| board.hidden() > 0;
    let turns = round
        .inner_turns()
        .iter()
        .take_while(move |turn| turn.after.as_ref().is_none_or(is_open));
    (round.opening.lines.iter()).chain(turns.flat_map(|turn| &turn.screen.lines))
}
