//! A round of Hangman.

use std::num::NonZeroU32;

use super::board::Board;
use super::evil::{EvilWords, Family};
use crate::engine::{Letter, Puzzle, Refusal, Tally};
use crate::text::spell_out;

/// One round of Hangman.
///
/// ```
/// use hangwheel::{Hangman, Puzzle};
///
/// let mut round = Hangman::new(Puzzle::new("abracadabra")?);
/// assert_eq!(round.make_guess('a')?, 5);
/// assert_eq!(round.make_guess('B')?, 2);
/// assert_eq!(round.make_guess('z')?, 0);
/// assert_eq!(round.disguised_word(), "ab?a?a?ab?a");
/// assert_eq!((round.guess_count(), round.wrong_count()), (3, 1));
///
/// assert!(round.solve("Abracadabra")?);
/// assert!(round.is_found());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Hangman {
    pub(in crate::engine) board: Board,
    tally: Tally,
    /// Present when the secret dodges.
    family: Option<Family>,
}

impl Hangman {
    /// A round that goes on until the secret is found.
    pub fn new(puzzle: Puzzle) -> Self {
        Self::on(Board::new(puzzle))
    }

    pub(in crate::engine) fn on(board: Board) -> Self {
        Self {
            board,
            tally: Tally::default(),
            family: None,
        }
    }

    /// Makes the wrong guess numbered `lives` lose the round.
    #[must_use]
    pub fn with_lives(mut self, lives: NonZeroU32) -> Self {
        self.tally.lives = Some(lives);
        self
    }

    /// Makes the secret evil: it may become any of `words` that looks the same.
    pub(in crate::engine) fn dodge_among(&mut self, words: &EvilWords) {
        self.family = Some(words.family(self.board.puzzle().clone()));
        self.dodge(|_| {});
    }

    /// Guesses a letter, in any case and with any accent, and returns how many cells it fills.
    ///
    /// # Errors
    /// [`Refusal::NotALetter`], [`Refusal::AlreadyCalled`], or [`Refusal::NoSuchMove`]
    /// once the round is over.
    pub fn make_guess(&mut self, c: char) -> Result<usize, Refusal> {
        self.check_in_play()?;
        let letter = self.board.fresh_letter(c)?;
        self.dodge(|family| family.dodge_letter(letter));
        let count = self.board.call(letter);
        self.count(count > 0);
        Ok(count)
    }

    /// Guesses the whole secret, and returns whether that was right. It counts as one guess.
    ///
    /// # Errors
    /// [`Refusal::EmptyAnswer`], [`Refusal::AlreadyTried`], or [`Refusal::NoSuchMove`] once the
    /// round is over.
    pub fn solve(&mut self, text: &str) -> Result<bool, Refusal> {
        self.answer(&spell_out(text))
    }

    pub(super) fn answer(&mut self, text: &str) -> Result<bool, Refusal> {
        self.check_in_play()?;
        let answer = self.board.fresh_answer(text)?;
        self.dodge(|family| family.dodge_answer(&answer));
        let right = self.board.attempt(text)?;
        if right {
            self.board.reveal_all();
        }
        self.count(right);
        Ok(right)
    }

    /// The secret with `?` for each letter that is still hidden.
    pub fn disguised_word(&self) -> String {
        self.board.pattern().masked("?")
    }

    /// The secret.
    pub fn secret_word(&self) -> &str {
        self.board.puzzle().text()
    }

    /// How many guesses have been made. Refused ones do not count.
    pub fn guess_count(&self) -> u32 {
        self.tally.guesses
    }

    /// How many of the guesses were wrong.
    pub fn wrong_count(&self) -> u32 {
        self.tally.wrong
    }

    /// Whether the round is won.
    pub fn is_found(&self) -> bool {
        self.board.pattern().is_complete()
    }

    /// Whether the lives have run out.
    pub fn is_lost(&self) -> bool {
        self.tally.lives_left() == Some(0)
    }

    pub(in crate::engine) fn tally(&self) -> Tally {
        self.tally
    }

    /// The category, if it is true of whatever the secret turns out to be.
    pub(in crate::engine) fn category(&self) -> Option<&str> {
        let is_certain = self.family.as_ref().is_none_or(Family::shares_category);
        self.board.puzzle().category().filter(|_| is_certain)
    }

    /// Binds the secret to hold `letter`, as a hint has said.
    pub(in crate::engine) fn promise_letter(&mut self, letter: Letter) {
        let holds = |word: &Puzzle| {
            word.text()
                .chars()
                .any(|c| word.language().letter(c) == Some(letter))
        };
        self.dodge(|family| family.narrow(holds));
    }

    /// Binds the secret to the clue that it has now.
    pub(in crate::engine) fn promise_clue(&mut self) {
        let now = self.board.puzzle().clone();
        self.dodge(|family| family.narrow(|word| word.clue() == now.clue()));
    }

    fn dodge(&mut self, narrow: impl FnOnce(&mut Family)) {
        if let Some(family) = &mut self.family {
            narrow(family);
            self.board.swap(family.front().clone());
        }
    }

    fn check_in_play(&self) -> Result<(), Refusal> {
        if self.is_found() || self.is_lost() {
            return Err(Refusal::NoSuchMove);
        }
        Ok(())
    }

    fn count(&mut self, right: bool) {
        self.tally.guesses = self.tally.guesses.saturating_add(1);
        self.tally.wrong = self.tally.wrong.saturating_add(u32::from(!right));
    }
}
