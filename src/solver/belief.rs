//! What the solver thinks that the hidden cells hold.

use std::collections::HashSet;

use super::encoded::EncodedPattern;
use super::resample::{Weighted, total};
use super::symbol::{self, LETTERS, Symbol};
use crate::engine::{Language, Letter, Pattern, Strictness, key};

/// One way to fill a board.
#[derive(Clone, Debug, Default)]
pub struct Fill {
    /// A letter for each hidden cell.
    pub hidden: Vec<Symbol>,
    /// One of its words comes from the spelling model, not from the lexicon.
    pub invented: bool,
}

impl Fill {
    /// A bit for each letter.
    pub fn letters(&self) -> u32 {
        self.hidden
            .iter()
            .fold(0, |letters, symbol| letters | 1 << symbol)
    }

    /// For each letter, a number that tells which cells hold it: 0 for none. Past 32 cells it is
    /// a hash.
    pub fn places(&self) -> [u32; LETTERS] {
        let mut places = [0; LETTERS];
        for (cell, &symbol) in (0_u32..).zip(&self.hidden) {
            let bit = if cell < 32 {
                1 << cell
            } else {
                cell.wrapping_mul(0x9E37_79B9)
            };
            places[usize::from(symbol)] ^= bit;
        }
        places
    }
}

/// Wrong answers. As in the rules, quotes around one do not make it another.
pub struct WrongAnswers {
    keys: HashSet<String>,
    language: Language,
}

impl WrongAnswers {
    pub fn new(answers: &[String], language: Language) -> Self {
        let keys = answers.iter().map(|answer| Self::key(answer, language));
        Self {
            keys: keys.collect(),
            language,
        }
    }

    pub fn has(&self, answer: &str) -> bool {
        self.keys.contains(&Self::key(answer, self.language))
    }

    fn key(answer: &str, language: Language) -> String {
        let key = key(answer, language, Strictness::Exact);
        key.trim_matches(['"', '\'', ' ']).to_owned()
    }
}

/// What calling a letter is likely to reveal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub letter: Letter,
    /// The chance that a hidden cell holds it.
    pub chance: f32,
    /// The expected number of hidden cells that hold it.
    pub count: f32,
}

/// Fills, likeliest first, whose masses sum to one. There are none if nothing can fit.
#[derive(Clone, Debug, Default)]
pub struct Belief {
    pub fills: Vec<Weighted<Fill>>,
}

impl Belief {
    pub fn new(mut fills: Vec<Weighted<Fill>>) -> Self {
        fills.retain(|fill| fill.mass > 0.0);
        let total = total(&fills);
        for fill in &mut fills {
            fill.own = f32::min(fill.own / total, 1.0);
            fill.mass /= total;
        }
        fills.sort_by(|a, b| b.own.total_cmp(&a.own));
        Self { fills }
    }

    /// Takes away the fills that spell one of `wrong_answers`.
    pub fn without(mut self, board: &EncodedPattern, wrong_answers: &[String]) -> Self {
        if wrong_answers.is_empty() || board.pattern.is_complete() {
            return self;
        }
        let tried = WrongAnswers::new(wrong_answers, board.pattern.language());
        self.fills
            .retain(|fill| !tried.has(&board.fill(&fill.item.hidden)));
        Self::new(self.fills)
    }

    /// The chance that the likeliest fill will be right, once `letter` is called and found.
    pub fn confidence_after(&self, letter: Letter) -> f32 {
        let symbol = usize::from(symbol::of(letter));
        let mut families = HashSet::new();
        let (mut leaders, mut found) = (0.0, f32::MIN_POSITIVE);
        for fill in &self.fills {
            let places = fill.item.places()[symbol];
            if places != 0 {
                found += fill.mass;
                leaders += if families.insert(places) {
                    fill.own
                } else {
                    0.0
                };
            }
        }
        f32::min(leaders / found, 1.0)
    }

    /// Every letter that may be called, likeliest first, with ties going to the commoner letter.
    pub fn odds(&self, pattern: &Pattern) -> Vec<Odds> {
        let (mut chances, mut counts) = ([0.0; LETTERS], [0.0; LETTERS]);
        for fill in &self.fills {
            let mut seen = [false; LETTERS];
            for symbol in fill.item.hidden.iter().map(|&symbol| usize::from(symbol)) {
                counts[symbol] += fill.mass;
                if !std::mem::replace(&mut seen[symbol], true) {
                    chances[symbol] += fill.mass;
                }
            }
        }
        let letters = pattern.alphabet().by_frequency();
        let odds = letters
            .filter(|&letter| !pattern.is_called(letter))
            .map(|letter| {
                let symbol = usize::from(symbol::of(letter));
                let chance = f32::min(chances[symbol], 1.0);
                Odds {
                    letter,
                    chance,
                    count: counts[symbol],
                }
            });
        let mut odds: Vec<_> = odds.collect();
        odds.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        odds
    }
}
