//! A secret and how much of it shows: the part that every kind of round shares.

use std::collections::HashSet;

use crate::engine::language::Answer;
use crate::engine::pattern::cells;
use crate::engine::{Letter, LetterSet, Pattern, Puzzle, Refusal};
use crate::text::clean;

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    puzzle: Puzzle,
    called: LetterSet,
    /// Cells that show although their letter was not called.
    turned: Vec<usize>,
    pattern: Pattern,
    wrong_answers: Vec<String>,
    tried: HashSet<String>,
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
        }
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
        let letter = alphabet.letter(c).ok_or(Refusal::NotALetter(alphabet))?;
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
        let answer = Answer::new(text);
        if answer.unquoted().is_empty() {
            return Err(Refusal::EmptyAnswer);
        }
        Ok(answer)
    }

    /// Like [`Board::answer`], and refuses one that is known to be wrong.
    pub fn fresh_answer(&self, text: &str) -> Result<Answer, Refusal> {
        let answer = self.answer(text)?;
        if self.tried.contains(answer.unquoted()) && !answer.matches(self.puzzle.text()) {
            return Err(Refusal::AlreadyTried);
        }
        Ok(answer)
    }

    /// Whether `text` is the secret. If not, it is remembered.
    pub fn attempt(&mut self, text: &str) -> Result<bool, Refusal> {
        let answer = self.answer(text)?;
        let right = answer.matches(self.puzzle.text());
        if !right && self.tried.insert(answer.unquoted().to_owned()) {
            self.wrong_answers.push(clean(text).into_owned());
        }
        Ok(right)
    }

    pub fn reveal_all(&mut self) {
        self.pattern = self.revealed();
    }

    /// The pattern with nothing hidden.
    pub fn revealed(&self) -> Pattern {
        let text = self.puzzle.text().to_owned();
        Pattern::new(text, self.puzzle.alphabet(), self.called)
    }

    /// Replaces the secret with one that shows the same.
    pub fn swap(&mut self, puzzle: Puzzle) {
        self.puzzle = puzzle;
    }

    fn redraw(&mut self) {
        self.pattern = disguise(&self.puzzle, self.called, &self.turned);
    }
}

/// Each cell of the secret, with its letter if it is one to guess.
fn letters(puzzle: &Puzzle) -> impl Iterator<Item = (&str, Option<Letter>)> {
    let letter = |cell: &str| puzzle.alphabet().letter(cell.chars().next()?);
    cells(puzzle.text()).map(move |cell| (cell, letter(cell)))
}

pub(in crate::engine) fn disguise(puzzle: &Puzzle, called: LetterSet, turned: &[usize]) -> Pattern {
    let mut text = String::with_capacity(puzzle.text().len());
    for (place, (cell, letter)) in letters(puzzle).enumerate() {
        match letter {
            Some(letter) if !called.contains(letter) && !turned.contains(&place) => {
                text.push(Pattern::HIDDEN);
            }
            _ => text.push_str(cell),
        }
    }
    Pattern::new(text, puzzle.alphabet(), called)
}
