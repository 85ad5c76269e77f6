//! The bonus round: six letters given, four picked, three tries.

use super::board::Board;
use crate::engine::moves::{Outcome, Play};
use crate::engine::{
    Alphabet, Detail, Event, Letter, Money, Move, Puzzle, Refusal, Turn, WheelEvent,
};

const PRIZES: [Money; 7] = [25_000, 30_000, 35_000, 40_000, 45_000, 50_000, 100_000];
const CONSONANTS: usize = 3;
const VOWELS: usize = 1;
const TRIES: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Bonus {
    pub board: Board,
    pub prize: Money,
    seat: usize,
    /// They show together, once all are picked.
    picked: Vec<Letter>,
    tries: u32,
}

impl Bonus {
    /// `pick(n)` is a random number below `n`.
    pub fn new(
        puzzle: Puzzle,
        seat: usize,
        pick: &mut dyn FnMut(usize) -> usize,
        events: &mut Vec<Event>,
    ) -> Self {
        let given = match puzzle.alphabet() {
            Alphabet::Latin => "rstlne",
            Alphabet::Cyrillic => "нтсрво",
            Alphabet::Greek => "τσνρπα",
        };
        let given: Vec<Letter> = given.chars().filter_map(Letter::new).collect();
        let mut board = Board::new(puzzle);
        for &letter in &given {
            board.call(letter);
        }
        events.push(Event::LettersGiven(given));
        Self {
            board,
            prize: PRIZES[pick(PRIZES.len())],
            seat,
            picked: Vec::new(),
            tries: TRIES,
        }
    }

    pub fn play(&mut self, choice: &Move, events: &mut Vec<Event>) -> Play {
        match (choice, self.is_picking()) {
            (Move::Guess(c), true) => self.pick(&[*c], events),
            (Move::Pick(letters), true) => self.pick(letters, events),
            (Move::Solve(_), true) => Err(Refusal::Committed),
            (Move::Solve(Some(text)), false) => self.answer(text, events),
            _ => Err(Refusal::NoSuchMove),
        }
    }

    fn is_picking(&self) -> bool {
        self.picked.len() < CONSONANTS + VOWELS
    }

    fn pick(&mut self, letters: &[char], events: &mut Vec<Event>) -> Play {
        let mut picked = self.picked.clone();
        for &c in letters {
            let letter = self.board.fresh_letter(c)?;
            match (letter.is_vowel(), still_to_pick(&picked)) {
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
        let turn = match still_to_pick(&self.picked) {
            (0, 0) => Turn::Try { left: self.tries },
            (consonants, vowels) => Turn::Pick { consonants, vowels },
        };
        let picked = self.picked.clone();
        (Some(self.seat), turn, Detail::Bonus { picked })
    }
}

/// Consonants, then vowels.
fn still_to_pick(picked: &[Letter]) -> (usize, usize) {
    let vowels = picked.iter().filter(|letter| letter.is_vowel()).count();
    (CONSONANTS - (picked.len() - vowels), VOWELS - vowels)
}
