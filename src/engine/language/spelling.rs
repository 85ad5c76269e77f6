//! Which letters a puzzle hides: those of a named language, or of a whole alphabet.

use super::alphabet::{Alphabet, Letter, capital};
use super::table::{LanguageRow, ROWS, paired_with};

/// The letters that a puzzle is played with, their vowels and their capitals.
///
/// A game that names no language plays by the general rules for the puzzle's [`Alphabet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language {
    alphabet: Alphabet,
    row: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("that is not a known language; the codes are {}", known_codes())]
pub struct UnknownLanguage;

fn known_codes() -> String {
    let described = ROWS
        .iter()
        .map(|row| format!("{} ({})", row.code, row.name));
    described.collect::<Vec<_>>().join(", ")
}

impl From<Alphabet> for Language {
    fn from(alphabet: Alphabet) -> Self {
        Self {
            alphabet,
            row: None,
        }
    }
}

impl Language {
    /// Every named language, in the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..).zip(ROWS.iter()).map(|(number, row)| Self {
            alphabet: row.letters[0].alphabet(),
            row: Some(number),
        })
    }

    /// Finds a language by its code or its English name. A region, as in `pt_BR`, is ignored.
    ///
    /// # Errors
    /// No language has that code or name.
    pub fn named(name: &str) -> Result<Self, UnknownLanguage> {
        let name = name.trim().to_lowercase();
        let code = match name.split(['-', '_', '@', '.']).next() {
            Some("sr") if name.contains("lat") => "sr-latn",
            Some("no") => "nb",
            base => base.unwrap_or_default(),
        };
        let is_meant = |row: &LanguageRow| {
            row.code.eq_ignore_ascii_case(code) || row.name.to_lowercase() == name
        };
        Self::all()
            .find(|own| own.row().is_some_and(is_meant))
            .ok_or(UnknownLanguage)
    }

    fn row(self) -> Option<&'static LanguageRow> {
        // `ROWS` is parsed on first use, so a game without a language returns before touching it.
        let number = self.row?;
        ROWS.get(usize::from(number))
    }

    /// `None` for the general rules.
    pub fn code(self) -> Option<&'static str> {
        self.row().map(|row| row.code)
    }

    /// Its English name, or `None` for the general rules.
    pub fn name(self) -> Option<&'static str> {
        self.row().map(|row| row.name)
    }

    pub fn alphabet(self) -> Alphabet {
        self.alphabet
    }

    /// This language as it is written in `alphabet`, if it ever is. Serbian has two.
    pub fn written_in(self, alphabet: Alphabet) -> Option<Self> {
        if self.alphabet == alphabet {
            return Some(self);
        }
        let base = |language: Self| language.code()?.split('-').next();
        Self::all().find(|&other| other.alphabet == alphabet && base(other) == base(self))
    }

    /// The letter that `c` is a form of.
    pub fn letter(self, c: char) -> Option<Letter> {
        let Some(row) = self.row() else {
            return self.alphabet.letter(c);
        };
        let find = |c: char| row.letters.iter().copied().find(|own| own.as_char() == c);
        let by_capital = row.letters.iter().copied().find(|own| own.upper == c);
        let lower = c.to_lowercase().next()?;
        by_capital
            .or_else(|| find(paired_with(&row.counts_as, lower).unwrap_or(lower)))
            .or_else(|| find(Letter::new(lower)?.as_char()))
    }

    /// The letter that a cell of a board is a form of, whatever accents follow it.
    pub fn letter_of_cell(self, cell: &str) -> Option<Letter> {
        self.letter(cell.chars().next()?)
    }

    /// Every letter, in alphabetical order.
    pub fn letters(self) -> impl Iterator<Item = Letter> + Clone {
        let general = self.row.is_none().then(|| self.alphabet.letters());
        let own = self.row().map_or(&[][..], |row| &row.letters);
        general.into_iter().flatten().chain(own.iter().copied())
    }

    /// Every letter, from the commonest to the rarest.
    pub fn by_frequency(self) -> Vec<Letter> {
        match self.row() {
            Some(row) => self.spell(row.by_frequency),
            None => self.alphabet.by_frequency().collect(),
        }
    }

    /// The five consonants and the vowel that the bonus round gives.
    pub fn given_letters(self) -> Vec<Letter> {
        self.spell(match (self.row(), self.alphabet) {
            (Some(row), _) => row.given,
            (None, Alphabet::Latin) => "rstlne",
            (None, Alphabet::Cyrillic) => "нтсрво",
            (None, Alphabet::Greek) => "τσνρπα",
        })
    }

    fn spell(self, text: &str) -> Vec<Letter> {
        text.chars().filter_map(|c| self.letter(c)).collect()
    }

    /// `text` in capitals, one character for each of its own.
    pub fn capitals(self, text: &str) -> String {
        let own = self.row().map_or(&[][..], |row| &row.capitals);
        text.chars()
            .map(|c| paired_with(own, c).unwrap_or_else(|| capital(c)))
            .collect()
    }

    /// Each character that an answer may spell another way, such as ü, with that spelling.
    pub fn other_spellings(self) -> &'static [(char, &'static str)] {
        self.row().map_or(&[], |row| &row.may_be_typed)
    }
}
