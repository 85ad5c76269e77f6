//! Guesses at a board in a language that the model does not know.
//!
//! Each hidden cell is judged alone, by how common each letter is in the language and by the way
//! that vowels and consonants tend to alternate. So no answer is likely until little is hidden.

use super::belief::Odds;
use super::encoded::fill_in;
use crate::engine::{Letter, Pattern};

/// Each letter is about this much rarer than the one before it in the order of frequency.
const DECAY: f32 = 0.89;
/// The penalty factor for a vowel beside a vowel, or a consonant beside a consonant.
const SAME_KIND: f32 = 0.35;
const MOST_ANSWERS: usize = 50;

pub struct ForeignBoard<'a> {
    pattern: &'a Pattern,
    /// The letters that may be called, commonest first.
    letters: Vec<Letter>,
    /// For each hidden cell, the chance of each of `letters`.
    cells: Vec<Vec<f32>>,
}

impl<'a> ForeignBoard<'a> {
    pub fn new(pattern: &'a Pattern) -> Self {
        let language = pattern.language();
        let ranked = (0..).zip(language.by_frequency());
        let uncalled = ranked.filter(|&(_, letter)| !pattern.is_called(letter));
        let (ranks, letters): (Vec<i32>, Vec<_>) = uncalled.unzip();
        let shown = |cell: Option<&str>| language.letter_of_cell(cell?);
        let cells: Vec<_> = [Some(" ")]
            .into_iter()
            .chain(pattern.cells())
            .chain([Some(" ")])
            .collect();
        let hidden = cells.windows(3).filter(|three| three[1].is_none());
        let chances = hidden.map(|three| {
            let neighbours = [three[0], three[2]].map(shown);
            let weight = |(&rank, letter): (&i32, &Letter)| {
                let alike = neighbours
                    .iter()
                    .flatten()
                    .filter(|other| other.is_vowel() == letter.is_vowel());
                DECAY.powi(rank) * SAME_KIND.powi(alike.count() as i32)
            };
            let weights: Vec<_> = ranks.iter().zip(&letters).map(weight).collect();
            let total: f32 = weights.iter().sum();
            weights.iter().map(|weight| weight / total).collect()
        });
        Self {
            pattern,
            cells: chances.collect(),
            letters,
        }
    }

    /// Every letter that may be called, likeliest first.
    pub fn odds(&self) -> Vec<Odds> {
        let odds = self.letters.iter().enumerate().map(|(index, &letter)| {
            let chances = self.cells.iter().map(|cell| cell[index]);
            let absent: f32 = chances.clone().map(|chance| 1.0 - chance).product();
            Odds {
                letter,
                chance: 1.0 - absent,
                count: chances.sum(),
            }
        });
        let mut odds: Vec<_> = odds.collect();
        odds.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        odds
    }

    /// The likeliest ways to complete the board, best first, with their chances.
    pub fn answers(&self) -> Vec<(String, f32)> {
        let mut fills = vec![(Vec::new(), 1.0_f32)];
        for cell in &self.cells {
            let mut longer = Vec::new();
            for (fill, so_far) in &fills {
                let steps = self.letters.iter().zip(cell);
                longer.extend(steps.map(|(&letter, chance)| (fill, letter, so_far * chance)));
            }
            longer.sort_by(|a, b| b.2.total_cmp(&a.2));
            let best = longer.into_iter().take(MOST_ANSWERS);
            fills = best
                .map(|(fill, letter, chance)| ([&fill[..], &[letter]].concat(), chance))
                .collect();
        }
        let spell = |(fill, chance): (Vec<_>, _)| (fill_in(self.pattern, fill.into_iter()), chance);
        fills.into_iter().map(spell).collect()
    }
}
