//! How words are spelled: a letter n-gram with interpolated Kneser-Ney smoothing.

use std::collections::HashMap;

use super::bits::u32_at;
use crate::engine::Alphabet;
use crate::solver::symbol::{self, EDGE, SYMBOLS, Symbol};

const SYMBOL_BITS: usize = 6;
/// The most symbols that a [`SymbolHistory`] holds.
pub const LONGEST_HISTORY: usize = 4;
/// Shares are stored as negative logarithms, in sixteenths.
const SCALE: f32 = 16.0;
/// The Kneser-Ney discounts for a count of one, of two and of more.
const DISCOUNTS: [f32; 3] = [0.85, 1.4, 1.9];

/// The last symbols of a word. Each is stored plus one, so that every length has its own keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymbolHistory(u32);

impl SymbolHistory {
    pub fn start() -> Self {
        (0..LONGEST_HISTORY).fold(Self(0), |history, _| history.then(EDGE))
    }

    pub fn then(self, symbol: Symbol) -> Self {
        Self(newest(extend(self.0, symbol), LONGEST_HISTORY))
    }
}

fn extend(key: u32, symbol: Symbol) -> u32 {
    key << SYMBOL_BITS | (u32::from(symbol) + 1)
}

fn newest(key: u32, count: usize) -> u32 {
    key & ((1 << (SYMBOL_BITS * count)) - 1)
}

fn last_symbol(key: u32) -> Symbol {
    newest(key, 1) as Symbol - 1
}

pub struct Spelling<'a> {
    /// Each history's key and the start of its shares, by key, and then a record that ends them.
    histories: &'a [[u8; 8]],
    /// Pairs of symbol and share. A history's first pair holds its back-off weight.
    shares: &'a [[u8; 2]],
    decoded: [f32; 256],
    /// The chances with no evidence, after a consonant and after a vowel.
    prior: [[f32; SYMBOLS]; 2],
    is_vowel: [bool; SYMBOLS],
}

impl<'a> Spelling<'a> {
    pub fn new([histories, shares]: [&'a [u8]; 2], alphabet: Alphabet) -> Self {
        let mut is_vowel = [false; SYMBOLS];
        let mut prior = [[1e-4; SYMBOLS]; 2];
        // In all three alphabets frequency falls about this fast with rank, and vowels and
        // consonants tend to take turns.
        for (rank, letter) in (0..).zip(alphabet.by_frequency()) {
            let symbol = usize::from(symbol::of(letter));
            is_vowel[symbol] = letter.is_vowel();
            for (after_vowel, row) in [false, true].into_iter().zip(&mut prior) {
                let turn = if after_vowel == letter.is_vowel() {
                    0.3
                } else {
                    1.0
                };
                row[symbol] = turn * 0.89_f32.powi(rank);
            }
        }
        for row in &mut prior {
            row[usize::from(EDGE)] = 1.0;
            let total: f32 = row.iter().sum();
            row.iter_mut().for_each(|chance| *chance /= total);
        }
        Self {
            histories: histories.as_chunks().0,
            shares: shares.as_chunks().0,
            decoded: std::array::from_fn(|cost| libm::expf(cost as f32 / -SCALE)),
            prior,
            is_vowel,
        }
    }

    /// The chance of each symbol after `history`; [`EDGE`] ends the word.
    pub fn next(&self, history: SymbolHistory) -> [f32; SYMBOLS] {
        let after_vowel = self.is_vowel[usize::from(last_symbol(history.0))];
        let mut chances = self.prior[usize::from(after_vowel)];
        for length in 0..=LONGEST_HISTORY {
            let Some(([_, left], shares)) = self.shares(newest(history.0, length)) else {
                break;
            };
            let left = self.decoded[usize::from(*left)];
            chances.iter_mut().for_each(|chance| *chance *= left);
            for &[symbol, share] in shares {
                chances[usize::from(symbol)] += self.decoded[usize::from(share)];
            }
        }
        chances
    }

    fn shares(&self, key: u32) -> Option<(&[u8; 2], &[[u8; 2]])> {
        let histories = self.histories;
        let found = histories.binary_search_by_key(&key, |record| u32_at(record, 0));
        let [this, next] = histories[found.ok()?..].first_chunk()?;
        self.shares[u32_at(this, 1) as usize..u32_at(next, 1) as usize].split_first()
    }
}

/// How often each symbol follows each history. Most counts are small, so each has one byte.
#[derive(Default)]
struct Counts {
    low_bytes: HashMap<u32, [u8; SYMBOLS]>,
    /// What has overflowed from the byte for a history and a symbol.
    carried: HashMap<u32, usize>,
}

impl Counts {
    fn add(&mut self, history: u32, symbol: Symbol) {
        let row = self.low_bytes.entry(history).or_insert([0; SYMBOLS]);
        let byte = &mut row[usize::from(symbol)];
        if *byte == u8::MAX {
            *self.carried.entry(extend(history, symbol)).or_default() += usize::from(*byte);
            *byte = 0;
        }
        *byte += 1;
    }

