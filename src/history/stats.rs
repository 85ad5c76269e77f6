//! The statistics of a history.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::civil::Date;
use serde::Serialize;

use super::daily::{DailyGame, DailyResults, Streak};
use super::games::{Contest, PlayedGame, PlayedRound, SeatResult};
use super::log::History;
use super::practice::LearnerStats;
use crate::engine::{BotLevel, Money};
use crate::session::Seat;

#[derive(Debug, Default, PartialEq)]
pub struct Stats {
    pub daily: Words,
    /// The daily puzzles against par.
    pub par: Outcomes,
    pub daily_wheel: DailyWheel,
    pub hangman: Words,
    /// In the order of [`Contest::ALL`].
    pub contests: [Games; Contest::ALL.len()],
    /// The people who have played for money, the best winnings first.
    pub players: Vec<PlayerStats>,
    /// In the order of [`BotLevel::ALL`].
    pub bots: [Outcomes; BotLevel::ALL.len()],
    pub learners: Vec<LearnerStats>,
}

#[derive(Debug, Default, PartialEq)]
pub struct DailyWheel {
    pub games: Games,
    pub streak: Streak,
    pub par: Outcomes,
    /// The most that has been won on one day.
    pub best: u32,
}

/// Words of Hangman.
#[derive(Debug, Default, PartialEq)]
pub struct Words {
    pub games: Games,
    pub streak: Streak,
    /// How many were solved with each number of wrong guesses. The last also counts any more.
    pub by_wrong: [u32; Self::MANY_WRONG + 1],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Games {
    pub played: u32,
    pub won: u32,
}

/// How people have done against an opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Outcomes {
    pub won: u32,
    pub tied: u32,
    pub lost: u32,
}

#[derive(Debug, PartialEq)]
pub struct PlayerStats {
    pub name: String,
    pub games: Games,
    /// The most that they have won in one game with no `undo`, and when they first did.
    pub best: Money,
    pub best_on: Date,
}

impl Games {
    fn add(&mut self, won: bool) {
        self.played += 1;
        self.won += u32::from(won);
    }
}

impl Words {
    pub const MANY_WRONG: usize = 6;

    fn add(&mut self, won: bool, wrong: u32) {
        self.games.add(won);
        self.by_wrong[Self::MANY_WRONG.min(wrong as usize)] += u32::from(won);
    }
}

impl Outcomes {
    pub fn played(self) -> u32 {
        self.won + self.tied + self.lost
    }

    fn add(&mut self, outcome: Ordering) {
        match outcome {
            Ordering::Greater => self.won += 1,
            Ordering::Equal => self.tied += 1,
            Ordering::Less => self.lost += 1,
        }
    }
}

impl Stats {
    /// A round or a game that is in the history twice, because a save of it was resumed twice,
    /// counts with its first result. A game counts with a later one only after an `undo`.
    pub fn of(history: &History, today: Date) -> Self {
        let mut stats = Self::default();
        let days = DailyResults::of(history, DailyGame::Word);
        stats.daily.streak = days.streak(today);
        for result in days.iter() {
            stats.daily.add(result.won, result.score);
            stats.par.add(result.against_par());
        }

        let days = DailyResults::of(history, DailyGame::Wheel);
        let wheel = &mut stats.daily_wheel;
        wheel.streak = days.streak(today);
        for result in days.iter() {
            wheel.games.add(result.won);
            wheel.par.add(result.against_par());
            wheel.best = wheel.best.max(result.score);
        }

        let mut counted = HashSet::new();
        for round in history.all::<PlayedRound>() {
            if counted.insert((round.game, round.round))
                && let Some(score) = round.score
            {
                stats.hangman.add(score.won, score.wrong);
                stats.hangman.streak.add(score.won);
            }
        }

        let (mut games, mut places) = (Vec::new(), HashMap::new());
        for game in history.all::<PlayedGame>() {
            match *places.entry(game.game).or_insert(games.len()) {
                place if place == games.len() => games.push(game),
                place if game.has_undo => games[place] = game,
                _ => {}
            }
        }
        let mut players = BTreeMap::new();
        for game in &games {
            stats.add_game(game);
            add_players(&mut players, game);
        }
        stats.players = players.into_values().collect();
        stats.players.sort_by_key(|player| Reverse(player.best));
        stats.learners = LearnerStats::all(history);
        stats
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The best person at the table is compared with the best computer of each level.
    fn add_game(&mut self, game: &PlayedGame) {
        let best = |wanted: &dyn Fn(&Seat) -> bool| {
            let results = game.seats.iter().filter(|result| wanted(&result.seat));
            results.map(|result| (result.won, result.score)).max()
        };
        let Some(person @ (won, _)) = best(&|seat| matches!(seat, Seat::Person(_))) else {
            return;
        };
        self.contests[game.contest as usize].add(won);
        for (level, outcomes) in BotLevel::ALL.into_iter().zip(&mut self.bots) {
            if let Some(bot) = best(&|seat| *seat == Seat::Bot(level)) {
                outcomes.add(person.cmp(&bot));
            }
        }
    }
}

/// `players` is keyed by the name in lower case, so that `ann` and `Ann` are one person.
fn add_players(players: &mut BTreeMap<String, PlayerStats>, game: &PlayedGame) {
    for SeatResult { seat, score, won } in &game.seats {
        let (Seat::Person(name), Contest::Wheel | Contest::Show) = (seat, game.contest) else {
            continue;
        };
        let player = players.entry(name.to_lowercase()).or_insert(PlayerStats {
            name: name.clone(),
            games: Games::default(),
            best: 0,
            best_on: game.date,
        });
        player.games.add(*won);
        if *score > player.best && !game.has_undo {
            (player.best, player.best_on) = (*score, game.date);
        }
    }
}
