//! The Final Spin: one spin fixes the value, and then players call one letter each in turn.

use super::board::Board;
use crate::engine::moves::{Move, Outcome, Play};
use crate::engine::{Detail, Event, Money, Refusal, Turn, Wheel, WheelEvent};

/// Added to the value of the space where the wheel stops.
const ADDED: Money = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct FinalSpin {
    pub board: Board,
    wheel: Wheel,
    position: usize,
    /// The least that solving pays.
    minimum: Money,
    value: Option<Money>,
    money: Vec<Money>,
    seat: usize,
    turn: Turn,
}

impl FinalSpin {
    pub fn new(
        board: Board,
        wheel: Wheel,
        position: usize,
        minimum: Money,
        seats: usize,
        first: usize,
    ) -> Self {
        Self {
            board,
            wheel,
            position,
            minimum,
            value: None,
            money: vec![0; seats],
            seat: first % seats,
            turn: Turn::FinalSpin,
        }
    }

    pub fn play(&mut self, choice: &Move, landing: usize, events: &mut Vec<Event>) -> Play {
        let seat = self.seat;
        match (choice, self.turn) {
            (Move::Spin, Turn::FinalSpin) => self.spin(landing, events),
            (&Move::Guess(c), Turn::Letter) => self.call(c, events)?,
            (Move::Solve(None), Turn::SolveOrPass) => self.turn = Turn::Answer,
            (Move::Solve(Some(text)), Turn::SolveOrPass | Turn::Answer) => {
                let right = self.board.attempt(text)?;
                events.push(Event::Wheel(WheelEvent::Answered { seat, right }));
                if right {
                    let prize = self.money[seat].max(self.minimum);
                    return Ok(Some(Outcome::Solved { seat, prize }));
                }
                self.pass_turn();
            }
            (Move::Pass, Turn::SolveOrPass | Turn::Answer) | (Move::Skip, _) => {
                events.push(Event::Passed(seat));
                self.pass_turn();
            }
            _ => return Err(Refusal::NoSuchMove),
        }
        Ok(None)
    }

    /// A space that pays nothing is spun again.
    fn spin(&mut self, landing: usize, events: &mut Vec<Event>) {
        let (seat, space) = (self.seat, self.wheel.space(landing));
        self.position = landing;
        events.push(Event::Wheel(WheelEvent::Spun { seat, space }));
        if space.value() > 0 {
            let value = space.value() + ADDED;
            (self.value, self.turn) = (Some(value), Turn::Letter);
            events.push(Event::ValueFixed(value));
        }
    }

    fn call(&mut self, c: char, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (seat, letter) = (self.seat, self.board.fresh_letter(c)?);
        let count = self.board.call(letter);
        let value = self.value.filter(|_| !letter.is_vowel()).unwrap_or(0);
        let amount = value * count as Money;
        self.money[seat] += amount;
        events.push(Event::FinalCall {
            seat,
            letter,
            count,
            amount,
        });
        match count {
            0 => self.pass_turn(),
            _ => self.turn = Turn::SolveOrPass,
        }
        Ok(())
    }

    /// Once the board is full no letter can be right, so each player may answer at once.
    fn pass_turn(&mut self) {
        self.seat = (self.seat + 1) % self.money.len();
        self.turn = match self.board.pattern().is_complete() {
            _ if self.value.is_none() => Turn::FinalSpin,
            true => Turn::SolveOrPass,
            false => Turn::Letter,
        };
    }

    pub fn state(&self) -> (Option<usize>, Turn, Detail) {
        let detail = Detail::FinalSpin {
            money: self.money.clone(),
            value: self.value,
            wheel: self.wheel.clone(),
            position: self.position,
        };
        (Some(self.seat), self.turn, detail)
    }
}
