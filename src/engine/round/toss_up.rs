//! A toss-up: letters appear a cell at a time, and anyone may buzz in.

use super::board::Board;
use crate::engine::moves::{Outcome, Play};
use crate::engine::{Detail, Event, Move, Refusal, TossUpKind, Turn, WheelEvent};

#[derive(Clone, Debug, PartialEq)]
pub struct TossUp {
    pub board: Board,
    /// The hidden cells, with the next to appear last.
    order: Vec<usize>,
    may_buzz: Vec<bool>,
    answering: Option<usize>,
    kind: TossUpKind,
}

impl TossUp {
    /// `pick(n)` is a random number below `n`.
    pub fn new(
        board: Board,
        may_buzz: Vec<bool>,
        kind: TossUpKind,
        pick: &mut dyn FnMut(usize) -> usize,
    ) -> Self {
        let mut hidden: Vec<usize> = board.hidden().map(|(cell, _)| cell).collect();
        // Saved games rely on this exact order, which a library's shuffle might change.
        let order = (1..=hidden.len()).rev().map(|n| hidden.remove(pick(n)));
        Self {
            order: order.collect(),
            board,
            may_buzz,
            answering: None,
            kind,
        }
    }

    pub fn play(&mut self, choice: &Move, events: &mut Vec<Event>) -> Play {
        match (choice, self.answering) {
            (Move::Solve(Some(text)), Some(seat)) => self.answer(seat, text, events),
            (Move::Pass | Move::Skip, Some(seat)) => {
                events.push(Event::Passed(seat));
                Ok(self.lock_out(seat, events))
            }
            (_, Some(_)) => Err(Refusal::Committed),
            (Move::Next, None) => {
                let Some(cell) = self.order.pop() else {
                    return Ok(Some(Outcome::Unsolved));
                };
                self.board.turn_cell(cell);
                events.push(Event::CellTurned(cell));
                Ok(None)
            }
            (Move::Buzz(seat, _), None) if self.may_buzz.get(*seat) != Some(&true) => {
                Err(Refusal::LockedOut)
            }
            (&Move::Buzz(seat, ref answer), None) => {
                if let Some(text) = answer {
                    self.board.answer(text)?;
                }
                self.answering = Some(seat);
                events.push(Event::Buzzed {
                    seat,
                    answer: answer.clone(),
                });
                answer
                    .as_ref()
                    .map_or(Ok(None), |text| self.answer(seat, text, events))
            }
            _ => Err(Refusal::NoSuchMove),
        }
    }

    fn answer(&mut self, seat: usize, text: &str, events: &mut Vec<Event>) -> Play {
        let prize = self.kind.prize_at(self.board.pattern());
        let right = self.board.attempt(text)?;
        self.answering = None;
        events.push(Event::Wheel(WheelEvent::Answered { seat, right }));
        if right {
            return Ok(Some(Outcome::Solved { seat, prize }));
        }
        Ok(self.lock_out(seat, events))
    }

    fn lock_out(&mut self, seat: usize, events: &mut Vec<Event>) -> Option<Outcome> {
        self.answering = None;
        self.may_buzz[seat] = false;
        events.push(Event::LockedOut(seat));
        (!self.may_buzz.contains(&true)).then_some(Outcome::Unsolved)
    }

    pub fn state(&self) -> (Option<usize>, Turn, Detail) {
        let turn = self.answering.map_or(Turn::Buzz, |_| Turn::Answer);
        let may_buzz = self.may_buzz.clone();
        (self.answering, turn, Detail::TossUp { may_buzz })
    }
}
