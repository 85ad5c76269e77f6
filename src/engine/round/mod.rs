//! Any kind of round, played by moves.

pub mod board;
pub mod bonus;
pub mod evil;
pub mod hangman;
pub mod toss_up;
pub mod wheel;

use crate::engine::{
    Detail, Event, Hangman, Letter, Money, Phase, Refusal, Turn, Wheel, WheelRound,
};
use board::Board;
use bonus::Bonus;
use toss_up::TossUp;

/// A move without its argument commits the player to supplying it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Guess(char),
    Spin,
    Buy(Option<char>),
    Solve(Option<String>),
    Next,
    Buzz(usize, Option<String>),
    Pick(Vec<char>),
    GiveUp,
}

#[derive(Clone, Copy)]
pub(in crate::engine) enum Outcome {
    Solved { seat: usize, prize: Money },
    Unsolved,
}

/// A move's result, with an outcome if it ended the round.
pub(in crate::engine) type Play = Result<Option<Outcome>, Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::engine) enum Round {
    Hangman(HangmanTable),
    Wheel(WheelTable),
    TossUp(TossUp),
    Bonus(Bonus),
}

impl Round {
    /// A spin, if this move is one, stops at `landing`.
    pub fn play(&mut self, choice: &Move, landing: usize, events: &mut Vec<Event>) -> Play {
        match self {
            _ if *choice == Move::GiveUp => Ok(Some(Outcome::Unsolved)),
            Self::Hangman(table) => table.play(choice, events),
            Self::Wheel(table) => table.play(choice, landing, events),
            Self::TossUp(round) => round.play(choice, events),
            Self::Bonus(round) => round.play(choice, events),
        }
    }

    pub fn board(&self) -> &Board {
        match self {
            Self::Hangman(table) => &table.round.board,
            Self::Wheel(table) => &table.round.board,
            Self::TossUp(round) => &round.board,
            Self::Bonus(round) => &round.board,
        }
    }

    /// Whose move it is, what is wanted, and what else shows.
    pub fn state(&self) -> (Option<usize>, Turn, Detail) {
        match self {
            Self::Hangman(table) => table.state(),
            Self::Wheel(table) => table.state(),
            Self::TossUp(round) => round.state(),
            Self::Bonus(round) => round.state(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::engine) struct HangmanTable {
    pub round: Hangman,
    pub answering: bool,
}

impl HangmanTable {
    fn play(&mut self, choice: &Move, events: &mut Vec<Event>) -> Play {
        let (letter, right) = match choice {
            Move::Solve(Some(text)) => (None, self.round.solve(text)?),
            _ if self.answering => return Err(Refusal::Committed),
            Move::Guess(c) => (Letter::new(*c), self.round.make_guess(*c)? > 0),
            Move::Solve(None) => {
                self.answering = true;
                return Ok(None);
            }
            _ => return Err(Refusal::NoSuchMove),
        };
        self.answering = false;
        events.push(Event::Guessed {
            letter,
            right,
            tally: self.round.tally(),
        });
        if self.round.is_found() {
            return Ok(Some(Outcome::Solved { seat: 0, prize: 0 }));
        }
        Ok(self.round.is_lost().then_some(Outcome::Unsolved))
    }

    fn state(&self) -> (Option<usize>, Turn, Detail) {
        let turn = if self.answering {
            Turn::Answer
        } else {
            Turn::Guess
        };
        (Some(0), turn, Detail::Hangman(self.round.tally()))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::engine) struct WheelTable {
    pub round: WheelRound,
    pub wheel: Wheel,
    pub position: usize,
    pub minimum: Money,
}

impl WheelTable {
    fn play(&mut self, choice: &Move, landing: usize, events: &mut Vec<Event>) -> Play {
        let before = self.announcement();
        let event = match choice {
            Move::Spin => {
                let event = self.round.spin(self.wheel.space(landing))?;
                self.position = landing;
                event
            }
            Move::Guess(c) => self.round.guess(*c)?,
            Move::Buy(Some(c)) => self.round.buy(*c)?,
            Move::Solve(Some(text)) => self.round.solve(text)?,
            Move::Buy(None) => return self.round.begin_buy().map(|()| None),
            Move::Solve(None) => return self.round.begin_solve().map(|()| None),
            _ => return Err(Refusal::NoSuchMove),
        };
        events.push(Event::Wheel(event));
        events.extend(
            self.announcement()
                .filter(|now| Some(now) != before.as_ref()),
        );
        Ok(self.round.winner().map(|seat| {
            let prize = self.round.money()[seat].max(self.minimum);
            Outcome::Solved { seat, prize }
        }))
    }

    /// What the players are told of the letters still hidden.
    pub fn announcement(&self) -> Option<Event> {
        let out_of = |vowels| self.round.announced_out_of(vowels);
        match (out_of(true), out_of(false)) {
            (true, false) => Some(Event::NoVowelsLeft),
            (false, true) => Some(Event::OnlyVowelsLeft),
            _ => None,
        }
    }

    fn state(&self) -> (Option<usize>, Turn, Detail) {
        let round = &self.round;
        let turn = match round.phase() {
            Phase::Choosing | Phase::Solved => Turn::Action {
                spin: round.can_spin(),
                buy: round.can_buy(),
            },
            Phase::Consonant(value) => Turn::Consonant { value },
            Phase::Vowel => Turn::Vowel,
            Phase::Answer => Turn::Answer,
        };
        let detail = Detail::Wheel {
            money: round.money().to_vec(),
            vowel_cost: round.vowel_cost(),
            minimum: self.minimum,
            wheel: self.wheel.clone(),
            position: self.position,
        };
        (Some(round.seat()), turn, detail)
    }
}
