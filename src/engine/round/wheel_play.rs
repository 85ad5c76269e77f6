//! A round of the Wheel within a match: it has a wheel, takes moves and gives events. In the show
//! it also has the Wild Card and the Mystery wedges.

use super::wheel::{Phase, WheelRound};
use crate::engine::moves::{Move, Outcome, Play};
use crate::engine::{
    Detail, Event, MYSTERY_PRIZE, Money, Refusal, Space, Turn, Wedges, Wheel, WheelEvent,
};

#[derive(Clone, Debug, PartialEq)]
pub struct WheelPlay {
    pub round: WheelRound,
    pub position: usize,
    /// The seat that holds the Wild Card.
    pub wild_card: Option<usize>,
    /// How many lost turns end the round, if any number does.
    pub turns: Option<u32>,
    wheel: Wheel,
    wedges: Wedges,
    /// The position of the Mystery wedge that hides the prize.
    prize_position: Option<usize>,
    /// The least that solving pays.
    minimum: Money,
    /// What the consonant just found paid for each cell. The Wild Card can repeat it.
    last_value: Option<Money>,
    /// What a Mystery wedge has just paid, while the player decides whether to flip it.
    stake: Option<Money>,
    /// Whether the consonant that is wanted now comes from a spin, and not from the Wild Card.
    follows_spin: bool,
    /// Whether anyone has spun in this round.
    is_spun: bool,
}

impl WheelPlay {
    pub fn new(round: WheelRound, wheel: Wheel, position: usize, minimum: Money) -> Self {
        Self {
            round,
            position,
            wild_card: None,
            turns: None,
            wheel,
            wedges: Wedges::Plain,
            prize_position: None,
            minimum,
            last_value: None,
            stake: None,
            follows_spin: false,
            is_spun: false,
        }
    }

    /// Lays `wedges` over the wheel. `pick(n)` is a random number below `n`.
    pub fn lay(&mut self, wedges: Wedges, pick: &mut dyn FnMut(usize) -> usize) {
        self.wedges = wedges;
        if let Some((space, positions)) = wedges.cover() {
            self.wheel = self.wheel.covered(positions, space);
            self.prize_position =
                (space == Space::Mystery).then(|| positions[pick(positions.len())]);
        }
    }

    pub fn play(&mut self, choice: &Move, landing: usize, events: &mut Vec<Event>) -> Play {
        let (before, seat) = (self.announcement(), self.round.seat());
        let turns_before = self.turns_left();
        match (choice, self.stake) {
            (&Move::Flip(flips), Some(stake)) => self.decide_on_mystery(flips, stake, events),
            (Move::Skip, _) => {
                self.stake = None;
                self.round.end_move(false);
                events.push(Event::Passed(seat));
            }
            (_, Some(_)) => return Err(Refusal::Committed),
            (Move::Spin, None) => self.spin(landing, events)?,
            (&Move::Guess(c), None) => self.guess(c, events)?,
            (&Move::Wild(letter), None) => self.play_wild_card(letter, events)?,
            (&Move::Buy(Some(c)), None) => events.push(Event::Wheel(self.round.buy(c)?)),
            (Move::Solve(Some(text)), None) => events.push(Event::Wheel(self.round.answer(text)?)),
            (Move::Buy(None), None) => self.round.begin_buy()?,
            (Move::Solve(None), None) => self.round.begin_solve()?,
            (Move::Pass, None) if self.round.phase() == Phase::Answer => {
                self.round.end_move(false);
                events.push(Event::Passed(seat));
            }
            (_, None) => return Err(Refusal::NoSuchMove),
        }
        if let Some(left) = self.turns_left().filter(|&left| Some(left) != turns_before) {
            events.push(Event::TurnLost { left });
            if left == 0 {
                return Ok(Some(Outcome::Unsolved));
            }
        }
        let keeps_value = matches!(choice, Move::Guess(_) | Move::Flip(false));
        self.last_value = self.last_value.filter(|_| keeps_value);
        events.extend(
            self.announcement()
                .filter(|now| Some(now) != before.as_ref()),
        );
        Ok(self.round.winner().map(|seat| {
            let prize = self.round.money()[seat].max(self.minimum);
            Outcome::Solved { seat, prize }
        }))
    }

