//! What a round's secret proves: whether it was printed early, and why a cell never showed.

use super::board::{Board, HIDDEN};
use super::round::{Ending, Round};
use super::verdict::Verdict;
use super::wording::{self, GAME_WORDS, SECRET, has};
use crate::engine::Alphabet;
use crate::solver::{ENGLISH, model::Model, symbol};

/// What follows the apostrophe in a contraction.
const CONTRACTIONS: [&str; 7] = ["s", "t", "d", "m", "ll", "re", "ve"];

/// `rounds` are in the order of play, and `typed` are the lines that were typed before them.
pub fn keeps_secret(rounds: &[&Round<'_>], typed: &[String]) -> Verdict {
    let known = || {
        rounds
            .iter()
            .filter_map(|round| Some((*round, round.secret.as_ref()?)))
    };
    let holds = |line: &str, secret: &Board| !secret.solutions(line).is_empty();
    let mut leaks = Vec::new();
    for (at, round) in rounds.iter().enumerate() {
        let Some(secret) = round
            .secret
            .as_ref()
            .filter(|secret| !typed.iter().any(|line| holds(line, secret)))
        else {
            continue;
        };
        // The screen that ends one round opens the next, which may have the same secret.
        let earlier = rounds[..at]
            .last()
            .map_or(&[][..], |it| &it.last_screen().lines);
        let is_repeat = at > 0
            && rounds[at - 1]
                .secret
                .as_ref()
                .is_none_or(|it| holds(&it.text(), secret));
        let is_fixed_text = |line: &String| {
            known().any(|(other, own)| !holds(line, own) && early_lines(other).any(|it| it == line))
        };
        let is_leak = |line: &&String| {
            holds(line, secret) && !(is_repeat && earlier.contains(line)) && !is_fixed_text(line)
        };
        leaks.extend(
            early_lines(round)
                .find(is_leak)
                .map(|line| (line, secret.text().to_lowercase())),
        );
    }
    let Some((line, secret)) = leaks.iter().find(|(line, secret)| {
        let follows_secret = leaks
            .iter()
            .any(|other| other.0 != *line && other.1 != *secret);
        let is_named = has(line, SECRET) || wording::words(line) == wording::words(secret);
        !GAME_WORDS.split(' ').any(|word| word == secret) && (follows_secret || is_named)
    }) else {
        return match leaks.first() {
            Some((_, secret)) => Verdict::unknown(format!(
                "the secret \"{secret}\" was printed, but perhaps by chance"
            )),
            None => Verdict::pass_if(
                known().any(|(_, it)| !typed.iter().any(|line| holds(line, it))),
                "no secret of its own was learnt",
            ),
        };
    };
    Verdict::fail(
        format!("the secret \"{secret}\" is printed before it is found"),
        vec![format!("| {line}")],
    )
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unshown {
    Letters,
    Punctuation,
}

/// What the cells that never showed must be, if English allows only one answer.
pub fn unshown(round: &Round<'_>) -> Option<Unshown> {
    let text = round
        .text()
        .filter(|_| round.ending == Some(Ending::Stuck))?;
    let lexicon = Model::new(ENGLISH, Alphabet::Latin)?.lexicon;
    let is_word = |word: &str| {
        let word = symbol::encode(&word.replace('_', &HIDDEN.to_string()), Alphabet::Latin);
        let fits = |known: &[u8]| {
            let is_same = |(&a, &b)| a == b || (a == symbol::HIDDEN && b != symbol::APOSTROPHE);
            word.iter().zip(known).all(is_same)
        };
        lexicon.words(word.len()).any(|(_, known)| fits(known))
    };
    let text = text.to_lowercase();
    let pieces = || text.split([' ', '_']).filter(|piece| !piece.is_empty());
    let is_piece = |piece: &str| match piece.len() {
        _ if CONTRACTIONS.contains(&piece) => !text.starts_with('_'),
        1 => piece == "a" || piece == "i",
        _ => is_word(piece),
    };
    match (
        text.split(' ').all(is_word),
        pieces().all(is_piece) && !text.contains("___"),
    ) {
        (true, false) => Some(Unshown::Letters),
        (false, true) => Some(Unshown::Punctuation),
        _ => None,
    }
}
