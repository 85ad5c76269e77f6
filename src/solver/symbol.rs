//! Text as small numbers, so that one model format serves every alphabet.

use crate::engine::{Alphabet, Letter};

/// A letter's place in its alphabet, or one of the constants below.
pub type Symbol = u8;

/// The letters of the longest alphabet.
pub const LETTERS: usize = 32;
pub const APOSTROPHE: Symbol = 32;
/// Separates words. As a word by itself, it marks the start and the end of a phrase.
pub const EDGE: Symbol = 33;
/// A digit, or a letter of another alphabet.
pub const OTHER: Symbol = 34;
pub const SYMBOLS: usize = 35;
/// A cell that does not show. No stored word has it.
pub const HIDDEN: Symbol = 35;

pub fn of(letter: Letter) -> Symbol {
    (u32::from(letter.as_char()) - u32::from(letter.alphabet().ends().0)) as Symbol
}

pub fn letter(symbol: Symbol, alphabet: Alphabet) -> Option<Letter> {
    let c = char::from_u32(u32::from(alphabet.ends().0) + u32::from(symbol))?;
    alphabet.letter(c).filter(|&letter| of(letter) == symbol)
}

/// The words of `text`, separated by one [`EDGE`]. In Latin text `&` is the word "and".
pub fn encode(text: &str, alphabet: Alphabet) -> Vec<Symbol> {
    let mut symbols = Vec::with_capacity(text.len());
    for c in text.chars() {
        match alphabet.letter(c) {
            Some(letter) => symbols.push(of(letter)),
            None if c == crate::engine::Pattern::HIDDEN => symbols.push(HIDDEN),
            None if c == '&' && alphabet == Alphabet::Latin => {
                symbols.push(EDGE);
                symbols.extend(b"and".map(|byte| byte - b'a'));
                symbols.push(EDGE);
            }
            None if matches!(c, '\'' | '’' | '‘' | 'ʼ') => symbols.push(APOSTROPHE),
            None if unicode_normalization::char::is_combining_mark(c) => {}
            None if c.is_alphanumeric() => symbols.push(OTHER),
            None => symbols.push(EDGE),
        }
    }
    let mut tidy = Vec::with_capacity(symbols.len());
    for word in words(&symbols) {
        let is_inside = |&symbol: &Symbol| symbol != APOSTROPHE;
        let ends = (word.iter().position(is_inside)).zip(word.iter().rposition(is_inside));
        if let Some((first, last)) = ends {
            tidy.extend(&word[first..=last]);
            tidy.push(EDGE);
        }
    }
    tidy.pop();
    tidy
}

pub fn words(symbols: &[Symbol]) -> impl Iterator<Item = &[Symbol]> + Clone {
    let words = symbols.split(|&symbol| symbol == EDGE);
    words.filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_has_a_symbol_and_comes_back() {
        for alphabet in Alphabet::ALL {
            let back = (0..LETTERS as Symbol).filter_map(|symbol| letter(symbol, alphabet));
            assert!(back.eq(alphabet.letters()));
        }
    }

    #[test]
    fn punctuation_only_separates_words() {
        let latin = |text| encode(text, Alphabet::Latin);
        assert_eq!(latin("'Rock&roll', ÉH?"), latin("rock and roll eh"));
        assert_eq!(latin("a’b-\x007"), [0, APOSTROPHE, 1, EDGE, HIDDEN, OTHER]);
        assert!(latin("' !").is_empty());
    }
}
