//! The time limit on an answer: after a buzz, and in the bonus round.

use std::time::Duration;

use super::input::Typed;
use super::shortcuts::completed;
use crate::engine::{Turn, View};
use crate::present::terminal::Countdown;
use crate::session::{Session, Verb};

const THINKING_SECONDS: u64 = 20;
/// After a buzz there is only time to start typing, and each key wins some of it back. So a slow
/// typist finishes, and nobody can buzz first and think afterwards.
const AFTER_BUZZ: Duration = Duration::from_secs(10);
const FOR_EACH_KEY: Duration = Duration::from_secs(2);
/// The keys that may earn time beyond the answer's own, as for `solve` and its quotes.
const SPARE_KEYS: usize = 8;
/// The least time that is left to correct the first typo.
const FOR_A_TYPO: Duration = Duration::from_secs(10);

/// One countdown covers all of the bonus round's tries.
#[derive(Default)]
pub struct AnswerClock {
    ends: Option<Duration>,
    /// The most characters that the line has had.
    longest: usize,
    has_waited_for_typo: bool,
}

impl AnswerClock {
    /// The time that is left, if this turn has a limit. The first call starts the clock.
    pub fn at(&mut self, now: Duration, view: &View, typed: &str) -> Option<Countdown> {
        let whole = time_allowed(view)?;
        let ends = self.ends.get_or_insert(now + whole);
        let length = (typed.chars().count()).min(view.pattern.cells().count() + SPARE_KEYS);
        if view.turn == Turn::Answer && length > self.longest {
            let earned = FOR_EACH_KEY * (length - self.longest) as u32;
            (*ends, self.longest) = ((*ends + earned).min(now + whole), length);
        }
        Some(Countdown::until(*ends, now, whole))
    }

    pub fn allow_for_typo(&mut self, now: Duration) {
        if self.ends.is_some() && !std::mem::replace(&mut self.has_waited_for_typo, true) {
            (self.ends, self.longest) = (self.ends.max(Some(now + FOR_A_TYPO)), 0);
        }
    }
}

fn time_allowed(view: &View) -> Option<Duration> {
    match view.turn {
        Turn::Answer if view.segment.is_toss_up() => Some(AFTER_BUZZ),
        // Time to think, and a second to type each cell, rounded up to a multiple of five.
        Turn::Try { .. } if view.programme.has_timed_bonus() => {
            let seconds = THINKING_SECONDS + view.pattern.cells().count() as u64;
            Some(Duration::from_secs(seconds.next_multiple_of(5)))
        }
        _ => None,
    }
}

/// The line to play when the time has run out. An answer that lacks only Enter still counts, and
/// so does one that has been `queried`.
pub fn line_at_time_out(typed: &str, queried: Option<String>, session: &Session) -> String {
    let is_answer = |line: &String| {
        let reply = session.clone().feed(line);
        reply.answer.is_some() && reply.refusal().is_none()
    };
    let answer = match Typed::from_raw(typed) {
        Typed::Line(line) => Some(completed(line, session)).filter(is_answer),
        Typed::Blank | Typed::End => None,
    };
    let silence = match session.view().map(|view| view.turn) {
        // A game with no such command takes it for a wrong answer, which comes to the same.
        Some(Turn::Answer) => Verb::Pass,
        _ => Verb::TimeUp,
    };
    answer
        .or(queried)
        .unwrap_or_else(|| silence.name().to_owned())
}
