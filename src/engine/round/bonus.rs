//! The bonus round: six letters given, four picked, three tries. In the show it starts with a
//! choice of categories, and the Wild Card is worth another consonant.

use super::board::Board;
use crate::engine::moves::{Outcome, Play};
use crate::engine::{Detail, Event, Letter, Money, Move, Refusal, Turn, WheelEvent};

const CONSONANTS: usize = 3;
const VOWELS: usize = 1;
const TRIES: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Bonus {
    pub board: Board,
    pub prize: Money,
    /// The boards to choose from, until one is chosen.
    choices: Vec<Board>,
    seat: usize,
    /// How many consonants the player picks.
    consonants: usize,
    /// They show together, once all are picked.
    picked: Vec<Letter>,
    tries: u32,
}

impl Bonus {
    /// The player chooses between `board` and `others`, if there are others.
    pub fn new(
        board: Board,
        others: Vec<Board>,
        seat: usize,
        has_wild_card: bool,
        prize: Money,
        events: &mut Vec<Event>,
    ) -> Self {
        let mut round = Self {
            choices: Vec::new(),
            board,
            prize,
            seat,
            consonants: CONSONANTS + usize::from(has_wild_card),
            picked: Vec::new(),
            tries: TRIES,
        };
        match others.is_empty() {
            true => round.give_letters(events),
            false => round.choices = [vec![round.board.clone()], others].concat(),
        }
        round
    }

    fn give_letters(&mut self, events: &mut Vec<Event>) {
        let given = self.board.pattern().language().given_letters();
        for &letter in &given {
            self.board.call(letter);
        }
        events.push(Event::LettersGiven(given));
    }

    pub fn play(&mut self, choice: &Move, events: &mut Vec<Event>) -> Play {
        match (choice, self.turn()) {
            (&Move::Choose(number), Turn::Choose) if number < self.choices.len() => {
                self.board = std::mem::take(&mut self.choices).swap_remove(number);
                let (seat, category) = (self.seat, category(&self.board));
                events.push(Event::CategoryChosen { seat, category });
                self.give_letters(events);
                Ok(None)
            }
            (Move::Guess(c), Turn::Pick { .. }) => self.pick(&[*c], events),
            (Move::Pick(letters), Turn::Pick { .. }) => self.pick(letters, events),
            (Move::Solve(_), Turn::Pick { .. }) => Err(Refusal::Committed),
            (Move::Solve(Some(text)), Turn::Try { .. }) => self.answer(text, events),
            (Move::TimeUp, Turn::Try { .. }) => {
                events.push(Event::TimeUp);
                Ok(Some(Outcome::Unsolved))
            }
            _ => Err(Refusal::NoSuchMove),
        }
    }

    /// Consonants, then vowels.
    fn still_to_pick(&self, picked: &[Letter]) -> (usize, usize) {
        let vowels = picked.iter().filter(|letter| letter.is_vowel()).count();
        (self.consonants - (picked.len() - vowels), VOWELS - vowels)
    }

    pub fn turn(&self) -> Turn {
        match self.still_to_pick(&self.picked) {
            _ if !self.choices.is_empty() => Turn::Choose,
            (0, 0) => Turn::Try { left: self.tries },
            (consonants, vowels) => Turn::Pick { consonants, vowels },
        }
    }

    fn is_picking(&self) -> bool {
        self.picked.len() < self.consonants + VOWELS
    }

    fn pick(&mut self, letters: &[char], events: &mut Vec<Event>) -> Play {
        let mut picked = self.picked.clone();
        for &c in letters {
            let letter = self.board.fresh_letter(c)?;
            match (letter.is_vowel(), self.still_to_pick(&picked)) {
                _ if picked.contains(&letter) => return Err(Refusal::AlreadyCalled(letter)),
                (true, (_, 0)) => return Err(Refusal::NoVowelsLeft),
                (false, (0, _)) => return Err(Refusal::NoConsonantsLeft),
                _ => picked.push(letter),
            }
        }
        self.picked = picked;
        if !self.is_picking() {
            let letters = self.picked.clone();
            let count = letters.iter().map(|&letter| self.board.call(letter)).sum();
            events.push(Event::LettersPicked { letters, count });
        }
        Ok(None)
    }

    fn answer(&mut self, text: &str, events: &mut Vec<Event>) -> Play {
        self.board.fresh_answer(text)?;
        let (seat, prize) = (self.seat, self.prize);
        let right = self.board.attempt(text)?;
        events.push(Event::Wheel(WheelEvent::Answered { seat, right }));
        if right {
            return Ok(Some(Outcome::Solved { seat, prize }));
        }
        self.tries -= 1;
        Ok((self.tries == 0).then_some(Outcome::Unsolved))
    }

    pub fn state(&self) -> (Option<usize>, Turn, Detail) {
        let categories = self.choices.iter().map(category).collect();
        let picked = self.picked.clone();
        (
            Some(self.seat),
            self.turn(),
            Detail::Bonus { picked, categories },
        )
    }
}

fn category(board: &Board) -> String {
    board.puzzle().category().unwrap_or_default().to_owned()
}
