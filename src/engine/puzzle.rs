//! A secret that can be played.

use std::sync::Arc;

use super::{Alphabet, Language};
use crate::text::{clean, spell_out};

/// A word or phrase to guess, with its category and clue if it has them.
///
/// Its text is clean, has a letter to guess, and is at most 500 characters long.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The text, the category and the clue, separated by tabs, which clean text never has.
    /// One shared allocation keeps a pack of a million small, and a clone cheap.
    row: Arc<str>,
    /// Where the text ends in `row`, and where the category does.
    ends: [u16; 2],
    language: Language,
}

/// Why a text cannot be a [`Puzzle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum PuzzleError {
    /// Nothing in it would be hidden.
    #[error("a puzzle needs a Latin, Cyrillic or Greek letter to guess")]
    NoLetters,
    /// It is past the limit.
    #[error("a puzzle may have at most {} characters", Puzzle::MAX_CHARS)]
    TooLong,
}

impl Puzzle {
    pub(crate) const MAX_CHARS: usize = 500;

    /// Makes a puzzle of `text`, without its control and invisible characters. Compatibility
    /// forms become the letters that they stand for, as `ﬁ` becomes `fi`.
    ///
    /// # Errors
    /// [`PuzzleError::NoLetters`] or [`PuzzleError::TooLong`].
    pub fn new(text: &str) -> Result<Self, PuzzleError> {
        Self::described(text, "", "")
    }

    /// Like [`Puzzle::new`], with a category and a clue. An empty one is left out, and a long one is
    /// cut to 500 characters.
    ///
    /// # Errors
    /// The same as [`Puzzle::new`].
    pub fn described(text: &str, category: &str, clue: &str) -> Result<Self, PuzzleError> {
        Self::verbatim(&spell_out(&clean(text)), category, clue)
    }

    /// Like [`Puzzle::described`], but it keeps compatibility forms, as an old saved game needs.
    pub(crate) fn verbatim(text: &str, category: &str, clue: &str) -> Result<Self, PuzzleError> {
        let text = clean(text);
        if cut(&text).len() < text.len() {
            return Err(PuzzleError::TooLong);
        }
        let alphabet = Alphabet::of(&text).ok_or(PuzzleError::NoLetters)?;
        let category = clean(category);
        let row = [&text, cut(&category), cut(&clean(clue))].join("\t");
        // Three fields of 500 characters are at most 6,000 bytes.
        let ends = [text.len(), text.len() + 1 + cut(&category).len()].map(|end| end as u16);
        Ok(Self {
            row: row.into(),
            ends,
            language: alphabet.into(),
        })
    }

    /// The secret itself.
    pub fn text(&self) -> &str {
        &self.row[..self.ends[0].into()]
    }

    /// What kind of thing it is, which players are told from the start.
    pub fn category(&self) -> Option<&str> {
        Some(&self.row[usize::from(self.ends[0]) + 1..self.ends[1].into()])
            .filter(|name| !name.is_empty())
    }

    /// What players are told if they ask.
    pub fn clue(&self) -> Option<&str> {
        Some(&self.row[usize::from(self.ends[1]) + 1..]).filter(|clue| !clue.is_empty())
    }

    /// The alphabet that most of its letters belong to. Only those letters are hidden.
    pub fn alphabet(&self) -> Alphabet {
        self.language.alphabet()
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// This puzzle, played by the letters of `language`. It keeps the general rules if it is written
    /// in another alphabet, or if that language would hide nothing in it.
    pub(crate) fn in_language(self, language: Option<Language>) -> Self {
        let hides = |language: &Language| self.text().chars().any(|c| language.letter(c).is_some());
        let own = language.and_then(|language| language.written_in(self.alphabet()));
        Self {
            language: own.filter(hides).unwrap_or(self.language),
            ..self
        }
    }

    /// This puzzle with another text, if that one can be played.
    pub(crate) fn with_text(&self, text: &str) -> Self {
        let (category, clue) = (self.category().unwrap_or(""), self.clue().unwrap_or(""));
        match Self::verbatim(text, category, clue) {
            Ok(other) => other.in_language(Some(self.language)),
            Err(_) => self.clone(),
        }
    }

    /// This puzzle with its compatibility forms spelt out, as ﬁ is by fi.
    pub(crate) fn spelt_out(self) -> Self {
        let (category, clue) = (self.category().unwrap_or(""), self.clue().unwrap_or(""));
        Self::described(self.text(), category, clue).unwrap_or(self)
    }
}

fn cut(text: &str) -> &str {
    match text.char_indices().nth(Puzzle::MAX_CHARS) {
        Some((end, _)) => text[..end].trim_end(),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_limit_counts_composed_characters() {
        assert!(Puzzle::new(&"e\u{301}".repeat(500)).is_ok());
        assert_eq!(Puzzle::new(&"e".repeat(501)), Err(PuzzleError::TooLong));
    }

    #[test]
    fn a_puzzle_needs_a_letter_to_guess() {
        for text in ["", "24/7", "漢字", "\u{200b}"] {
            assert_eq!(Puzzle::new(text), Err(PuzzleError::NoLetters));
        }
    }

    #[test]
    fn fields_are_cleaned_and_kept_apart() {
        let puzzle = Puzzle::described(" a\tb ", "", "c\td\x1b").unwrap();
        assert_eq!(puzzle.text(), "a b");
        assert_eq!(puzzle.category(), None);
        assert_eq!(puzzle.clue(), Some("c d"));
    }
}
