//! Chooses a suitable puzzle for each round of the television formats.

use std::ops::RangeInclusive;

use super::draw::Draw;
use crate::engine::{Programme, Puzzle};
use crate::library::Library;

/// How many drawn puzzles the choice is made from.
const CANDIDATES: usize = 200;
/// Puzzles in two parts, which take too long to work out in a race.
const TWO_PARTS: [&str; 5] = [
    "Before & After",
    "Same Name",
    "Song/Artist",
    "Star & Role",
    "Title/Author",
];
/// The bonus round asks for everyday words, and not for these either.
const NAMES_AND_WORDPLAY: [&str; 10] = [
    "Character",
    "Landmark",
    "Movie Title",
    "Proper Name",
    "Proverb",
    "Quotation",
    "Rhyme Time",
    "Same Letter",
    "Storybook",
    "TV Title",
];
/// On television, R, S, T, L, N and E seldom show more of a bonus puzzle than this.
const MOST_GIVEN_PERCENT: usize = 36;

#[derive(Clone, Copy, PartialEq)]
enum Round {
    TossUp,
    Main,
    Bonus,
}

impl Round {
    /// How many letters suit it.
    fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::TossUp => 9..=24,
            Self::Main => 16..=48,
            Self::Bonus => 8..=18,
        }
    }

    /// Whether `puzzle` suits it in all but length.
    fn suits(self, puzzle: &Puzzle) -> bool {
        let category = puzzle.category().unwrap_or_default();
        match self {
            Self::Main => true,
            _ if TWO_PARTS.contains(&category) => false,
            Self::TossUp => true,
            Self::Bonus => {
                let given = letters(puzzle).filter(|&c| "RSTLNErstlne".contains(c));
                !NAMES_AND_WORDPLAY.contains(&category)
                    && 100 * given.count() <= MOST_GIVEN_PERCENT * letters(puzzle).count()
            }
        }
    }
}

fn letters(puzzle: &Puzzle) -> impl Iterator<Item = char> {
    puzzle.text().chars().filter(|c| c.is_alphabetic())
}

/// Adds what `puzzles` lacks of the `needed`. They are in the order of play, with the bonus round's
/// choices and then the tie-break last. A pool that is too small adds nothing.
pub(super) fn top_up(
    draw: &Draw<'_>,
    library: Library,
    programme: Programme,
    puzzles: &mut Vec<Puzzle>,
    needed: usize,
) {
    // What a seed draws with the first library is fixed.
    let weighs_categories = library != Library::First;
    let left = draw.pass(0, puzzles, CANDIDATES);
    let candidates = Candidates {
        left,
        weighs_categories,
    };
    let all = match programme {
        _ if candidates.left.len() < needed => return,
        Programme::Show => candidates.show(),
        Programme::Tv if weighs_categories => candidates.tv(needed),
        _ => return,
    };
    puzzles.extend(all.into_iter().skip(puzzles.len()));
}

/// There are at least as many as will be taken.
struct Candidates {
    left: Vec<Puzzle>,
    /// Whether more than length decides what suits a round.
    weighs_categories: bool,
}

impl Candidates {
    fn tv(mut self, needed: usize) -> Vec<Puzzle> {
        let bonus = self.varied(Round::Bonus, 1);
        let toss_ups = self.varied(Round::TossUp, 2);
        let main = self.varied(Round::Main, needed.saturating_sub(3));
        [&toss_ups[..1], &main, &bonus, &toss_ups[1..]].concat()
    }

    fn show(mut self) -> Vec<Puzzle> {
        let triple = self.triple();
        let main = self.varied(Round::Main, 4);
        let bonus = self.varied(Round::Bonus, 3);
        let toss_ups = self.varied(Round::TossUp, 3);
        [
            &toss_ups[..2],
            &main[..3],
            &triple,
            &main[3..],
            &bonus,
            &toss_ups[2..],
        ]
        .concat()
    }

    /// Three toss-ups of one category.
    fn triple(&mut self) -> Vec<Puzzle> {
        let round = Round::TossUp;
        let fits = |puzzle: &&Puzzle| {
            !self.weighs_categories || self.distance(round, puzzle) == (false, 0)
        };
        let names = self.left.iter().filter(fits).filter_map(Puzzle::category);
        let count = |name| names.clone().filter(|&other| other == name).count();
        let shared = names.clone().find(|&name| count(name) >= 3);
        let shared = shared.map(str::to_owned);
        (0..3)
            .map(|_| self.take(round, |puzzle| puzzle.category() == shared.as_deref()))
            .collect()
    }

    /// Puzzles of different categories, as far as there are any.
    fn varied(&mut self, round: Round, count: usize) -> Vec<Puzzle> {
        let may_repeat = !self.weighs_categories && round != Round::Bonus;
        let mut taken: Vec<Puzzle> = Vec::new();
        for _ in 0..count {
            let is_new = |puzzle: &Puzzle| {
                let category = puzzle.category();
                category.is_some() && taken.iter().all(|other| other.category() != category)
            };
            taken.push(self.take(round, |puzzle| may_repeat || is_new(puzzle)));
        }
        taken
    }

    /// Removes the first puzzle that is `wanted` and suits `round`, or else the nearest thing to it.
    fn take(&mut self, round: Round, wanted: impl Fn(&Puzzle) -> bool) -> Puzzle {
        let distance = |&place: &usize| {
            let puzzle = &self.left[place];
            (!wanted(puzzle), self.distance(round, puzzle))
        };
        let best = (0..self.left.len()).min_by_key(distance).unwrap_or(0);
        self.left.remove(best)
    }

    /// Whether `puzzle` is the wrong kind for `round`, and by how many letters its length is off.
    fn distance(&self, round: Round, puzzle: &Puzzle) -> (bool, usize) {
        let (length, lengths) = (letters(puzzle).count(), round.lengths());
        (
            self.weighs_categories && !round.suits(puzzle),
            length.abs_diff(length.clamp(*lengths.start(), *lengths.end())),
        )
    }
}
