//! Chooses a suitable puzzle for each round of the show.

use std::ops::RangeInclusive;

use super::draw::Draw;
use crate::engine::Puzzle;

/// How many drawn puzzles the choice is made from.
const CANDIDATES: usize = 200;
/// How many letters suit each kind of round.
const MAIN: RangeInclusive<usize> = 16..=48;
const TOSS_UP: RangeInclusive<usize> = 9..=24;
const BONUS: RangeInclusive<usize> = 8..=18;

/// Adds what `puzzles` lacks of the show's `needed`. They are in the order of play, with the bonus
/// round's three choices and then the tie-break last. A pool that is too small adds nothing.
pub(super) fn top_up(draw: &Draw<'_>, puzzles: &mut Vec<Puzzle>, needed: usize) {
    let mut left = draw.pass(0, puzzles, CANDIDATES);
    if left.len() < needed {
        return;
    }
    let count = |category| {
        left.iter()
            .filter(|other| other.category() == category)
            .count()
    };
    let shared = left
        .iter()
        .filter_map(Puzzle::category)
        .find(|&name| count(Some(name)) >= 3)
        .map(str::to_owned);
    let triple: Vec<_> = (0..3)
        .map(|_| {
            take(&mut left, &TOSS_UP, |puzzle| {
                puzzle.category() == shared.as_deref()
            })
        })
        .collect();
    let main: Vec<_> = (0..4).map(|_| take(&mut left, &MAIN, |_| true)).collect();
    let mut bonus: Vec<Puzzle> = Vec::new();
    for _ in 0..3 {
        let is_new = |puzzle: &Puzzle| {
            puzzle.category().is_some()
                && bonus
                    .iter()
                    .all(|other| other.category() != puzzle.category())
        };
        bonus.push(take(&mut left, &BONUS, is_new));
    }
    let toss_ups: Vec<_> = (0..3)
        .map(|_| take(&mut left, &TOSS_UP, |_| true))
        .collect();
    let all = [
        &toss_ups[..2],
        &main[..3],
        &triple,
        &main[3..],
        &bonus,
        &toss_ups[2..],
    ]
    .concat();
    puzzles.extend(all.into_iter().skip(puzzles.len()));
}

/// Removes the first puzzle that is `wanted` and has a suitable length, or else the nearest thing
/// to it. `left` is not empty.
fn take(
    left: &mut Vec<Puzzle>,
    letters: &RangeInclusive<usize>,
    wanted: impl Fn(&Puzzle) -> bool,
) -> Puzzle {
    let distance = |&place: &usize| {
        let length = left[place]
            .text()
            .chars()
            .filter(|c| c.is_alphabetic())
            .count();
        (
            !wanted(&left[place]),
            length.abs_diff(length.clamp(*letters.start(), *letters.end())),
        )
    };
    let best = (0..left.len()).min_by_key(distance).unwrap_or(0);
    left.remove(best)
}