    /// The symbols that have followed `history`, with their counts.
    fn followers(&self, history: u32) -> Vec<(Symbol, usize)> {
        let seen = (0..)
            .zip(self.low_bytes[&history])
            .filter(|&(_, low)| low > 0);
        let carried = |symbol| self.carried.get(&extend(history, symbol)).unwrap_or(&0);
        let counts = seen.map(|(symbol, low)| (symbol, usize::from(low) + carried(symbol)));
        counts.collect()
    }
}

/// Learns from `words`, looking back `depth` symbols, which is at most [`LONGEST_HISTORY`].
pub fn write<'a>(words: impl Iterator<Item = &'a [Symbol]>, depth: usize) -> [Vec<u8>; 2] {
    let mut counts = Counts::default();
    for word in words {
        let mut history = SymbolHistory::start();
        for &symbol in word.iter().chain(&[EDGE]) {
            counts.add(newest(history.0, depth), symbol);
            history = history.then(symbol);
        }
    }
    // A shorter gram is counted once for each longer one that it ends.
    let mut keys: Vec<_> = counts.low_bytes.keys().copied().collect();
    for length in (0..depth).rev() {
        for key in &mut keys {
            for (symbol, _) in counts.followers(*key) {
                counts.add(newest(*key, length), symbol);
            }
            *key = newest(*key, length);
        }
        keys.sort_unstable();
        keys.dedup();
    }

    let (mut histories, mut shares) = (Vec::new(), Vec::new());
    let discount = |count: usize| DISCOUNTS[count.min(DISCOUNTS.len()) - 1];
    let mut keys: Vec<_> = counts.low_bytes.keys().copied().collect();
    keys.sort_unstable();
    for key in keys {
        let followers = counts.followers(key);
        let total: usize = followers.iter().map(|&(_, count)| count).sum();
        let cost = |part: f32| (libm::logf(total as f32 / part) * SCALE).round() as u8;
        let backoff = followers.iter().map(|&(_, count)| discount(count)).sum();
        histories.extend([key, shares.len() as u32]);
        shares.push([0, cost(backoff)]);
        for (symbol, count) in followers {
            shares.push([symbol, cost(count as f32 - discount(count))]);
        }
    }
    shares.shrink_to_fit();
    histories.extend([u32::MAX, shares.len() as u32]);
    let histories = histories.into_iter().flat_map(u32::to_le_bytes);
    [histories.collect(), shares.into_flattened()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_sum_to_one_and_favour_what_was_seen() {
        let latin = |text| symbol::encode(text, Alphabet::Latin);
        let text = latin("quick quiet quit quilt equip aqua");
        let [histories, shares] = write(symbol::words(&text), LONGEST_HISTORY);
        let spelling = Spelling::new([&histories, &shares], Alphabet::Latin);
        let after = |text| {
            spelling.next(
                latin(text)
                    .into_iter()
                    .fold(SymbolHistory::start(), SymbolHistory::then),
            )
        };
        for start in ["", "q", "quil", "zzzzzz"] {
            assert!(
                (after(start).iter().sum::<f32>() - 1.0).abs() < 0.05,
                "{start}"
            );
        }
        assert!(after("sq")[usize::from(b'u' - b'a')] > 0.3);
    }
}