    fn turns_left(&self) -> Option<u32> {
        Some(self.turns?.saturating_sub(self.round.lost_turns))
    }

    fn spin(&mut self, landing: usize, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let (seat, space) = (self.round.seat(), self.wheel.space(landing));
        events.push(Event::Wheel(self.round.spin(space)?));
        (self.position, self.follows_spin, self.is_spun) = (landing, true, true);
        if space == Space::Bankrupt {
            self.lose_wild_card(seat, events);
        }
        Ok(())
    }

    fn guess(&mut self, c: char, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let phase = self.round.phase();
        let called = self.round.guess(c)?;
        events.push(Event::Wheel(called));
        self.last_value = None;
        let (
            Phase::Consonant(value),
            WheelEvent::Called {
                seat,
                count: 1..,
                amount,
                ..
            },
        ) = (phase, called)
        else {
            return Ok(());
        };
        self.last_value = Some(value);
        match self.wheel.space(self.position) {
            Space::WildCard if self.follows_spin => {
                self.wild_card = Some(seat);
                self.take_wedges_off();
                events.push(Event::WildCardTaken(seat));
            }
            Space::Mystery if self.follows_spin => self.stake = Some(amount),
            Space::WildCard
            | Space::Mystery
            | Space::Money(_)
            | Space::Bankrupt
            | Space::LoseATurn => {}
        }
        Ok(())
    }

    fn play_wild_card(
        &mut self,
        letter: Option<char>,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (seat, value) = (
            self.round.seat(),
            self.wild_card_value().ok_or(Refusal::NoSuchMove)?,
        );
        // The letter is checked before the card is spent.
        if let Some(c) = letter {
            let letter = self.round.board.fresh_letter(c)?;
            if letter.is_vowel() {
                return Err(Refusal::IsVowel(letter));
            }
        }
        self.round.begin_guess(value)?;
        (self.wild_card, self.follows_spin) = (None, false);
        events.push(Event::WildCardPlayed { seat, value });
        letter.map_or(Ok(()), |c| self.guess(c, events))
    }

    /// What the Wild Card would pay for each cell, if it may be played now.
    fn wild_card_value(&self) -> Option<Money> {
        self.last_value
            .filter(|_| self.wild_card == Some(self.round.seat()) && self.round.can_spin())
    }

    fn lose_wild_card(&mut self, seat: usize, events: &mut Vec<Event>) {
        events.extend(
            self.wild_card
                .take_if(|holder| *holder == seat)
                .map(Event::WildCardLost),
        );
    }

    fn decide_on_mystery(&mut self, flips: bool, stake: Money, events: &mut Vec<Event>) {
        let seat = self.round.seat();
        self.stake = None;
        if !flips {
            return events.push(Event::Kept {
                seat,
                amount: stake,
            });
        }
        let prize = (self.prize_position == Some(self.position)).then_some(MYSTERY_PRIZE);
        events.push(Event::Flipped { seat, prize });
        self.take_wedges_off();
        match prize {
            Some(prize) => self.round.exchange(stake, prize),
            None => {
                self.round.bankrupt();
                self.lose_wild_card(seat, events);
            }
        }
    }

    /// Leaves an ordinary space of the same value where each special one was.
    fn take_wedges_off(&mut self) {
        if let Some((space, positions)) = self.wedges.cover() {
            self.wheel = self.wheel.covered(positions, Space::Money(space.value()));
        }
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
        let turn = match (round.phase(), self.stake) {
            (_, Some(stake)) => Turn::Mystery { stake },
            (Phase::Choosing | Phase::Solved, None) => Turn::Action {
                spin: round.can_spin(),
                buy: round.can_buy(),
                wild: self.wild_card_value().is_some(),
            },
            (Phase::Consonant(value), None) => Turn::Consonant { value },
            (Phase::Vowel, None) => Turn::Vowel,
            (Phase::Answer, None) => Turn::Answer,
        };
        let detail = Detail::Wheel {
            money: round.money().to_vec(),
            vowel_cost: round.vowel_cost(),
            minimum: self.minimum,
            turns_left: self.turns_left(),
            wheel: self.wheel.clone(),
            position: self.position,
            is_spun: self.is_spun,
        };
        (Some(round.seat()), turn, detail)
    }
}
