//! Tests another program against a transcript, or records it in one.

use std::error::Error;
use std::io::Read;
use std::path::Path;
use std::process::Command;

use super::case::{Case, Verdict};
use super::check::{add_doubts, open, rewrite_with};
use super::comparison::Comparison;
use crate::cli::child::{Conversation, ProgramCommand, excerpt};
use crate::cli::failure::Failure;
use crate::cli::options::ReplayArgs;
use crate::mark::State;
use crate::transcript::{Matcher, Script, replay};

const MAX_TRANSCRIPT_BYTES: u64 = 16 << 20;

pub struct Program<'a> {
    command: ProgramCommand,
    args: &'a ReplayArgs,
    /// Set once a case has passed that way, so that later cases need not wait for prompts.
    types_ahead: bool,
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
        let mut transcript = Vec::new();
        let mut file = open(case.path, self.args)?.take(MAX_TRANSCRIPT_BYTES + 1);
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
        let matcher = Matcher::new(&transcript)?;
        let program = self.start(command, transcript.len())?;
        let mut comparison = Comparison::new(matcher, program, self.types_ahead);
        match comparison.converse() {
            Ok(()) => self.types_ahead |= comparison.has_typed_ahead(),
            Err(fault) => case.fail_with(&comparison.explain(fault, &case.place())),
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
    let errors = excerpt(&reply.errors, "  ");
    case.fail_with(&format!(
        "{place} not blessed: the program {cause}\n{errors}"
    ));
}
