//! What a run does beside playing its session: what it remembers, and what it says before and after.

use jiff::civil::Date;

use super::daily::Daily;
use super::dialogue::Setup;
use super::effects::{Kept, RunEnd};
use super::lesson::Lesson;
use super::stage::Waits;
use crate::history::{PlayedGame, PlayedRound, game_id};
use crate::present::{Look, Page};
use crate::session::{Reply, Session, Settings};

pub enum Preset {
    /// Nothing goes into the history, as for a script's game.
    Unrecorded,
    /// An ordinary game, whose rounds go into the history.
    Recorded {
        game: u64,
        today: Date,
    },
    Daily(Box<Daily>),
    Lesson(Box<Lesson>),
}

impl Preset {
    pub fn recorded(settings: &Settings, today: Date) -> Self {
        let game = game_id(settings);
        Self::Recorded { game, today }
    }

    pub(super) fn waits(&self, setup: &Setup) -> Waits {
        match self {
            Self::Daily(_) if setup.has_person => Waits::AfterEveryRound,
            Self::Lesson(_) => Waits::BetweenRounds,
            _ if matches!(setup.look, Look::Big(_)) => Waits::BetweenRounds,
            Self::Unrecorded | Self::Recorded { .. } | Self::Daily(_) => Waits::Never,
        }
    }

    /// Writes what comes before the game. Returns how the run ends, if there is nothing to play.
    pub(super) fn open(
        &mut self,
        session: &Session,
        setup: &Setup,
        kept: &mut Kept,
        page: &mut Page,
    ) -> Option<RunEnd> {
        match self {
            Self::Daily(daily) => daily.open(session, setup, kept, page),
            Self::Unrecorded | Self::Recorded { .. } | Self::Lesson(_) => None,
        }
    }

    /// Sees each line and its reply, refused ones too.
    pub(super) fn follow(&mut self, session: &Session, line: &str, reply: &Reply, kept: &mut Kept) {
        match self {
            Self::Unrecorded => {}
            &mut Self::Recorded { game, today } => record(session, reply, game, today, kept),
            Self::Daily(daily) => daily.follow(session, line, reply, kept),
            Self::Lesson(lesson) => lesson.follow(session, reply, kept),
        }
    }

    /// Writes the results. With `is_line_open`, the last prompt has had no answer.
    pub(super) fn close(
        &mut self,
        session: &Session,
        look: Look,
        is_line_open: bool,
        kept: &mut Kept,
        page: &mut Page,
    ) {
        match self {
            Self::Unrecorded | Self::Recorded { .. } => {}
            Self::Daily(daily) => daily.close(session, look, page),
            Self::Lesson(lesson) => lesson.close(session, look, is_line_open, kept, page),
        }
    }
}

fn record(session: &Session, reply: &Reply, game: u64, today: Date, kept: &mut Kept) {
    let Some(ending) = reply.ending() else {
        return;
    };
    kept.remember(&PlayedRound::of(ending, game, today));
    if session.is_over()
        && let Some(result) = PlayedGame::of(ending, &reply.events, game, today)
    {
        let has_undo = session.has_undone();
        kept.remember(&PlayedGame { has_undo, ..result });
    }
}
