//! Tests another program against a transcript, or records it in one.

use std::error::Error;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use super::case::{Case, Verdict};
use super::check::{add_doubts, rewrite_with};
use crate::cli::child::{Conversation, Heard, ProgramCommand, excerpt};
use crate::cli::failure::Failure;
use crate::cli::options::ReplayArgs;
use crate::mark::State;
use crate::transcript::{Matcher, Script, replay};

const MAX_TRANSCRIPT_BYTES: u64 = 16 << 20;
/// After a difference, how long to wait for the rest of its line or for a crash.
const DIFFERENCE_WAIT: Duration = Duration::from_millis(200);

pub struct Program<'a> {
    command: ProgramCommand,
    args: &'a ReplayArgs,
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

/// What stopped a case before it could be judged.
enum Obstacle {
    Transcript(Box<dyn Error>),
    /// The program cannot be started, so no other case could run either.
    Program(Failure),
}

impl<E: Into<Box<dyn Error>>> From<E> for Obstacle {
    fn from(cause: E) -> Self {
        Self::Transcript(cause.into())
    }
}

impl<'a> Program<'a> {
    pub fn new(command: &str, args: &'a ReplayArgs) -> Result<Self, Failure> {
        Ok(Self {
            command: ProgramCommand::parse("--program", command)?,
            args,
            types_ahead: false,
        })
    }

    /// # Errors
    ///
    /// Fails if the program cannot be started.
    pub fn test<'p>(&mut self, path: &'p Path) -> Result<Case<'p>, Failure> {
        let mut case = Case::start(path);
        match self.compare_or_bless(&mut case) {
            Ok(()) => {}
            Err(Obstacle::Transcript(cause)) => case.unusable(cause),
            Err(Obstacle::Program(failure)) => return Err(failure),
        }
        Ok(case.end())
    }

    fn compare_or_bless(&mut self, case: &mut Case<'_>) -> Result<(), Obstacle> {
        // Opening a pipe could wait for ever.
        if self.args.bless && !fs::metadata(case.path)?.is_file() {
            return Err("only a regular file can be blessed".into());
        }
        let mut transcript = Vec::new();
        let mut file = File::open(case.path)?.take(MAX_TRANSCRIPT_BYTES + 1);
        file.read_to_end(&mut transcript)?;
        if file.limit() == 0 {
            return Err("--program takes a transcript of at most 16 MiB".into());
        }
        drop(file);
        if self.args.strict {
            add_doubts(case, &replay(transcript.as_slice())?, true);
        }
        let script = Script::read(&transcript)?;
        let command = (self.command).filled_in(script.seed, script.first_puzzle.as_deref())?;
        if self.args.bless {
            if case.verdict == Verdict::Passed {
                bless(case, &script, self.start(command, transcript.len())?);
            }
            return Ok(());
        }
        let mut run = Run {
            matcher: Matcher::new(&transcript)?,
            program: self.start(command, transcript.len())?,
            timeout: self.args.timeout,
            types_ahead: self.types_ahead,
            stalled_at: None,
        };
        match run.converse() {
            Ok(()) => self.types_ahead |= run.types_ahead && run.matcher.input_count() > 1,
            Err(fault) => case.fail_with(&run.explain(fault, &case.place())),
        }
        Ok(())
    }

    fn start(&self, command: Command, size: usize) -> Result<Conversation, Obstacle> {
        Conversation::start(command, self.args.timeout, 2 * size).map_err(|error| {
            Obstacle::Program(Failure::Unusable(self.command.cannot_start(&error)))
        })
    }
}

/// Records the program's replies, unless it fails to take all of the inputs.
fn bless(case: &mut Case<'_>, script: &Script, mut program: Conversation) {
    let (mut reply, mut replies) = (program.reply(), Vec::new());
    let mut place = case.place();
    let mut inputs = script.inputs().peekable();
    while let Some((line, input)) = inputs.next_if(|_| reply.state == State::Waiting) {
        replies.push(std::mem::replace(&mut reply, program.answer(&input)).text);
        place = format!("{}{line}:", case.place());
    }
    replies.push(reply.text);
    let cause = match (&reply.state, inputs.next()) {
        (State::Ended, Some((line, _))) => format!("ended before it took the input of line {line}"),
        (State::Ended | State::Waiting, _) if replies.iter().all(|it| it.trim().is_empty()) => {
            "printed nothing; it may need to flush its output".to_owned()
        }
        (State::Ended | State::Waiting, _) => {
            let (mut text, has_ended) = (String::new(), reply.state == State::Ended);
            let changes = script.bless(&replies, has_ended, &mut |piece| text += piece);
            if !changes.passed() {
                rewrite_with(case, |_, write| {
                    write(&text);
                    Ok(changes)
                });
            }
            return;
        }
        (trouble, _) => trouble.to_string(),
    };
    let errors = excerpt(&reply.errors);
    case.fail_with(&format!(
        "{place} not blessed: the program {cause}\n{errors}"
    ));
}

struct Run {
    program: Conversation,
    matcher: Matcher,
    timeout: Duration,
    types_ahead: bool,
    /// How far the dialogue had come when the program last asked for input that was not due.
    stalled_at: Option<usize>,
}

impl Run {
    /// Types each input when its prompt has come, as a person would. A program that opens a new
    /// `Scanner` for each line would lose whatever was typed ahead.
    fn converse(&mut self) -> Result<(), Fault> {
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
            let limit = since + self.timeout;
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

    fn explain(&self, fault: Fault, place: &str) -> String {
        let seconds = self.timeout.as_secs_f64();
        // What a program does with input that was not due says nothing about it.
        let has_stalled = self.stalled_at == Some(self.matcher.progress());
        let cause = match fault {
            Fault::Ended(_) | Fault::Flooded if has_stalled => DIFFERS.to_owned(),
            Fault::Ended(status) if !status.success() => format!("crashed with {status}"),
            Fault::Ended(_) if !self.matcher.differs() => "ended without printing this".to_owned(),
            Fault::Ended(_) | Fault::Differs => DIFFERS.to_owned(),
            Fault::Hung if self.matcher.is_enough() => {
                format!("hung: it timed out {seconds} s after the game ended, and was stopped")
            }
            Fault::Hung => State::Hung(self.timeout).to_string(),
            Fault::Flooded => State::Flooded.to_string(),
        };
        let (line, diff) = self.matcher.first_difference();
        let text = format!("{place}{line}: the program {cause} (- expected, + printed)\n{diff}");
        match excerpt(&String::from_utf8_lossy(&self.program.errors)) {
            errors if errors.is_empty() || has_stalled => text,
            errors => text + "Its standard error:\n" + &errors,
        }
    }
}

const DIFFERS: &str = "differs from the transcript";
