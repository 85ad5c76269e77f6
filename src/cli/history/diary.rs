//! Keeps one day's attempt at the daily puzzle in the history.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use jiff::civil::Date;

use super::file::{append, load};
use crate::cli::failure::Failure;
use crate::cli::live::Observer;
use crate::cli::save::{folder, open_locked};
use crate::engine::Event;
use crate::history::daily::{Attempt, DailyMove, DailyReport, DailyResults, moves_on, result_on};
use crate::history::{History, PlayedRound, game_id};
use crate::session::{Entry, Reply, Session, Settings};

pub struct Diary {
    pub day: Date,
    /// The date when the run began, so that a game played across midnight keeps the streak.
    pub today: Date,
    history: History,
    pub moves: Vec<String>,
    last_number: u32,
    /// Keeps a second terminal from trying letters beside this one.
    lock: Option<(PathBuf, File)>,
}

impl Diary {
    /// # Errors
    ///
    /// Fails if that day is being played in another process.
    pub fn open(day: Date, today: Date) -> Result<Self, Failure> {
        let lock = lock(day)?;
        let history = load();
        let made = moves_on(&history, day);
        let last_number = made.keys().last().map_or(0, |&number| number);
        let moves = match result_on(&history, day) {
            Some(result) => result.moves,
            None => made.into_values().collect(),
        };
        Ok(Self {
            day,
            today,
            history,
            moves,
            last_number,
            lock,
        })
    }

    pub fn is_finished(&self) -> bool {
        result_on(&self.history, self.day).is_some()
    }

    pub fn add_move(&mut self, text: &str) {
        self.last_number = self.last_number.saturating_add(1);
        self.moves.push(text.to_owned());
        append(&DailyMove {
            day: self.day,
            number: self.last_number,
            text: text.to_owned(),
        });
    }

    /// Records the result, if the moves have ended the round and there is none yet.
    pub fn finish(&mut self, settings: &Settings) {
        if !self.is_finished()
            && let Some(attempt) = Attempt::replay(settings, &self.moves)
            && let Some(result) = attempt.result(self.day, self.today)
        {
            append(&result);
            self.history.push(&result);
        }
    }

    /// `None` until the day is finished.
    pub fn report(&self, settings: &Settings) -> Option<DailyReport> {
        let days = DailyResults::of(&self.history);
        let result = days.on(self.day)?.clone();
        let attempt = Attempt::replay(settings, &self.moves)?;
        Some(attempt.report(result, days.streak(self.today), self.today))
    }
}

impl Drop for Diary {
    /// The lock's file stays while the day is open, or two processes could each lock one of their own.
    fn drop(&mut self) {
        if let Some((path, _)) = self.lock.as_ref().filter(|_| self.is_finished()) {
            _ = fs::remove_file(path);
        }
    }
}

impl Observer for Diary {
    fn line(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) {
        if reply.advanced() {
            self.add_move(entry.text);
        }
        for event in &reply.events {
            if let Event::Ended(ending) = event {
                self.finish(session.settings());
                // The word has been seen, but its score belongs to the daily puzzle's statistics.
                let round = PlayedRound::of(ending, game_id(session.settings()), self.today);
                append(&PlayedRound {
                    score: None,
                    ..round
                });
            }
        }
    }

    fn end(&mut self, _: &Session) {}
}

/// A folder that cannot be written to gives no lock, and the first move then warns of it.
fn lock(day: Date) -> Result<Option<(PathBuf, File)>, Failure> {
    let locked = folder::data().and_then(|data| {
        folder::create(&data)?;
        let path = data.join(format!("daily-{day}.lock"));
        let file = open_locked(&path, folder::private_file().append(true).create(true))?;
        Ok((path, file))
    });
    match locked {
        Err(error) if error.kind() == ErrorKind::ResourceBusy => {
            Err(Failure::unusable(format_args!(
                "the word for {day} is being played in another terminal; finish or quit it there"
            )))
        }
        locked => Ok(locked.ok()),
    }
}
