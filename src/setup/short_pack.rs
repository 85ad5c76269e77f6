//! Shares out the rounds between a short pack and the library, under house rules.

use std::cmp::Reverse;

use crate::engine::{Alphabet, Programme, Puzzle, answer_key};
use crate::library::Pool;

/// The places in the show's list of puzzles, from the one that matters most: the three rounds, the
/// Final Spin, the bonus round, the toss-ups, the bonus round's other choices, and the tie-break.
const SHOW_PLACES: [usize; 13] = [2, 3, 4, 8, BONUS, 0, 1, 5, 6, 7, 10, 11, 12];
const BONUS: usize = 9;

/// All the puzzles of a pack that has too few for a game.
pub(super) struct ShortPack {
    puzzles: Vec<Puzzle>,
    is_in_order: bool,
}

impl ShortPack {
    /// `None` if `pack` has the `needed` puzzles, or if English ones would be out of place in it.
    /// With no `seed` its order is kept.
    pub fn of(pack: &Pool, seed: Option<i64>, needed: usize) -> Option<Self> {
        let puzzles: Vec<Puzzle> = pack.pass(seed).take(needed).collect();
        let is_latin = |puzzle: &Puzzle| puzzle.alphabet() == Alphabet::Latin;
        (puzzles.len() < needed && puzzles.iter().any(is_latin)).then_some(Self {
            puzzles,
            is_in_order: seed.is_none(),
        })
    }

    /// Puts the pack's puzzles into a game's list, in the rounds that matter most.
    pub fn place_in(mut self, list: &mut [Puzzle], programme: Programme) {
        let last = list.len() - 1;
        let mut places: Vec<usize> = match programme {
            Programme::Plain | Programme::Solo => (0..=last).collect(),
            // The first is a toss-up's, and the last is played only after a tie.
            Programme::Tv => (1..last).chain([0, last]).collect(),
            Programme::Show => SHOW_PLACES.into(),
        };
        places.truncate(self.puzzles.len());
        if self.is_in_order {
            places.sort_unstable();
        } else if programme.draws_for_each_round() {
            (self.puzzles).sort_by_key(|puzzle| Reverse(puzzle.text().len()));
        }
        for (&place, puzzle) in places.iter().zip(self.puzzles) {
            let is_twin = |other: &Puzzle| answer_key(other.text()) == answer_key(puzzle.text());
            if let Some(twin) = list.iter().position(is_twin) {
                list.swap(twin, place);
            }
            list[place] = puzzle;
        }
        // Copies are offered as one choice, so the finalist cannot miss the pack's puzzle.
        if programme.bonus_choices() > 1 && places.contains(&BONUS) {
            for place in (BONUS + 1..last).filter(|place| !places.contains(place)) {
                list[place] = list[BONUS].clone();
            }
        }
    }
}
