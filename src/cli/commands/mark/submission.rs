//! Builds and runs the program in one folder.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::cli::child::{Conversation, Heard, ProgramCommand, excerpt};
use crate::mark::{self, Guidance, Marks, Program, Reply, State, Verdict};

/// A compiler may take this many times as long as a reply.
const BUILD_TIME_FACTOR: u32 = 6;
/// How often the progress is shown during a build.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

pub struct Submission<'a> {
    folder: &'a Path,
    command: &'a ProgramCommand,
    timeout: Duration,
    /// Called often, to show that marking goes on.
    on_turn: &'a mut dyn FnMut(),
    /// The latest run of the program, or why it could not be started.
    run: Option<Result<Conversation, String>>,
}

impl<'a> Submission<'a> {
    pub fn new(
        folder: &'a Path,
        command: &'a ProgramCommand,
        timeout: Duration,
        on_turn: &'a mut dyn FnMut(),
    ) -> Self {
        Self {
            folder,
            command,
            timeout,
            on_turn,
            run: None,
        }
    }

    /// # Errors
    ///
    /// Fails if the build or the program cannot be started.
    pub fn mark(
        mut self,
        build: Option<&ProgramCommand>,
        guidance: &Guidance,
    ) -> Result<Marks, String> {
        if let Some(build) = build
            && let Err(verdict) = self.await_build(self.launch(build)?)
        {
            return Ok(Marks::all(&verdict));
        }
        let marks = mark::mark(&mut self, guidance);
        self.run.transpose().map(|_| marks)
    }

    fn launch(&self, command: &ProgramCommand) -> Result<Conversation, String> {
        (command.inside(self.folder))
            .and_then(|ready| Conversation::start(ready, self.timeout, 0))
            .map_err(|error| command.cannot_start(&error))
    }

    /// A failure is the verdict of every check.
    fn await_build(&mut self, mut build: Conversation) -> Result<(), Verdict> {
        build.child.close_input();
        let (limit, started) = (self.timeout * BUILD_TIME_FACTOR, Instant::now());
        let mut printed = String::new();
        let cause = loop {
            (self.on_turn)();
            match build.listen(Instant::now() + PROGRESS_INTERVAL) {
                Heard::Exit(status) if status.success() => return Ok(()),
                Heard::Exit(status) => break format!("failed with {status}"),
                Heard::Flood => break State::Flooded.to_string(),
                _ if started.elapsed() > limit => break State::Hung(limit).to_string(),
                Heard::Text(text) => printed += &text,
                Heard::Reading | Heard::Silence => {}
            }
        };
        let printed = excerpt(&(printed + &build.take_errors()), "| ");
        Err(Verdict {
            dialogue: printed.lines().map(str::to_owned).collect(),
            ..Verdict::unknown(format!("the build {cause}"))
        })
    }

    fn reply(&mut self, ask: impl FnOnce(&mut Conversation) -> Reply) -> Reply {
        (self.on_turn)();
        match &mut self.run {
            Some(Ok(program)) => ask(program),
            _ => Reply::silent(State::Ended),
        }
    }
}

impl Program for Submission<'_> {
    fn start(&mut self) -> Reply {
        // Only one program may run at a time.
        self.run = None;
        self.run = Some(self.launch(self.command));
        self.reply(Conversation::reply)
    }

    fn answer(&mut self, line: &str) -> Reply {
        self.reply(|program| program.answer(line))
    }
}
