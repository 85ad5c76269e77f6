//! The time limit on an answer.

use std::time::Duration;

use super::input::Typed;
use crate::engine::{Turn, View};
use crate::present::terminal::clock::Countdown;
use crate::session::{Session, Verb};

const THINKING_SECONDS: u64 = 20;

/// One countdown covers all of the bonus round's tries.
#[derive(Default)]
pub struct AnswerClock {
    ends: Option<Duration>,
}

impl AnswerClock {
    /// The time that is left, if this turn has a limit. The first call starts the clock.
    pub fn at(&mut self, now: Duration, view: &View) -> Option<Countdown> {
        let Some(whole) = time_allowed(view) else {
            self.ends = None;
            return None;
        };
        let ends = *self.ends.get_or_insert(now + whole);
        Some(Countdown::until(ends, now, whole))
    }
}

/// Time to think, and a second to type each cell, rounded up to a multiple of five.
fn time_allowed(view: &View) -> Option<Duration> {
    let is_timed = matches!(view.turn, Turn::Try { .. }) && view.programme.has_timed_bonus();
    let seconds = THINKING_SECONDS + view.pattern.cells().count() as u64;
    is_timed.then(|| Duration::from_secs(seconds.next_multiple_of(5)))
}

/// The line to play when the time has run out. An answer that lacks only Enter still counts.
pub fn last_word(typed: &str, session: &Session) -> String {
    let is_answer = |line: &str| {
        let reply = session.clone().feed(line);
        reply.answer.is_some() && reply.refusal().is_none()
    };
    match Typed::from_raw(typed) {
        Typed::Line(line) if is_answer(&line) => line,
        _ => Verb::TimeUp.name().to_owned(),
    }
}
