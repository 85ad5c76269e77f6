//! The one attempt at a daily word or a daily Wheel.
//!
//! Each move goes into the history before its result is shown, and every run starts by replaying
//! those moves. So there is one attempt, however it is left and whichever save is resumed.

use std::cmp::max_by_key;

use jiff::civil::Date;

use super::dialogue::Setup;
use super::effects::{Kept, RunEnd};
use crate::history::daily::{
    Attempt, DailyMove, DailyPuzzle, DailyResults, is_in_time, moves_on, result_on,
};
use crate::history::{History, PlayedRound, game_id};
use crate::present::{Look, Page, daily};
use crate::session::{Reply, Session, Settings};

pub struct Daily {
    puzzle: DailyPuzzle,
    /// The date when the run began, so that a game played across midnight keeps the streak.
    today: Date,
    history: History,
    moves: Vec<String>,
    /// A save's moves that the history lacks.
    unrecorded: Vec<String>,
    last_number: u32,
    was_finished: bool,
}

/// How a saved game stands to the attempt in the history.
#[derive(Debug, PartialEq)]
pub enum SavedAttempt {
    /// It is the attempt that counts, once it has been given these further moves.
    Counts(Vec<String>),
    Differs,
}

impl Daily {
    pub fn new(puzzle: DailyPuzzle, today: Date, history: History) -> Self {
        let made = moves_on(&history, puzzle);
        let last_number = made.last().map_or(0, |last| last.number);
        let result = result_on(&history, puzzle);
        let unfinished = || made.into_iter().map(|made| made.text).collect();
        Self {
            puzzle,
            today,
            history,
            was_finished: result.is_some(),
            moves: result.map_or_else(unfinished, |result| result.moves),
            unrecorded: Vec::new(),
            last_number,
        }
    }

    /// The moves that have been made on this day.
    pub fn moves(&self) -> &[String] {
        &self.moves
    }

    /// A save counts if it agrees with the history, whichever of the two has come further. One that
    /// is already over cannot add moves, since they may have been tried elsewhere.
    pub fn compare(&mut self, saved: &[String], is_over: bool) -> SavedAttempt {
        if let Some(later) = self.moves.strip_prefix(saved) {
            return SavedAttempt::Counts(later.to_vec());
        }
        match saved.strip_prefix(&self.moves[..]) {
            Some(new) if !is_over && !self.was_finished => {
                self.unrecorded = new.to_vec();
                SavedAttempt::Counts(Vec::new())
            }
            _ => SavedAttempt::Differs,
        }
    }

    pub(super) fn open(
        &mut self,
        session: &Session,
        setup: &Setup,
        kept: &mut Kept,
        page: &mut Page,
    ) -> Option<RunEnd> {
        for text in std::mem::take(&mut self.unrecorded) {
            self.add_move(text, kept);
        }
        self.was_finished |= session.is_over();
        if self.was_finished {
            self.finish(session.settings(), kept);
            return Some(RunEnd::AlreadyPlayed);
        }
        // JSON has no place for the heading, and the student's details must come first.
        if setup.look != Look::Json && setup.preamble.is_empty() {
            let opening = daily::Opening {
                puzzle: self.puzzle,
                today: self.today,
                par: session.settings().rules.par,
                is_resumed: !self.moves.is_empty(),
                is_in_time: is_in_time(&self.history, self.puzzle, self.today),
                left_over: self.left_over(),
            };
            daily::opening(page, &opening, setup.look);
        }
        None
    }

    pub(super) fn follow(&mut self, session: &Session, line: &str, reply: &Reply, kept: &mut Kept) {
        if reply.advanced() {
            self.add_move(line.to_owned(), kept);
        }
        if let Some(ending) = reply.ending() {
            self.finish(session.settings(), kept);
            // The puzzle has been seen, but its score belongs to the daily game's statistics.
            let round = PlayedRound::of(ending, game_id(session.settings()), self.today);
            kept.remember(&PlayedRound {
                score: None,
                ..round
            });
        }
    }

    pub(super) fn close(&self, session: &Session, look: Look, page: &mut Page) {
        let (days, day) = (
            DailyResults::of(&self.history, self.puzzle.game),
            self.puzzle.day,
        );
        let attempt = || Attempt::replay(session.settings(), &self.moves);
        let Some((result, attempt)) = days.on(day).and_then(|day| Some((day, attempt()?))) else {
            return;
        };
        // A day that has begun only elsewhere adds to the streak, unless today's is still missing.
        let streaks = [self.today, day.max(self.today)].map(|last| days.streak(last));
        let streak = max_by_key(streaks[0], streaks[1], |streak| streak.current);
        let report = attempt.report(result.clone(), streak, self.today);
        if look == Look::Json {
            page.plain(&daily::json(&report));
            return;
        }
        if self.was_finished {
            daily::reminder(page, &report, look);
        }
        daily::report(page, &report, look);
    }

    /// Yesterday's attempt, if it is unfinished and would still count for the streak.
    fn left_over(&self) -> Option<DailyPuzzle> {
        let last = self.puzzle.game.on(self.today.yesterday().ok()?);
        let is_open = last != self.puzzle && result_on(&self.history, last).is_none();
        (is_open && is_in_time(&self.history, last, self.today)).then_some(last)
    }

    fn add_move(&mut self, text: String, kept: &mut Kept) {
        self.last_number = self.last_number.saturating_add(1);
        self.moves.push(text.clone());
        kept.remember(&DailyMove {
            puzzle: self.puzzle,
            number: self.last_number,
            text,
            played: Some(self.today),
        });
    }

    /// Records the result, if the moves have ended the game and there is none yet.
    fn finish(&mut self, settings: &Settings, kept: &mut Kept) {
        let played = match is_in_time(&self.history, self.puzzle, self.today) {
            true => self.puzzle.day,
            false => self.today,
        };
        if result_on(&self.history, self.puzzle).is_none()
            && let Some(attempt) = Attempt::replay(settings, &self.moves)
            && let Some(result) = attempt.result(self.puzzle, played)
        {
            kept.remember(&result);
            self.history.push(&result);
        }
    }
}
