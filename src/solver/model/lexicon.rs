//! The words, shortest first and then likeliest first. A word's place is its id.

use std::collections::HashMap;

use super::bits::u32_at;
use super::traits::Traits;
use crate::solver::symbol::Symbol;

pub type WordId = u32;

/// A probability, a back-off, a class, and two bytes for a place among the distinct traits.
const RECORD_BYTES: usize = 5;
/// Logarithms are stored in tenths.
const SCALE: f32 = 10.0;
/// A back-off is stored as its distance below this.
const TOP_BACKOFF: f32 = 3.0;

/// All logarithms are natural.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WordStats {
    pub log_probability: f32,
    /// The logarithm of what every next word's probability is multiplied by, before any lift.
    pub backoff: f32,
    /// Words of one class have similar neighbours. Class 0 means unknown.
    pub class: u8,
    pub traits: Traits,
}

#[derive(Clone, Copy)]
pub struct Lexicon<'a> {
    /// For each length from 0, the id of its first word and where that word's symbols start.
    lengths: &'a [[u8; 8]],
    symbols: &'a [Symbol],
    records: &'a [[u8; RECORD_BYTES]],
    traits: &'a [[u8; Traits::BYTES]],
}

impl<'a> Lexicon<'a> {
    pub fn new([lengths, symbols, records, traits]: [&'a [u8]; 4]) -> Self {
        Self {
            lengths: lengths.as_chunks().0,
            symbols,
            records: records.as_chunks().0,
            traits: traits.as_chunks().0,
        }
    }

    /// The id of the likeliest word of `length` symbols.
    pub fn first_id(&self, length: usize) -> WordId {
        self.lengths.get(length).map_or(0, |start| u32_at(start, 0))
    }

    /// The words of `length` symbols, likeliest first.
    pub fn words(&self, length: usize) -> impl Iterator<Item = (WordId, &'a [Symbol])> + use<'a> {
        let symbols = match self.lengths.get(length..length + 2) {
            Some([this, next]) => &self.symbols[u32_at(this, 1) as usize..u32_at(next, 1) as usize],
            _ => &[],
        };
        (self.first_id(length)..).zip(symbols.chunks_exact(length.max(1)))
    }

    /// The word numbered `id`, which must have `length` symbols.
    pub fn word(&self, id: WordId, length: usize) -> &'a [Symbol] {
        let start = u32_at(&self.lengths[length], 1) as usize;
        &self.symbols[start + (id - self.first_id(length)) as usize * length..][..length]
    }

    pub fn stats(&self, id: WordId) -> WordStats {
        let [cost, backoff, class, traits @ ..] = self.records[id as usize];
        WordStats {
            log_probability: -f32::from(cost) / SCALE,
            backoff: TOP_BACKOFF - f32::from(backoff) / SCALE,
            class,
            traits: Traits::from_bytes(self.traits[usize::from(u16::from_le_bytes(traits))]),
        }
    }
}

/// Packs `words`, which are in the order of their ids and have at most 65,536 distinct traits.
pub fn write<'a>(words: impl Iterator<Item = (&'a [Symbol], WordStats)> + Clone) -> [Vec<u8>; 4] {
    let mut lengths = Vec::new();
    let mut symbols = Vec::with_capacity(words.clone().map(|(word, _)| word.len()).sum());
    let mut records = Vec::with_capacity(words.clone().count() * RECORD_BYTES);
    let (mut distinct, mut places) = (Vec::new(), HashMap::new());
    let start = |symbols: &[u8], records: &[u8]| {
        [records.len() / RECORD_BYTES, symbols.len()].map(|field| (field as u32).to_le_bytes())
    };
    for (word, stats) in words {
        lengths.resize(word.len() + 1, start(&symbols, &records));
        symbols.extend(word);
        let logs = [-stats.log_probability, TOP_BACKOFF - stats.backoff];
        records.extend(logs.map(|log| (log * SCALE).round() as u8));
        records.push(stats.class);
        let place = places
            .entry(stats.traits.to_bytes())
            .or_insert_with_key(|&traits| {
                distinct.push(traits);
                (distinct.len() - 1) as u16
            });
        records.extend(place.to_le_bytes());
    }
    lengths.push(start(&symbols, &records));
    [
        lengths.into_flattened().into_flattened(),
        symbols,
        records,
        distinct.into_flattened(),
    ]
}
