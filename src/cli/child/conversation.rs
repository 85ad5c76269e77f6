//! A running program's output as text, within limits of time and size.

use std::collections::HashSet;
use std::io;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use anstream::adapter::StripStr;

use super::activity::{self, Activity};
use super::process::{Child, ChildEvent};
use crate::mark::{Reply, State};
use crate::text::{PieceDecoder, decode};
use crate::transcript::visible;

const SPARE_OUTPUT_BYTES: usize = 1 << 20;
const FIRST_POLL: Duration = Duration::from_millis(1);
const LONGEST_POLL: Duration = Duration::from_millis(50);
/// Where the system does not say that a program waits for input, silence for this share of the
/// time limit is taken to mean so.
const SILENCE_SHARE: f64 = 0.2;
/// Less silence is enough after a prompt that has been seen before.
const SILENCE_AFTER_PROMPT: Duration = Duration::from_millis(30);
/// How many lines are shown from each end of a long text.
const EXCERPT_LINES: usize = 5;

pub enum Heard {
    Text(String),
    /// The program is known to wait for input.
    Reading,
    /// The deadline has passed.
    Silence,
    Exit(ExitStatus),
    Flood,
}

pub struct Conversation {
    pub child: Child,
    /// How long the program may take over a reply.
    pub timeout: Duration,
    /// What the program has written to standard error.
    errors: Vec<u8>,
    /// How many more bytes the program may print.
    allowance: usize,
    decoder: PieceDecoder,
    escapes: StripStr,
    /// How earlier replies ended.
    prompts: HashSet<String>,
}

impl Conversation {
    /// The program may print 1 MiB more than `expected_bytes`.
    pub fn start(command: Command, timeout: Duration, expected_bytes: usize) -> io::Result<Self> {
        Ok(Self {
            child: Child::start(command)?,
            errors: Vec::new(),
            timeout,
            allowance: expected_bytes + SPARE_OUTPUT_BYTES,
            decoder: PieceDecoder::default(),
            escapes: StripStr::new(),
            prompts: HashSet::new(),
        })
    }

    /// How long a silence must last to suggest that the program waits for input.
    pub fn patience(&self) -> Duration {
        self.timeout.mul_f64(SILENCE_SHARE)
    }

    pub fn is_busy(&self) -> bool {
        activity::of(self.child.id()) == Activity::Busy
    }

    /// What the program has written to standard error since this was last asked.
    pub fn take_errors(&mut self) -> String {
        decode(std::mem::take(&mut self.errors)).text
    }

    pub fn listen(&mut self, deadline: Instant) -> Heard {
        let (mut poll, mut activity) = (FIRST_POLL, Activity::Unknown);
        loop {
            let event = self.child.listen(deadline.min(Instant::now() + poll));
            if let ChildEvent::Output(bytes) | ChildEvent::Error(bytes) = &event {
                let Some(left) = self.allowance.checked_sub(bytes.len()) else {
                    return Heard::Flood;
                };
                self.allowance = left;
            }
            match event {
                ChildEvent::Output(bytes) => {
                    let text = self.decoder.push(&bytes);
                    return Heard::Text(self.escapes.strip_next(&text).collect());
                }
                ChildEvent::Error(bytes) => {
                    self.errors.extend(bytes);
                    activity = Activity::Unknown;
                }
                ChildEvent::Exit(status) => match self.decoder.finish() {
                    rest if rest.is_empty() => return Heard::Exit(status),
                    rest => return Heard::Text(rest),
                },
                // It may have exited while a process that it started keeps the pipes open.
                ChildEvent::Nothing if Instant::now() >= deadline => {
                    let status = self.child.exit_status();
                    return status.map_or(Heard::Silence, Heard::Exit);
                }
                // Listening once more has collected whatever came while the system was asked.
                ChildEvent::Nothing if activity == Activity::Reading => return Heard::Reading,
                ChildEvent::Nothing => activity = activity::of(self.child.id()),
            }
            poll = match activity {
                Activity::Reading => FIRST_POLL,
                Activity::Busy | Activity::Unknown => LONGEST_POLL.min(poll * 2),
            };
        }
    }

    /// Types a line, and returns the reply without any echo of it.
    pub fn answer(&mut self, line: &str) -> Reply {
        self.child.type_in(format!("{line}\n"));
        let mut reply = self.reply();
        if let Some((first, rest)) = reply.text.split_once('\n')
            && first.trim() == line
        {
            reply.text = rest.to_owned();
        }
        reply
    }

    /// All that the program prints until it next waits for input.
    pub fn reply(&mut self) -> Reply {
        let (mut text, deadline) = (String::new(), Instant::now() + self.timeout);
        let state = loop {
            let is_prompt = last_word(&text).is_some_and(|word| self.prompts.contains(word));
            let silence = match is_prompt {
                true => SILENCE_AFTER_PROMPT,
                false => self.patience(),
            };
            match self.listen(deadline.min(Instant::now() + silence)) {
                Heard::Text(more) => text += &more,
                Heard::Reading => break State::Waiting,
                Heard::Silence if Instant::now() >= deadline => break State::Hung(self.timeout),
                Heard::Silence if text.trim().is_empty() || self.is_busy() => {}
                Heard::Silence => break State::Waiting,
                Heard::Exit(status) if status.success() => break State::Ended,
                // Many programs end with a status of their own, but without a complaint.
                Heard::Exit(status) if self.errors.is_empty() && is_chosen(status) => {
                    break State::Ended;
                }
                Heard::Exit(status) => break State::Crashed(status.to_string()),
                Heard::Flood => break State::Flooded,
            }
        };
        self.prompts.extend(last_word(&text).map(str::to_owned));
        Reply {
            text,
            errors: self.take_errors(),
            state,
        }
    }
}

/// A signal or a Windows exception gives no status, or one that few programs would choose.
fn is_chosen(status: ExitStatus) -> bool {
    matches!(status.code(), Some(-1..128 | 255))
}

/// The end of a prompt, which is the part least likely to change.
fn last_word(text: &str) -> Option<&str> {
    text.split_whitespace().next_back()
}

/// The first and last lines of a program's standard error, each after `margin` and safe to print.
pub fn excerpt(errors: &str, margin: &str) -> String {
    let lines: Vec<_> = errors.trim().lines().collect();
    let omitted = EXCERPT_LINES..lines.len().saturating_sub(EXCERPT_LINES);
    let mut text = String::new();
    for (number, line) in lines.iter().enumerate() {
        if !omitted.contains(&number) {
            text += &format!("{margin}{}\n", visible(&line.replace('\t', "    ")));
        } else if number == omitted.start {
            text.extend([margin, "...\n"]);
        }
    }
    text
}
