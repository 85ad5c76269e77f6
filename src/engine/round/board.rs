//! A secret and how much of it shows: the part that every kind of round shares.

use std::collections::HashSet;

use crate::engine::language::{Answer, LIGATURES};
use crate::engine::pattern::cells;
use crate::engine::{Letter, LetterSet, Pattern, Puzzle, Refusal, Strictness};
use crate::text::clean;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    puzzle: Puzzle,
    called: LetterSet,
    /// Cells that show although their letter was not called.
    turned: Vec<usize>,
    pattern: Pattern,
    wrong_answers: Vec<String>,
    /// The exact key of each wrong answer.
    tried: HashSet<String>,
    /// The same answers by their letters alone, in a forgiving round.
    tried_loosely: HashSet<String>,
    strictness: Strictness,
}

impl Board {
    pub fn new(puzzle: Puzzle) -> Self {
        let called = LetterSet::default();
        Self {
            pattern: disguise(&puzzle, called, &[]),
            puzzle,
            called,
            turned: Vec::new(),
            wrong_answers: Vec::new(),
            tried: HashSet::new(),
            tried_loosely: HashSet::new(),
            strictness: Strictness::Exact,
        }
    }

    /// Compares answers by their letters and digits alone.
    pub fn forgive(&mut self) {
        self.strictness = Strictness::Letters;
        self.redraw();
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    pub fn wrong_answers(&self) -> &[String] {
        &self.wrong_answers
    }

    /// The letter that `c` names, if it may still be called.
    pub fn fresh_letter(&self, c: char) -> Result<Letter, Refusal> {
        let alphabet = self.puzzle.alphabet();
        let letter = self
            .puzzle
            .language()
            .letter(c)
            .ok_or(Refusal::NotALetter(alphabet))?;
        if self.called.contains(letter) {
            return Err(Refusal::AlreadyCalled(letter));
        }
        Ok(letter)
    }

    /// Reveals `letter`, and counts the cells that it fills.
    pub fn call(&mut self, letter: Letter) -> usize {
        let count = self.hidden().filter(|&(_, other)| other == letter).count();
        self.called.insert(letter);
        self.redraw();
        count
    }

    pub fn turn_cell(&mut self, cell: usize) {
        self.turned.push(cell);
        self.redraw();
    }

    /// The place and the letter of each hidden cell.
    pub fn hidden(&self) -> impl Iterator<Item = (usize, Letter)> {
        let pairs = letters(&self.puzzle).zip(self.pattern.cells()).enumerate();
        pairs.filter_map(|(place, ((_, letter), shown))| match shown {
            None => Some((place, letter?)),
            Some(_) => None,
        })
    }

    /// Reads an answer, and refuses one that is empty.
    pub fn answer(&self, text: &str) -> Result<Answer, Refusal> {
        let answer = self.read(text, self.strictness);
        if answer.unquoted().is_empty() {
            return Err(Refusal::EmptyAnswer);
        }
        Ok(answer)
    }

    /// Like [`Board::answer`], and refuses one that is known to be wrong.
    pub fn fresh_answer(&self, text: &str) -> Result<Answer, Refusal> {
        let answer = self.answer(text)?;
        if self
            .tried
            .contains(self.read(text, Strictness::Exact).unquoted())
            && !answer.matches(self.puzzle.text())
        {
            return Err(Refusal::AlreadyTried);
        }
        Ok(answer)
    }

    /// Whether `text` is the secret. If not, it is remembered.
    pub fn attempt(&mut self, text: &str) -> Result<bool, Refusal> {
        let answer = self.answer(text)?;
        let right = answer.matches(self.puzzle.text());
        let exact = self.read(text, Strictness::Exact);
        if !right && self.tried.insert(exact.unquoted().to_owned()) {
            if self.strictness != Strictness::Exact {
                self.tried_loosely.insert(answer.unquoted().to_owned());
            }
            self.wrong_answers.push(clean(text).into_owned());
        }
        Ok(right)
    }

    pub fn is_secret(&self, text: &str) -> bool {
        self.read(text, self.strictness).matches(self.puzzle.text())
    }

    /// Whether a forgiving round has had this wrong answer, however it was punctuated.
    pub fn has_had(&self, text: &str) -> bool {
        self.tried_loosely
            .contains(self.read(text, self.strictness).unquoted())
    }

    fn read(&self, text: &str, strictness: Strictness) -> Answer {
        Answer::new(text, self.puzzle.language(), strictness)
    }

    pub fn reveal_all(&mut self) {
        self.pattern = self.revealed();
    }

    /// Hides every letter, as if none had been called.
    pub fn cover(&mut self) {
        self.called = LetterSet::default();
        self.redraw();
    }

    /// The pattern with nothing hidden.
    pub fn revealed(&self) -> Pattern {
        let text = self.puzzle.text().to_owned();
        Pattern::new(text, self.puzzle.language(), self.called)
    }

    /// Replaces the secret with another that it may be.
    pub fn swap(&mut self, puzzle: Puzzle) {
        self.puzzle = puzzle;
        self.redraw();
    }

    fn redraw(&mut self) {
        let pattern = disguise(&self.puzzle, self.called, &self.turned);
        // An answer of the wrong length is refused, so players must know when two letters can fill one cell.
        self.pattern = pattern
            .telling_of_ligature(self.strictness != Strictness::Exact && self.has_ligature());
    }

    fn has_ligature(&self) -> bool {
        let known = self.puzzle.language().other_spellings();
        let is_news = |c: char| {
            LIGATURES
                .iter()
                .any(|pair| pair.0 == c && !known.contains(pair))
        };
        self.puzzle
            .text()
            .chars()
            .flat_map(char::to_lowercase)
            .any(is_news)
    }
}

/// Each cell of the secret, with its letter if it is one to guess.
fn letters(puzzle: &Puzzle) -> impl Iterator<Item = (&str, Option<Letter>)> {
    cells(puzzle.text()).map(|cell| (cell, puzzle.language().letter_of_cell(cell)))
}

/// Hides every letter that has not been called, except in the `turned` cells.
pub fn disguise(puzzle: &Puzzle, called: LetterSet, turned: &[usize]) -> Pattern {
    let mut text = String::with_capacity(puzzle.text().len());
    for (place, (cell, letter)) in letters(puzzle).enumerate() {
        match letter {
            Some(letter) if !called.contains(letter) && !turned.contains(&place) => {
                text.push(Pattern::HIDDEN);
            }
            _ => text.push_str(cell),
        }
    }
    Pattern::new(text, puzzle.language(), called)
}
