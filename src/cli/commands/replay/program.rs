//! Tests another program against a transcript.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anstream::adapter::StripStr;
use encoding_rs::WINDOWS_1252;

use super::case::Case;
use super::check::add_doubts;
use super::child::{Child, ChildEvent};
use super::command_line::ProgramCommand;
use crate::cli::failure::Failure;
use crate::transcript::{Matcher, replay, visible};

const MAX_TRANSCRIPT_BYTES: u64 = 16 << 20;
/// How much a program may print beyond twice the size of the transcript.
const SPARE_OUTPUT_BYTES: usize = 1 << 20;
/// A C program holds back its prompts from a pipe, so after this share of the time limit the inputs
/// are typed anyway.
const PROMPT_WAIT_SHARE: f64 = 0.2;
/// After a difference, how long to wait for the rest of its line or for a crash.
const DIFFERENCE_WAIT: Duration = Duration::from_millis(200);
/// How many lines are shown from each end of the program's standard error.
const ERROR_LINES_SHOWN: usize = 5;

pub struct Program {
    command: ProgramCommand,
    timeout: Duration,
    /// Set once a case has passed that way, so that later cases need not wait for prompts.
    types_ahead: bool,
}

/// Why a case failed.
enum Fault {
    Differs,
    Ended(ExitStatus),
    Hung,
    Flooded,
}

impl Program {
    pub fn new(command: &str, timeout: Duration) -> Result<Self, Failure> {
        let command = ProgramCommand::parse(command);
        Ok(Self {
            command: command.map_err(|why| Failure::unusable(format_args!("--program: {why}")))?,
            timeout,
            types_ahead: false,
        })
    }

    /// # Errors
    ///
    /// Fails if the program cannot be started, since no other case could run either.
    pub fn test<'a>(&mut self, path: &'a Path, strict: bool) -> Result<Case<'a>, Failure> {
        let mut case = Case::start(path);
        let (matcher, size) = match load(&mut case, strict) {
            Ok(loaded) => loaded,
            Err(cause) => {
                case.unusable(cause);
                return Ok(case.end());
            }
        };
        let child = Child::start(self.command.with_seed(matcher.seed())).map_err(|error| {
            let program = &self.command.program;
            Failure::unusable(format_args!("--program: cannot start {program}: {error}"))
        })?;
        let mut run = Run {
            child,
            matcher,
            types_ahead: self.types_ahead,
            allowance: 2 * size + SPARE_OUTPUT_BYTES,
            undecoded: Vec::new(),
            escapes: StripStr::new(),
            errors: Vec::new(),
        };
        match run.converse(self.timeout) {
            Ok(()) => self.types_ahead |= run.types_ahead && run.matcher.input_count() > 1,
            Err(fault) => case.fail_with(&run.explain(&fault, &case.place(), self.timeout)),
        }
        Ok(case.end())
    }
}

/// The transcript's dialogue, and its size in bytes.
fn load(case: &mut Case<'_>, strict: bool) -> Result<(Matcher, usize), Box<dyn Error>> {
    let mut transcript = Vec::new();
    let mut file = File::open(case.path)?.take(MAX_TRANSCRIPT_BYTES + 1);
    file.read_to_end(&mut transcript)?;
    if file.limit() == 0 {
        return Err("--program takes a transcript of at most 16 MiB".into());
    }
    if strict {
        add_doubts(case, &replay(transcript.as_slice())?, true);
    }
    Ok((Matcher::new(&transcript)?, transcript.len()))
}

struct Run {
    child: Child,
    matcher: Matcher,
    types_ahead: bool,
    /// How many more bytes the program may print.
    allowance: usize,
    /// The start of a character whose other bytes have not come yet.
    undecoded: Vec<u8>,
    escapes: StripStr,
    errors: Vec<u8>,
}

impl Run {
    /// Types each input when its prompt has come, as a person would. A program that opens a new
    /// `Scanner` for each line would lose whatever was typed ahead.
    fn converse(&mut self, timeout: Duration) -> Result<(), Fault> {
        let (mut progress, mut since) = (0, Instant::now());
        loop {
            if self.matcher.differs() {
                return Err(self.hear_out());
            }
            let inputs = self.matcher.take_inputs(self.types_ahead);
            self.child.type_in(inputs);
            let is_complete = self.matcher.is_complete();
            if is_complete && !self.matcher.shows_ending() {
                return Ok(());
            }
            if self.matcher.progress() > progress {
                (progress, since) = (self.matcher.progress(), Instant::now());
            }
            let has_typed_all = is_complete || self.types_ahead;
            let wait = if has_typed_all {
                self.child.close_input();
                timeout
            } else {
                timeout.mul_f64(PROMPT_WAIT_SHARE)
            };
            match self.listen(since + wait)? {
                ChildEvent::Exit(status) => return self.judge_exit(status),
                ChildEvent::Nothing if has_typed_all => {
                    // It may have exited while a process that it started keeps the pipes open.
                    let status = self.child.exit_status().ok_or(Fault::Hung)?;
                    return self.judge_exit(status);
                }
                ChildEvent::Nothing => self.types_ahead = true,
                ChildEvent::Output(_) | ChildEvent::Error(_) => {}
            }
        }
    }

