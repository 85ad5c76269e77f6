//! A round of the Wheel within a match: it has a wheel, takes moves and gives events.

use super::wheel::{Phase, WheelRound};
use crate::engine::moves::{Move, Outcome, Play};
use crate::engine::{Detail, Event, Money, Refusal, Turn, Wheel};

#[derive(Clone, Debug, PartialEq)]
pub struct WheelPlay {
    pub round: WheelRound,
    pub wheel: Wheel,
    pub position: usize,
    pub minimum: Money,
}

impl WheelPlay {
    pub fn play(&mut self, choice: &Move, landing: usize, events: &mut Vec<Event>) -> Play {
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

    pub fn state(&self) -> (Option<usize>, Turn, Detail) {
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
