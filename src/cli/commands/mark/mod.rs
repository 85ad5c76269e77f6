//! `hangwheel mark`.

mod report;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::replay::expand_wildcards;
use crate::cli::child::{Conversation, Heard, ProgramCommand, excerpt};
use crate::cli::failure::{Failure, shown};
use crate::cli::options::MarkArgs;
use crate::cli::output::progress::Progress;
use crate::cli::output::warn;
use crate::mark::{self, CHECKS, Guidance, Marks, Program, Reply, State, Verdict};
use report::Report;

/// A compiler may take this many times as long as a reply.
const BUILD_TIME_FACTOR: u32 = 6;

pub fn run(args: &MarkArgs) -> Result<(), Failure> {
    let program = ProgramCommand::parse("--program", &args.program)?;
    let build = args
        .build
        .as_ref()
        .map(|build| ProgramCommand::parse("--build", build));
    let build = build.transpose()?;
    let folders = folders(&args.folders)?;
    let guidance = Guidance {
        first: args.first.clone(),
        pattern: args.board.clone(),
    };
    let (mut report, mut progress) = (Report::start(args)?, Progress::start());
    for (number, folder) in (1..).zip(&folders) {
        let mut submission = Submission {
            command: &program,
            folder,
            timeout: args.timeout,
            running: None,
            cannot_start: None,
            on_turn: &mut || progress.update(format_args!("marking {number} of {}", folders.len())),
        };
        let marks = match build
            .as_ref()
            .map_or(Ok(()), |build| submission.build(build))
        {
            Ok(()) => mark::mark(&mut submission, &guidance),
            Err(verdict) => CHECKS.map(|_| verdict.clone()),
        };
        let marks: Marks = match submission.cannot_start.take() {
            Some(cause) if args.folders.is_empty() => return Err(Failure::Unusable(cause)),
            Some(cause) => CHECKS.map(|_| Verdict::unknown(&cause)),
            None => marks,
        };
        drop(submission);
        progress.clear();
        report.add(folder, &marks)?;
    }
    report.finish()
}

/// A `*` also matches loose files, such as the sheet of an earlier run, so those are passed over.
fn folders(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    if paths.is_empty() {
        return Ok(vec![".".into()]);
    }
    let mut folders = Vec::new();
    for path in paths.iter().flat_map(|path| expand_wildcards(path)) {
        match path
            .metadata()
            .map_err(|error| Failure::file(&path, error))?
            .is_dir()
        {
            true => folders.push(path),
            false => warn(format_args!(
                "{}: skipped, since it is not a folder",
                shown(&path)
            )),
        }
    }
    match folders.is_empty() {
        true => Err(Failure::unusable("there is no folder to mark")),
        false => Ok(folders),
    }
}

struct Submission<'a> {
    command: &'a ProgramCommand,
    folder: &'a Path,
    timeout: Duration,
    running: Option<Conversation>,
    cannot_start: Option<String>,
    on_turn: &'a mut dyn FnMut(),
}

impl Submission<'_> {
    fn launch(&mut self, command: &ProgramCommand) -> Option<Conversation> {
        let started = command
            .inside(self.folder)
            .and_then(|it| Conversation::start(it, self.timeout, 0));
        self.cannot_start = started
            .as_ref()
            .err()
            .map(|error| command.cannot_start(error));
        started.ok()
    }

    /// A failure is the verdict of every check.
    fn build(&mut self, command: &ProgramCommand) -> Result<(), Verdict> {
        let mut build = self.launch(command).ok_or(Verdict::unknown(""))?;
        build.child.close_input();
        let (limit, started) = (self.timeout * BUILD_TIME_FACTOR, Instant::now());
        let mut printed = String::new();
        let cause = loop {
            (self.on_turn)();
            match build.listen(Instant::now() + Duration::from_millis(200)) {
                Heard::Exit(status) if status.success() => return Ok(()),
                Heard::Exit(status) => break format!("failed with {status}"),
                Heard::Flood => break State::Flooded.to_string(),
                _ if started.elapsed() > limit => break State::Hung(limit).to_string(),
                Heard::Text(text) => printed += &text,
                Heard::Reading | Heard::Silence => {}
            }
        };
        let printed = excerpt(&(printed + &String::from_utf8_lossy(&build.errors)));
        Err(Verdict {
            dialogue: printed
                .lines()
                .map(|line| format!("|{}", &line[1..]))
                .collect(),
            ..Verdict::unknown(format!("the build {cause}"))
        })
    }

    fn reply(&mut self, ask: impl FnOnce(&mut Conversation) -> Reply) -> Reply {
        (self.on_turn)();
        self.running.as_mut().map(ask).unwrap_or(Reply {
            text: String::new(),
            errors: String::new(),
            state: State::Ended,
        })
    }
}

impl Program for Submission<'_> {
    fn start(&mut self) -> Reply {
        // Only one program may run at a time.
        self.running = None;
        self.running = self.launch(self.command);
        self.reply(Conversation::reply)
    }

    fn answer(&mut self, line: &str) -> Reply {
        self.reply(|program| program.answer(line))
    }
}
