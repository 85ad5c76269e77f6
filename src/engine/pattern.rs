//! What every player knows of a puzzle.

use unicode_normalization::char::is_combining_mark;

use super::{Alphabet, Language, Letter, LetterSet};

/// A puzzle with some letters hidden, and the letters that have been called.
///
/// No hidden cell holds a called letter. In a toss-up no letter is called, so a letter can show in
/// one cell and be hidden in another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern {
    text: String,
    language: Language,
    called: LetterSet,
    /// Whether players have been told that the puzzle has a letter such as ß.
    hides_ligature: bool,
}

impl Pattern {
    /// Stands for a hidden letter in [`Pattern::text`]. Clean text never has it.
    pub const HIDDEN: char = '\0';

    pub fn new(text: String, language: impl Into<Language>, called: LetterSet) -> Self {
        Self {
            text,
            language: language.into(),
            hides_ligature: false,
            called,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text with `mark` for each hidden letter.
    pub fn masked(&self, mark: &str) -> String {
        self.text.replace(Self::HIDDEN, mark)
    }

    /// The text with `_` for each hidden letter and for nothing else.
    pub fn for_query(&self) -> String {
        self.text.replace('_', " ").replace(Self::HIDDEN, "_")
    }

    /// The letters that have been called, in alphabetical order.
    pub fn called(&self) -> impl Iterator<Item = Letter> + Clone {
        let letters = self.language.letters();
        letters.filter(|&letter| self.is_called(letter))
    }

    /// What each cell shows, or `None` if it is hidden.
    pub fn cells(&self) -> impl Iterator<Item = Option<&str>> {
        cells(&self.text).map(|cell| (!cell.starts_with(Self::HIDDEN)).then_some(cell))
    }

    pub fn alphabet(&self) -> Alphabet {
        self.language.alphabet()
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub(super) fn telling_of_ligature(self, hides_ligature: bool) -> Self {
        Self {
            hides_ligature,
            ..self
        }
    }

    /// Whether players have been told that a cell may hold a letter which is typed as two.
    pub fn hides_ligature(&self) -> bool {
        self.hides_ligature
    }

    pub fn is_called(&self, letter: Letter) -> bool {
        self.called.contains(letter)
    }

    pub fn hidden_count(&self) -> usize {
        self.text.matches(Self::HIDDEN).count()
    }

    /// How many cells show a letter.
    pub fn shown_count(&self) -> usize {
        self.shown_letters().count()
    }

    fn shown_letters(&self) -> impl Iterator<Item = Letter> {
        self.text.chars().filter_map(|c| self.language.letter(c))
    }

    pub fn is_complete(&self) -> bool {
        !self.text.contains(Self::HIDDEN)
    }

    /// The letters that may still be called, in alphabetical order.
    pub fn uncalled(&self) -> impl Iterator<Item = Letter> + Clone {
        let letters = self.language.letters();
        letters.filter(|&letter| !self.is_called(letter))
    }

    /// The letters that were called and are not in the puzzle, in alphabetical order.
    pub fn misses(&self) -> impl Iterator<Item = Letter> + Clone {
        let shown: LetterSet = self.shown_letters().collect();
        self.called().filter(move |&letter| !shown.contains(letter))
    }
}

/// Splits text into the cells of a board: a character, with any accents that did not compose.
pub fn cells(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?.len_utf8();
        let end = match text[first..].find(|c: char| c.is_ascii() || !is_combining_mark(c)) {
            Some(marks) => first + marks,
            None => text.len(),
        };
        let (cell, rest) = text.split_at(end);
        text = rest;
        Some(cell)
    })
}
