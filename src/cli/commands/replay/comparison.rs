//! Takes another program through a transcript's dialogue, as far as the first difference.

use std::process::ExitStatus;
use std::time::{Duration, Instant};

use crate::cli::child::{Conversation, Heard, excerpt};
use crate::mark::State;
use crate::transcript::Matcher;

/// After a difference, how long to wait for the rest of its line or for a crash.
const DIFFERENCE_WAIT: Duration = Duration::from_millis(200);
const DIFFERS: &str = "differs from the transcript";

/// Why a case failed.
pub enum Fault {
    Differs,
    Ended(ExitStatus),
    Hung,
    Flooded,
}

pub struct Comparison {
    program: Conversation,
    matcher: Matcher,
    /// Whether every input is typed without waiting for its prompt.
    types_ahead: bool,
    /// How far the dialogue had come when the program last asked for input that was not due.
    stalled_at: Option<usize>,
}

impl Comparison {
    pub fn new(matcher: Matcher, program: Conversation, types_ahead: bool) -> Self {
        Self {
            program,
            matcher,
            types_ahead,
            stalled_at: None,
        }
    }

    /// Whether the program was given several inputs at once.
    pub fn has_typed_ahead(&self) -> bool {
        self.types_ahead && self.matcher.input_count() > 1
    }

    /// Types each input when its prompt has come, as a person would. A program that opens a new
    /// `Scanner` for each line would lose whatever was typed ahead.
    pub fn converse(&mut self) -> Result<(), Fault> {
        let (mut progress, mut since) = (0, Instant::now());
        let (mut quiet_since, mut is_closed) = (since, self.types_ahead);
        loop {
            if self.matcher.differs() {
                return Err(self.hear_out(is_closed));
            }
            let inputs = self.matcher.take_inputs(self.types_ahead);
            self.program.child.type_in(inputs);
            let is_complete = self.matcher.is_complete();
            let needs_no_ending = is_complete && !self.matcher.shows_ending();
            if needs_no_ending && !self.matcher.may_go_on() {
                return Ok(());
            }
            if self.matcher.progress() > progress {
                (progress, since) = (self.matcher.progress(), Instant::now());
                quiet_since = since;
            }
            is_closed |= is_complete && !needs_no_ending;
            if is_closed {
                self.program.child.close_input();
            }
            let limit = since + self.program.timeout;
            let deadline = limit.min(quiet_since + self.program.patience());
            match self.program.listen(deadline) {
                Heard::Text(text) => self.matcher.feed(&text),
                Heard::Flood => return Err(Fault::Flooded),
                _ if needs_no_ending => return Ok(()),
                Heard::Exit(status) if self.matcher.is_enough() && status.success() => {
                    return Ok(());
                }
                Heard::Exit(status) => return Err(Fault::Ended(status)),
                _ if Instant::now() >= limit => return Err(Fault::Hung),
                Heard::Silence if self.program.is_busy() => quiet_since = Instant::now(),
                _ if is_closed => quiet_since = Instant::now(),
                // Its prompt may be in a buffer, until it has had all its input or even the end.
                Heard::Reading | Heard::Silence => {
                    self.stalled_at = Some(progress).filter(|_| self.matcher.has_output());
                    self.matcher.feed("\n");
                    (is_closed, self.types_ahead) = (self.types_ahead, true);
                    quiet_since = Instant::now();
                }
            }
        }
    }

    /// Listens a little longer after a difference, since a crash or a flood may be its cause.
    fn hear_out(&mut self, is_closed: bool) -> Fault {
        let deadline = Instant::now() + DIFFERENCE_WAIT;
        loop {
            match self.program.listen(deadline) {
                Heard::Text(text) => self.matcher.feed(&text),
                Heard::Flood => return Fault::Flooded,
                // After the end of its input, a crash may be only the result of that.
                Heard::Exit(status) if !status.success() && !is_closed => {
                    return Fault::Ended(status);
                }
                Heard::Exit(_) | Heard::Reading | Heard::Silence => return Fault::Differs,
            }
        }
    }

    pub fn explain(&mut self, fault: Fault, place: &str) -> String {
        let seconds = self.program.timeout.as_secs_f64();
        // What a program does with input that was not due says nothing about it.
        let has_stalled = self.stalled_at == Some(self.matcher.progress());
        let cause = match fault {
            Fault::Ended(_) | Fault::Flooded if has_stalled => DIFFERS.to_owned(),
            Fault::Ended(status) if !status.success() => {
                State::Crashed(status.to_string()).to_string()
            }
            Fault::Ended(_) if !self.matcher.differs() => "ended without printing this".to_owned(),
            Fault::Ended(_) | Fault::Differs => DIFFERS.to_owned(),
            Fault::Hung if self.matcher.is_enough() => {
                format!("hung: it timed out {seconds} s after the game ended, and was stopped")
            }
            Fault::Hung => State::Hung(self.program.timeout).to_string(),
            Fault::Flooded => State::Flooded.to_string(),
        };
        let (line, diff) = self.matcher.first_difference();
        let text = format!("{place}{line}: the program {cause} (- expected, + printed)\n{diff}");
        match excerpt(&self.program.take_errors(), "  ") {
            errors if errors.is_empty() || has_stalled => text,
            errors => text + "Its standard error:\n" + &errors,
        }
    }
}
