//! A running program's output as text, within limits of time and size.

use std::collections::HashSet;
use std::io;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use anstream::adapter::StripStr;
use encoding_rs::WINDOWS_1252;

use super::activity::{self, Activity};
use super::process::{Child, ChildEvent};
use crate::mark::{Reply, State};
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
    /// What the program has written to standard error.
    pub errors: Vec<u8>,
    timeout: Duration,
    /// How many more bytes the program may print.
    allowance: usize,
    /// The start of a character whose other bytes have not come yet.
    undecoded: Vec<u8>,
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
            undecoded: Vec::new(),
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
                    self.undecoded.extend(bytes);
                    let text = take_text(&mut self.undecoded);
                    return Heard::Text(self.escapes.strip_next(&text).collect());
                }
                ChildEvent::Error(bytes) => {
                    self.errors.extend(bytes);
                    activity = Activity::Unknown;
                }
                ChildEvent::Exit(_) if !self.undecoded.is_empty() => {
                    return Heard::Text(windows_1252(&std::mem::take(&mut self.undecoded)));
                }
                ChildEvent::Exit(status) => return Heard::Exit(status),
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
        let errors = String::from_utf8_lossy(&std::mem::take(&mut self.errors)).into_owned();
        Reply {
            text,
            errors,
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

/// The first and last lines of a program's standard error, indented and safe to print.
pub fn excerpt(errors: &str) -> String {
    let lines: Vec<_> = errors.trim().lines().collect();
    let omitted = EXCERPT_LINES..lines.len().saturating_sub(EXCERPT_LINES);
    let mut text = String::new();
    for (number, line) in lines.iter().enumerate() {
        if !omitted.contains(&number) {
            text += &format!("  {}\n", visible(&line.replace('\t', "    ")));
        } else if number == omitted.start {
            text += "  ...\n";
        }
    }
    text
}

/// Removes and decodes the whole characters. Windows programs often write Windows-1252 to a pipe.
fn take_text(bytes: &mut Vec<u8>) -> String {
    let whole = match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => error.valid_up_to(),
        _ => bytes.len(),
    };
    let rest = bytes.split_off(whole);
    String::from_utf8(std::mem::replace(bytes, rest))
        .unwrap_or_else(|error| windows_1252(error.as_bytes()))
}

fn windows_1252(bytes: &[u8]) -> String {
    let text = WINDOWS_1252.decode_without_bom_handling(bytes).0;
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use super::take_text;

    #[test]
    fn a_character_may_be_split_between_reads_or_not_be_utf_8() {
        let mut bytes = b"Let\xE2\x80".to_vec();
        assert_eq!(take_text(&mut bytes), "Let");
        bytes.extend(b"\x99s");
        assert_eq!(take_text(&mut bytes), "’s");
        bytes.extend(b"Let\x92s");
        assert_eq!(take_text(&mut bytes), "Let’s");
        assert!(bytes.is_empty());
    }
}
