//! A user's list of words or phrases, all equally likely.
//!
//! A list may have millions of entries, so none of them gets an allocation of its own.

use std::sync::{Mutex, OnceLock};

use super::model::{Model, Sections, Traits, WordStats};
use super::symbol::{self, EDGE, Symbol};
use crate::engine::{Alphabet, Puzzle};

/// Follows each entry. It is not a symbol of any word.
const END: Symbol = Symbol::MAX;

#[derive(Default)]
pub struct WordList {
    by_alphabet: [Entries; Alphabet::ALL.len()],
}

/// The entries in one alphabet.
#[derive(Default)]
struct Entries {
    /// The size of their text.
    bytes: usize,
    /// Emptied when the model is built, which is when a board first needs it.
    symbols: Mutex<Vec<Symbol>>,
    model: OnceLock<Sections>,
}

impl WordList {
    /// Adds `entry` if it could be a puzzle.
    pub fn add(&mut self, entry: &str) {
        let Ok(puzzle) = Puzzle::new(entry) else {
            return;
        };
        let entries = &mut self.by_alphabet[puzzle.alphabet() as usize];
        entries.bytes += puzzle.text().len() + 1;
        if let Ok(symbols) = entries.symbols.get_mut() {
            symbols.extend(symbol::encode(puzzle.text(), puzzle.alphabet()));
            symbols.push(END);
        }
    }

    /// The alphabet that has the most text.
    pub fn main_alphabet(&self) -> Alphabet {
        let size = |&alphabet: &Alphabet| self.by_alphabet[alphabet as usize].bytes;
        let alphabets = Alphabet::ALL.into_iter().rev();
        alphabets.max_by_key(size).unwrap_or(Alphabet::Latin)
    }

    pub fn model(&self, alphabet: Alphabet) -> Option<Model<'_>> {
        let Entries { symbols, model, .. } = &self.by_alphabet[alphabet as usize];
        let sections = model.get_or_init(|| {
            let symbols = symbols.lock().map(|mut all| std::mem::take(&mut *all));
            build(symbols.unwrap_or_default())
        });
        Model::from_sections(sections.each_ref().map(Vec::as_slice), alphabet)
    }
}

/// A word that is only part of an entry has rarity 1, and cannot be a whole secret.
fn build(mut symbols: Vec<Symbol>) -> Sections {
    symbols.shrink_to_fit();
    let is_part = |start: usize, length: usize| {
        symbols[start + length] == EDGE || symbols[..start].last() == Some(&EDGE)
    };
    let mut by_length = starts_by_length(&symbols);
    for (length, starts) in by_length.iter_mut().enumerate() {
        let word = |start: u32| &symbols[start as usize..][..length];
        let is_part = |start: u32| is_part(start as usize, length);
        starts.sort_unstable_by(|&a, &b| {
            let order = word(a).cmp(word(b));
            order.then_with(|| is_part(a).cmp(&is_part(b)))
        });
        starts.dedup_by_key(|start| word(*start));
        starts.shrink_to_fit();
    }
    let log_probability = -libm::logf(by_length.iter().map(Vec::len).sum::<usize>() as f32);
    let places = by_length.iter().enumerate();
    let places = places.flat_map(|(length, all)| all.iter().map(move |&at| (at as usize, length)));
    super::model::words_only(places.map(|(start, length)| {
        let rarity = u8::from(is_part(start, length));
        let traits = Traits {
            rarity,
            ..Traits::default()
        };
        let stats = WordStats {
            log_probability,
            traits,
            ..WordStats::default()
        };
        (&symbols[start..][..length], stats)
    }))
}

/// For each length, where the entries of that length start, and the words within entries.
fn starts_by_length(symbols: &[Symbol]) -> Vec<Vec<u32>> {
    let mut by_length: Vec<Vec<u32>> = Vec::new();
    let mut add = |start: usize, end: usize| {
        by_length.resize(by_length.len().max(end - start + 1), Vec::new());
        by_length[end - start].extend(u32::try_from(start));
    };
    let (mut entry, mut word) = (0, 0);
    for (index, &symbol) in symbols.iter().enumerate() {
        if symbol == END && entry < word {
            add(entry, index);
        }
        if symbol == END || symbol == EDGE {
            add(word, index);
            word = index + 1;
        }
        if symbol == END {
            entry = word;
        }
    }
    by_length
}
