//! Packs words and their statistics into a model.

use super::lexicon::{self, WordStats};
use super::matrix::{self, Element};
use super::packed::{BACKOFF_STEP, CLASS_STEP, LIFTS, MAGIC, row};
use super::spelling;
use crate::solver::symbol::{self, Symbol};

/// Words are referred to by their places in `words`, and all logarithms are natural.
#[derive(Default)]
pub struct ModelBuilder {
    /// Distinct, and not empty. One that is in a pair has at most 30 symbols.
    pub words: Vec<(Vec<Symbol>, WordStats)>,
    /// Two words, the second's lift, and the pair's back-off.
    pub pairs: Vec<([u32; 2], f32, f32)>,
    /// Three words and the third's lift. It is dropped unless both its pairs are there.
    pub triples: Vec<([u32; 3], f32)>,
    /// For each class, the lift of each class after it; or nothing.
    pub class_lifts: Vec<f32>,
    /// How many symbols the spelling model looks back.
    pub spelling_depth: usize,
}

impl ModelBuilder {
    pub fn write(&self) -> Vec<u8> {
        let mut order: Vec<_> = self.words.iter().enumerate().collect();
        order.sort_by(|(_, (a, a_stats)), (_, (b, b_stats))| {
            let likelier = b_stats.log_probability.total_cmp(&a_stats.log_probability);
            a.len().cmp(&b.len()).then(likelier)
        });
        let mut places = vec![WordPlace::default(); order.len()];
        let mut id = 0;
        for same_length in order.chunk_by(|(_, (a, _)), (_, (b, _))| a.len() == b.len()) {
            for (rank, (index, (word, _))) in (0..).zip(same_length) {
                let length = word.len();
                places[*index] = WordPlace { id, length, rank };
                id += 1;
            }
        }

        let words = order.iter().map(|(_, (word, stats))| (&word[..], *stats));
        let spelled = words.clone().flat_map(|(word, _)| symbol::words(word));
        let class_lifts = self
            .class_lifts
            .iter()
            .map(|lift| ((lift / CLASS_STEP).round() as i8).cast_unsigned());
        let sections = (lexicon::write(words).into_iter())
            .chain(spelling::write(spelled, self.spelling_depth))
            .chain([class_lifts.collect()])
            .chain(self.matrices(&places));
        let mut bytes = MAGIC.to_vec();
        for section in sections {
            bytes.extend((section.len() as u32).to_le_bytes());
            bytes.extend(section);
        }
        bytes
    }

    fn matrices(&self, places: &[WordPlace]) -> [Vec<u8>; 2] {
        let place = |word: u32| places[word as usize];
        let key = |[a, b]: [u32; 2]| (row(place(a).id, place(b).length), place(b).rank);
        let element = |(row, column), value| Element { row, column, value };

        let pairs = self.pairs.iter();
        let mut pairs: Vec<_> = pairs
            .map(|&(pair, lift, _)| element(key(pair), nearest(lift)))
            .collect();
        pairs.sort_unstable();
        let number =
            |key| pairs.binary_search_by_key(&key, |element| (element.row, element.column));

        let backoffs = self.pairs.iter().filter_map(|&(pair, _, backoff)| {
            let steps = ((backoff / BACKOFF_STEP).round() as u8).min(15);
            let row = row(number(key(pair)).ok()? as u32, 0);
            (steps > 0).then(|| element((row, 0), steps))
        });
        let lifts = self.triples.iter().filter_map(|&([a, b, c], lift)| {
            let row = row(number(key([a, b])).ok()? as u32, place(c).length);
            let first = number((key([b, c]).0, 0)).unwrap_or_else(|next| next);
            let column = number(key([b, c])).ok()? - first;
            Some(element((row, column as u32), nearest(lift)))
        });
        let mut triples: Vec<_> = backoffs.chain(lifts).collect();
        triples.sort_unstable();
        [matrix::write(&pairs, 6), matrix::write(&triples, 0)]
    }
}

#[derive(Clone, Copy, Default)]
struct WordPlace {
    id: u32,
    length: usize,
    rank: u32,
}

fn nearest(lift: f32) -> u8 {
    let midpoints = LIFTS.windows(2).map(|two| two[0].midpoint(two[1]));
    midpoints.filter(|&midpoint| midpoint < lift).count() as u8
}
