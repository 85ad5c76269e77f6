//! A pattern as the model sees it.

use super::symbol::{self, HIDDEN, Symbol};
use crate::engine::{Letter, Pattern};

pub struct EncodedPattern<'a> {
    pub pattern: &'a Pattern,
    /// Its words, separated by one `EDGE`.
    pub symbols: Vec<Symbol>,
    /// A bit for each symbol that a hidden cell may hold.
    open: u64,
}

impl<'a> EncodedPattern<'a> {
    pub fn new(pattern: &'a Pattern) -> Self {
        Self {
            pattern,
            symbols: symbol::encode(pattern.text(), pattern.alphabet()),
            open: (pattern.alphabet().letters())
                .filter(|&letter| !pattern.is_called(letter))
                .fold(0, |open, letter| open | 1 << symbol::of(letter)),
        }
    }

    pub fn may_hide(&self, symbol: Symbol) -> bool {
        self.open >> symbol & 1 == 1
    }

    /// Whether `word` could be what `cells`, of the same length, show and hide.
    pub fn fits(&self, cells: &[Symbol], word: &[Symbol]) -> bool {
        let fits = |(&cell, &symbol)| cell == symbol || cell == HIDDEN && self.may_hide(symbol);
        cells.iter().zip(word).all(fits)
    }

    /// The text with `hidden` in its hidden cells.
    pub fn fill(&self, hidden: &[Symbol]) -> String {
        let letter = |&symbol: &Symbol| symbol::letter(symbol, self.pattern.alphabet());
        fill_in(self.pattern, hidden.iter().filter_map(letter))
    }
}

/// The text with `letters` in its hidden cells, in capitals if all that shows is in capitals.
pub fn fill_in(pattern: &Pattern, mut letters: impl Iterator<Item = Letter>) -> String {
    let text = pattern.text();
    let capitals = text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
    let mut filled = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let ends_word = chars
            .peek()
            .is_none_or(|&next| next != Pattern::HIDDEN && !next.is_alphabetic());
        match (c == Pattern::HIDDEN).then(|| letters.next()).flatten() {
            Some(letter) if capitals => filled += &letter.to_string(),
            Some(letter) if letter.as_char() == 'σ' && ends_word => filled.push('ς'),
            letter => filled.push(letter.map_or(c, Letter::as_char)),
        }
    }
    filled
}

/// The symbols of `word` that lie under the hidden ones of `cells`.
pub fn hidden_part<'a>(
    cells: &'a [Symbol],
    word: &'a [Symbol],
) -> impl DoubleEndedIterator<Item = Symbol> {
    let pairs = cells.iter().zip(word);
    pairs
        .filter(|(cell, _)| **cell == HIDDEN)
        .map(|(_, &symbol)| symbol)
}
