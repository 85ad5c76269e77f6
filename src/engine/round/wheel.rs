//! A round of Wheel of Fortune.

use std::num::NonZeroUsize;

use super::board::Board;
use crate::engine::{Letter, Money, Puzzle, Refusal, Space, WheelEvent};
use crate::text::spell_out;

/// The usual price of a vowel.
pub const VOWEL_COST: Money = 250;

/// One round of Wheel of Fortune. Players are seats, counted from zero, and the caller spins.
///
/// ```
/// use std::num::NonZeroUsize;
/// use hangwheel::{Puzzle, Space, WheelRound};
///
/// let players = NonZeroUsize::new(2).unwrap();
/// let mut round = WheelRound::new(Puzzle::new("Hello, World!")?, players);
/// round.spin(Space::Bankrupt)?;
/// round.spin(Space::Money(300))?;
/// round.guess('l')?;
/// round.buy('e')?;
/// assert_eq!(round.disguised_puzzle(), "-ell-, ---l-!");
/// assert_eq!(round.pattern(), "_ell_, ___l_!");
/// assert_eq!(round.called_letters(), "el");
/// assert_eq!(round.money(), [0, 650]);
///
/// round.solve("hello, world!")?;
/// assert_eq!(round.winner(), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct WheelRound {
    pub(in crate::engine) board: Board,
    money: Vec<Money>,
    seat: usize,
    phase: Phase,
    vowel_cost: Money,
    /// Whether players are told when the puzzle runs out of vowels or consonants.
    announces: bool,
    pub(super) lost_turns: u32,
}

/// What the current player must do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Spin, buy or solve.
    Choosing,
    /// Guess a consonant, for this much a cell.
    Consonant(Money),
    /// Guess a vowel.
    Vowel,
    /// Give an answer.
    Answer,
    /// Nothing: the current player has won.
    Solved,
}

impl WheelRound {
    /// A round that seat 0 starts, with vowels at [`VOWEL_COST`].
    pub fn new(puzzle: Puzzle, players: NonZeroUsize) -> Self {
        Self::on(Board::new(puzzle), players)
    }

    pub(in crate::engine) fn on(board: Board, players: NonZeroUsize) -> Self {
        Self {
            board,
            money: vec![0; players.get()],
            seat: 0,
            phase: Phase::Choosing,
            vowel_cost: VOWEL_COST,
            announces: false,
            lost_turns: 0,
        }
    }

    /// Sets the price of a vowel.
    #[must_use]
    pub fn with_vowel_cost(mut self, cost: Money) -> Self {
        self.vowel_cost = cost;
        self
    }

    /// Gives the turn to `seat`, counted around the table.
    #[must_use]
    pub fn starting_at(mut self, seat: usize) -> Self {
        self.seat = seat % self.money.len();
        self
    }

    pub(in crate::engine) fn announcing(mut self, announces: bool) -> Self {
        self.announces = announces;
        self
    }

    /// Spins, and stops on `space`. Money commits the player to [`guess`](Self::guess).
    ///
    /// # Errors
    /// [`Refusal::NoConsonantsLeft`], [`Refusal::Committed`] during another move, or
    /// [`Refusal::NoSuchMove`] once the puzzle is solved.
    pub fn spin(&mut self, space: Space) -> Result<WheelEvent, Refusal> {
        self.check_spin()?;
        let seat = self.seat;
        match space {
            Space::Money(_) | Space::WildCard | Space::Mystery => {
                self.phase = Phase::Consonant(space.value())
            }
            Space::LoseATurn => self.end_move(false),
            Space::Bankrupt => self.bankrupt(),
        }
        Ok(WheelEvent::Spun { seat, space })
    }

    /// Names the letter that a spin or [`begin_buy`](Self::begin_buy) is waiting for.
    ///
    /// # Errors
    /// [`Refusal::NotALetter`], [`Refusal::AlreadyCalled`], [`Refusal::IsVowel`] or
    /// [`Refusal::IsConsonant`] for the letter. If no letter is awaited, [`Refusal::SpinFirst`] or
    /// an error of [spin](Self::spin).
    pub fn guess(&mut self, c: char) -> Result<WheelEvent, Refusal> {
        if self.phase == Phase::Vowel {
            return self.buy(c);
        }
        if !matches!(self.phase, Phase::Consonant(_)) {
            self.check_choosing()?;
        }
        let letter = self.board.fresh_letter(c)?;
        if letter.is_vowel() {
            return Err(Refusal::IsVowel(letter));
        }
        let Phase::Consonant(value) = self.phase else {
            self.check_spin()?;
            return Err(Refusal::SpinFirst);
        };
        let count = self.board.call(letter);
        let earned = value.saturating_mul(count as Money);
        self.money[self.seat] = self.money[self.seat].saturating_add(earned);
        Ok(self.called(letter, count, earned))
    }

    /// Commits the player to buying a vowel. It is paid for when it is named.
    ///
    /// # Errors
    /// [`Refusal::CannotAfford`], [`Refusal::NoVowelsLeft`], [`Refusal::Committed`] during another
    /// move, or [`Refusal::NoSuchMove`] once the puzzle is solved.
    pub fn begin_buy(&mut self) -> Result<(), Refusal> {
        self.check_buy()?;
        self.phase = Phase::Vowel;
        Ok(())
    }