    fn judge_exit(&mut self, status: ExitStatus) -> Result<(), Fault> {
        let rest = WINDOWS_1252.decode_without_bom_handling(&self.undecoded).0;
        self.matcher.feed(&rest);
        let is_right = self.matcher.is_complete() && !self.matcher.differs();
        match is_right && (status.success() || !self.matcher.shows_ending()) {
            true => Ok(()),
            false => Err(Fault::Ended(status)),
        }
    }

    /// Listens a little longer after a difference, since a crash or a flood may be its cause.
    fn hear_out(&mut self) -> Fault {
        let deadline = Instant::now() + DIFFERENCE_WAIT;
        loop {
            match self.listen(deadline) {
                Err(fault) => return fault,
                // After the end of its input, a crash may be only the result of that.
                Ok(ChildEvent::Exit(status)) if !status.success() && !self.types_ahead => {
                    return Fault::Ended(status);
                }
                Ok(ChildEvent::Exit(_) | ChildEvent::Nothing) => return Fault::Differs,
                Ok(ChildEvent::Output(_) | ChildEvent::Error(_)) => {}
            }
        }
    }

    fn listen(&mut self, deadline: Instant) -> Result<ChildEvent, Fault> {
        let heard = self.child.listen(deadline);
        if let ChildEvent::Output(bytes) | ChildEvent::Error(bytes) = &heard {
            let left = self.allowance.checked_sub(bytes.len());
            self.allowance = left.ok_or(Fault::Flooded)?;
        }
        match &heard {
            ChildEvent::Output(bytes) => {
                self.undecoded.extend(bytes);
                let text = take_text(&mut self.undecoded);
                for text in self.escapes.strip_next(&text) {
                    self.matcher.feed(text);
                }
            }
            ChildEvent::Error(bytes) => self.errors.extend(bytes),
            ChildEvent::Exit(_) | ChildEvent::Nothing => {}
        }
        Ok(heard)
    }

    fn explain(&self, fault: &Fault, place: &str, timeout: Duration) -> String {
        let seconds = timeout.as_secs_f64();
        let cause = match fault {
            Fault::Ended(status) if !status.success() => format!("crashed with {status}"),
            Fault::Ended(_) if !self.matcher.differs() => "ended without printing this".to_owned(),
            Fault::Ended(_) | Fault::Differs => "differs from the transcript".to_owned(),
            Fault::Hung if self.matcher.is_complete() => {
                format!("hung: it timed out {seconds} s after the game ended, and was stopped")
            }
            Fault::Hung => format!("hung: it timed out after {seconds} s, and was stopped"),
            Fault::Flooded => "flooded its output, and was stopped".to_owned(),
        };
        let (line, diff) = self.matcher.first_difference();
        let mut text =
            format!("{place}{line}: the program {cause} (- expected, + printed)\n{diff}");
        let errors = String::from_utf8_lossy(&self.errors);
        let lines: Vec<_> = errors.trim().lines().collect();
        if !lines.is_empty() {
            text += "Its standard error:\n";
        }
        let omitted = ERROR_LINES_SHOWN..lines.len().saturating_sub(ERROR_LINES_SHOWN);
        for (number, line) in lines.iter().enumerate() {
            if !omitted.contains(&number) {
                text += &format!("  {}\n", visible(&line.replace('\t', "    ")));
            } else if number == omitted.start {
                text += "  ...\n";
            }
        }
        text
    }
}

/// Removes and decodes the whole characters. Windows programs often write Windows-1252 to a pipe.
fn take_text(bytes: &mut Vec<u8>) -> String {
    let whole = match str::from_utf8(bytes) {
        Err(error) if error.error_len().is_none() => error.valid_up_to(),
        _ => bytes.len(),
    };
    let rest = bytes.split_off(whole);
    String::from_utf8(std::mem::replace(bytes, rest)).unwrap_or_else(|error| {
        let text = WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0;
        text.into_owned()
    })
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
