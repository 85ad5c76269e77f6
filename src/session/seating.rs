//! The set-up questions: how many are playing, and who.

use std::num::IntErrorKind;

use super::{Prompt, Refusal};
use crate::engine::{BotLevel, Player};

pub const MAX_PLAYERS: usize = 1_000;
pub const MAX_NAME_CHARS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Person(String),
    Bot(BotLevel),
}

impl Seat {
    /// Reads a clean name, where `bot` and `bot LEVEL` ask for a computer. `None` if it is empty or
    /// too long.
    pub fn named(name: &str) -> Option<Self> {
        if !(1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
            return None;
        }
        let (first, rest) = name
            .split_once(' ')
            .unwrap_or((name, BotLevel::Medium.name()));
        let level =
            BotLevel::named(rest.trim_start()).filter(|_| first.eq_ignore_ascii_case("bot"));
        Some(level.map_or_else(|| Self::Person(name.to_owned()), Self::Bot))
    }
}

/// Computers are named for their level, and numbered from the second of a level on.
pub fn seat_players(seats: &[Seat]) -> Vec<Player> {
    let mut counts = [0; BotLevel::ALL.len()];
    let player = |seat: &Seat| match *seat {
        Seat::Person(ref name) => Player {
            name: name.clone(),
            bot: None,
        },
        Seat::Bot(level) => {
            let title = ["Easy Bot", "Medium Bot", "Hard Bot", "Contestant"][level as usize];
            counts[level as usize] += 1;
            let name = match counts[level as usize] {
                1 => title.to_owned(),
                number => format!("{title} {number}"),
            };
            let bot = Some(level);
            Player { name, bot }
        }
    };
    seats.iter().map(player).collect()
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Seating {
    count: Option<usize>,
    seats: Vec<Seat>,
}

impl Seating {
    pub fn prompt(&self) -> Prompt {
        match self.count {
            None => Prompt::PlayerCount,
            Some(_) => Prompt::Name(self.seats.len()),
        }
    }

    /// Takes one answer, and gives the seats after the last.
    pub fn take(&mut self, line: &str) -> Result<Option<Vec<Seat>>, Refusal> {
        let Some(count) = self.count else {
            self.count = Some(player_count(line)?);
            return Ok(None);
        };
        self.seats
            .push(Seat::named(line).ok_or(Refusal::NameTooLong)?);
        Ok((self.seats.len() == count).then(|| self.seats.clone()))
    }
}

fn player_count(line: &str) -> Result<usize, Refusal> {
    match line.parse::<usize>() {
        Ok(count @ 1..=MAX_PLAYERS) => Ok(count),
        Ok(1..) => Err(Refusal::TooManyPlayers),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(Refusal::TooManyPlayers),
        _ => Err(Refusal::NotAPositiveInteger),
    }
}
