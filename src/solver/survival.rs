//! Chooses a hangman letter by looking ahead, to lose as few secrets as possible.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::belief::{Belief, Odds};
use super::symbol::{self, LETTERS, Symbol};

/// After visiting this many fills, the search stops and uses its last finished pass.
const BUDGET: usize = 2_000_000;
/// How many of the likeliest letters each pass tries, after the first move.
const WIDTHS: [usize; 4] = [1, 2, 3, 5];
const FIRST_MOVES: usize = 7;
/// Looking ahead misleads unless the known fills hold this much of the probability.
const LEAST_COVERAGE: f32 = 0.8;
/// Masses are whole numbers of this many parts, so that equal losses compare equal.
const PARTS: f32 = (1_u64 << 40) as f32;
/// A less likely letter is chosen only if it lowers the chance of losing by this much.
const MARGIN: u64 = (PARTS * 0.0003) as u64;

/// The best of `odds`, which are likeliest first, when the miss numbered `lives` loses.
pub fn safest(belief: &Belief, odds: &[Odds], lives: u32) -> Option<Odds> {
    let known = belief.fills.iter().filter(|fill| !fill.item.invented);
    if known.clone().map(|fill| fill.own).sum::<f32>() < LEAST_COVERAGE {
        return odds.first().copied();
    }
    let secrets = known.map(|fill| Secret {
        mass: (fill.mass * PARTS) as u64,
        letters: fill.item.letters(),
        places: fill.item.places(),
    });
    let secrets: Vec<_> = secrets.collect();
    let present = secrets
        .iter()
        .fold(0, |letters, secret| letters | secret.letters);
    let moves = odds
        .iter()
        .filter(|odds| present >> symbol::of(odds.letter) & 1 == 1);
    let moves: Vec<_> = moves.copied().take(FIRST_MOVES).collect();

    let mut all: Vec<_> = (0..secrets.len() as u32).collect();
    let mut planner = Planner {
        secrets: &secrets,
        width: 0,
        budget: BUDGET,
        seen: HashMap::new(),
    };
    let mut choice = moves.first().copied();
    for width in WIDTHS {
        planner.width = width;
        planner.seen.clear();
        let Some((best, loss)) = planner.best(&mut all, &moves, lives.max(1)) else {
            break;
        };
        choice = Some(best);
        if loss == 0 {
            break;
        }
    }
    choice
}

struct Secret {
    mass: u64,
    letters: u32,
    places: [u32; LETTERS],
}

struct Planner<'a> {
    secrets: &'a [Secret],
    width: usize,
    budget: usize,
    /// For the hash of a set and its lives: a loss, and whether it is exact or a lower bound.
    seen: HashMap<u64, (u64, bool)>,
}

/// Each method gives `None` once the budget is spent, and may stop counting a loss at `limit`.
impl Planner<'_> {
    fn best(&mut self, set: &mut [u32], moves: &[Odds], lives: u32) -> Option<(Odds, u64)> {
        let mut best = None;
        let mut limit = u64::MAX;
        for &odds in moves {
            let loss = self.loss_after(set, symbol::of(odds.letter), 0, lives, limit)?;
            if loss < limit {
                best = Some((odds, loss));
                limit = loss.saturating_sub(MARGIN);
            }
        }
        best
    }

    fn loss_after(
        &mut self,
        set: &mut [u32],
        letter: Symbol,
        called: u32,
        lives: u32,
        limit: u64,
    ) -> Option<u64> {
        self.budget = self.budget.checked_sub(set.len())?;
        let secrets = self.secrets;
        let places = |&secret: &u32| secrets[secret as usize].places[usize::from(letter)];
        // The misses sort first, and are the likeliest to pass the limit.
        set.sort_unstable_by_key(|secret| (places(secret), *secret));
        let mut loss = 0;
        for family in set.chunk_by_mut(|a, b| places(a) == places(b)) {
            if loss >= limit {
                break;
            }
            let lives = lives - u32::from(places(&family[0]) == 0);
            loss += self.loss(family, called | 1 << letter, lives, limit - loss)?;
        }
        Some(loss)
    }

    fn loss(&mut self, set: &mut [u32], called: u32, lives: u32, limit: u64) -> Option<u64> {
        if lives == 0 {
            return Some(
                set.iter()
                    .map(|&secret| self.secrets[secret as usize].mass)
                    .sum(),
            );
        }
        // Each miss rules out a secret.
        if set.len() <= lives as usize {
            return Some(0);
        }
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one((&*set, lives));
        if let Some(&(loss, exact)) = self.seen.get(&key)
            && (exact || loss >= limit)
        {
            return Some(loss);
        }
        let mut least = limit;
        for letter in self.promising(set, called) {
            least = least.min(self.loss_after(set, letter, called, lives, least)?);
            if least == 0 {
                break;
            }
        }
        self.seen.insert(key, (least, least < limit));
        Some(least)
    }

    /// A letter that cannot miss, or else the likeliest few.
    fn promising(&self, set: &[u32], called: u32) -> Vec<Symbol> {
        let (mut masses, mut in_all) = ([0; LETTERS], u32::MAX);
        for secret in set.iter().map(|&secret| &self.secrets[secret as usize]) {
            let mut letters = secret.letters & !called;
            in_all &= letters;
            while letters != 0 {
                masses[letters.trailing_zeros() as usize] += secret.mass + 1;
                letters &= letters - 1;
            }
        }
        if in_all != 0 {
            return vec![in_all.trailing_zeros() as Symbol];
        }
        let mass = |&letter: &Symbol| masses[usize::from(letter)];
        let mut letters: Vec<_> = (0..LETTERS as Symbol)
            .filter(|letter| mass(letter) > 0)
            .collect();
        letters.sort_by_key(|letter| std::cmp::Reverse(mass(letter)));
        letters.truncate(self.width);
        letters
    }
}