    /// Buys a vowel.
    ///
    /// # Errors
    /// [`Refusal::NotALetter`], [`Refusal::AlreadyCalled`] or [`Refusal::IsConsonant`] for the
    /// letter, or an error of [begin_buy](Self::begin_buy).
    pub fn buy(&mut self, c: char) -> Result<WheelEvent, Refusal> {
        if self.phase != Phase::Vowel {
            self.check_buy()?;
        }
        let letter = self.board.fresh_letter(c)?;
        if !letter.is_vowel() {
            return Err(Refusal::IsConsonant(letter));
        }
        let count = self.board.call(letter);
        self.money[self.seat] = self.money[self.seat].saturating_sub(self.vowel_cost);
        Ok(self.called(letter, count, self.vowel_cost))
    }

    /// Commits the player to giving an answer.
    ///
    /// # Errors
    /// [`Refusal::Committed`] during another move, or [`Refusal::NoSuchMove`] once the puzzle is
    /// solved.
    pub fn begin_solve(&mut self) -> Result<(), Refusal> {
        self.check_choosing()?;
        self.phase = Phase::Answer;
        Ok(())
    }

    /// Gives an answer. A wrong one costs the turn.
    ///
    /// # Errors
    /// [`Refusal::EmptyAnswer`], or an error of [begin_solve](Self::begin_solve).
    pub fn solve(&mut self, text: &str) -> Result<WheelEvent, Refusal> {
        self.answer(&spell_out(text))
    }

    pub(super) fn answer(&mut self, text: &str) -> Result<WheelEvent, Refusal> {
        if self.phase != Phase::Answer {
            self.check_choosing()?;
        }
        let seat = self.seat;
        let right = self.board.attempt(text)?;
        if right {
            self.board.reveal_all();
            self.phase = Phase::Solved;
        } else {
            self.end_move(false);
        }
        Ok(WheelEvent::Answered { seat, right })
    }

    /// Whether the current player may spin.
    pub fn can_spin(&self) -> bool {
        self.check_spin().is_ok()
    }

    /// Whether the current player may begin to buy a vowel.
    pub fn can_buy(&self) -> bool {
        self.check_buy().is_ok()
    }

    /// The puzzle with `-` for each letter that is still hidden.
    pub fn disguised_puzzle(&self) -> String {
        self.board.pattern().masked("-")
    }

    /// The puzzle with `_` for each hidden letter, as [`Query::new`](crate::Query::new) takes it.
    /// Unlike [`disguised_puzzle`](Self::disguised_puzzle), it tells a hyphen from a blank. An
    /// underscore of the puzzle's own becomes a space.
    pub fn pattern(&self) -> String {
        self.board.pattern().for_query()
    }

    /// The letters that have been guessed or bought, in alphabetical order.
    pub fn called_letters(&self) -> String {
        self.board.pattern().called().map(Letter::as_char).collect()
    }

    /// The different wrong answers so far, as they were given.
    pub fn wrong_answers(&self) -> &[String] {
        self.board.wrong_answers()
    }

    /// Each seat's money in this round. Only the winner keeps it.
    pub fn money(&self) -> &[Money] {
        &self.money
    }

    /// Whose turn it is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// What that player must do next.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The seat that solved the puzzle.
    pub fn winner(&self) -> Option<usize> {
        (self.phase == Phase::Solved).then_some(self.seat)
    }

    /// Lets the current player guess another consonant without a spin.
    pub(super) fn begin_guess(&mut self, value: Money) -> Result<(), Refusal> {
        self.check_spin()?;
        self.phase = Phase::Consonant(value);
        Ok(())
    }

    /// Takes `lost` from the current player's money, and adds `won`.
    pub(super) fn exchange(&mut self, lost: Money, won: Money) {
        let money = &mut self.money[self.seat];
        *money = money.saturating_sub(lost).saturating_add(won);
    }

    pub(super) fn bankrupt(&mut self) {
        self.money[self.seat] = 0;
        self.end_move(false);
    }

    pub(in crate::engine) fn vowel_cost(&self) -> Money {
        self.vowel_cost
    }

    /// Whether the players have been told that no hidden letter is of this kind.
    pub(in crate::engine) fn announced_out_of(&self, vowels: bool) -> bool {
        let mut hidden = self.board.hidden();
        self.announces && !hidden.any(|(_, letter)| letter.is_vowel() == vowels)
    }

    fn has_left(&self, vowels: bool) -> bool {
        let mut uncalled = self.board.pattern().uncalled();
        uncalled.any(|letter| letter.is_vowel() == vowels) && !self.announced_out_of(vowels)
    }

    fn check_choosing(&self) -> Result<(), Refusal> {
        match self.phase {
            Phase::Choosing => Ok(()),
            Phase::Solved => Err(Refusal::NoSuchMove),
            _ => Err(Refusal::Committed),
        }
    }

    fn check_spin(&self) -> Result<(), Refusal> {
        self.check_choosing()?;
        if !self.has_left(false) {
            return Err(Refusal::NoConsonantsLeft);
        }
        Ok(())
    }

    fn check_buy(&self) -> Result<(), Refusal> {
        self.check_choosing()?;
        if !self.has_left(true) {
            return Err(Refusal::NoVowelsLeft);
        }
        let (cost, money) = (self.vowel_cost, self.money[self.seat]);
        if money < cost {
            return Err(Refusal::CannotAfford { cost, money });
        }
        Ok(())
    }

    fn called(&mut self, letter: Letter, count: usize, amount: Money) -> WheelEvent {
        let seat = self.seat;
        self.end_move(count > 0);
        WheelEvent::Called {
            seat,
            letter,
            count,
            amount,
        }
    }

    pub(super) fn end_move(&mut self, keeps_turn: bool) {
        self.phase = Phase::Choosing;
        if !keeps_turn {
            self.lost_turns = self.lost_turns.saturating_add(1);
            self.seat = (self.seat + 1) % self.money.len();
        }
    }
}
