//! Keeps the ordinary games that people play at a terminal in the history.

use std::cell::LazyCell;

use super::date::today;
use super::file::{append, load};
use crate::cli::live::Observer;
use crate::engine::Event;
use crate::history::{PlayedGame, PlayedRound, Seen, game_id};
use crate::session::{Entry, Reply, Session};
use crate::setup::TimesSeen;

/// The history is read only if the game draws a puzzle.
pub fn times_seen() -> TimesSeen {
    let seen = LazyCell::new(|| Seen::of(&load()));
    Box::new(move |text| seen.times(text))
}

#[derive(Default)]
pub struct Recorder {
    game: Option<u64>,
}

impl Observer for Recorder {
    fn line(&mut self, session: &Session, _: Entry<'_>, reply: &Reply) {
        for event in &reply.events {
            let Event::Ended(ending) = event else {
                continue;
            };
            let game = *self.game.get_or_insert_with(|| game_id(session.settings()));
            let date = today();
            append(&PlayedRound::of(ending, game, date));
            if session.is_over()
                && let Some(result) = PlayedGame::of(ending, &reply.events, game, date)
            {
                append(&result);
            }
        }
    }

    fn end(&mut self, _: &Session) {}
}
