//! Prints each result as it comes, then the failed files and the count.

use std::path::Path;

use super::case::{Case, Remedy, Verdict};
use super::junit::Junit;
use crate::cli::failure::{Failure, quoted, shown};
use crate::cli::options::ReplayArgs;
use crate::cli::output::progress::Progress;
use crate::cli::output::{self, Output, tell};

/// Past this many files, the command that blesses them names the paths that were given instead.
const MAX_FILES_IN_COMMAND: usize = 20;

pub struct Reporter<'a> {
    args: &'a ReplayArgs,
    out: Output,
    /// Once output has failed, nothing more is printed, but the work goes on.
    output_failure: Option<Failure>,
    progress: Progress,
    junit: Option<Junit<'a>>,
    total: usize,
    passed: usize,
    failed: Vec<(Box<Path>, Option<Remedy>)>,
    worst: Verdict,
}

impl<'a> Reporter<'a> {
    pub fn new(args: &'a ReplayArgs) -> Self {
        Self {
            args,
            out: Output::default(),
            output_failure: None,
            progress: Progress::start(),
            junit: args.junit.as_deref().map(Junit::new),
            total: 0,
            passed: 0,
            failed: Vec::new(),
            worst: Verdict::Passed,
        }
    }

    pub fn expect(&mut self, total: usize) {
        self.total = total;
    }

    pub fn print(&mut self, text: &str) {
        if self.output_failure.is_none() {
            self.output_failure = self.out.print(text).err();
        }
    }

    fn flush(&mut self) {
        if self.output_failure.is_none() {
            self.output_failure = self.out.flush().err();
        }
    }

    pub fn add(&mut self, case: Case<'_>) {
        if !(case.out.is_empty() && case.err.is_empty()) {
            self.progress.clear();
            self.print(&case.out);
            self.flush();
            tell(&case.err);
        }
        if let Some(junit) = &mut self.junit {
            junit.add(&case);
        }
        self.worst = self.worst.max(case.verdict);
        match case.verdict {
            Verdict::Passed => self.passed += 1,
            _ => self.failed.push((case.path.into(), case.remedy)),
        }
        if !self.args.show {
            let (done, total) = (self.passed + self.failed.len(), self.total);
            self.progress
                .update(format_args!("{done} of {total} transcripts"));
        }
    }

    /// # Errors
    ///
    /// Fails if a transcript did, or if the output or the JUnit report could not be written.
    pub fn finish(mut self) -> Result<(), Failure> {
        self.progress.clear();
        if !self.args.show {
            self.print(&self.summary());
        }
        self.flush();
        self.junit.map_or(Ok(()), Junit::write)?;
        match (self.output_failure, self.worst) {
            // A closed pipe is silent, and leaves the status to the transcripts.
            (Some(failure @ Failure::Unusable(_)), _) => Err(failure),
            (_, Verdict::Passed) => Ok(()),
            (_, verdict) => Err(Failure::Silent(verdict as u8)),
        }
    }

    /// Puts a failure of the whole run in the JUnit report, so that CI does not read an old one.
    pub fn abandon(mut self, failure: Failure) -> Failure {
        self.progress.clear();
        if let (Some(mut junit), Failure::Strict(cause) | Failure::Unusable(cause)) =
            (self.junit, &failure)
        {
            let mut case = Case::start(Path::new("replay"));
            case.unusable(cause);
            junit.add(&case);
            if let Err(unwritten) = junit.write() {
                output::report(unwritten);
            }
        }
        failure
    }

    fn summary(&self) -> String {
        let mut text = String::new();
        if !self.failed.is_empty() {
            text += "\nFailed:\n";
            for (path, _) in &self.failed {
                text += &format!("  {}\n", shown(path));
            }
            let is_mistaken = |(_, remedy): &(_, _)| *remedy == Some(Remedy::CorrectByHand);
            if self.failed.iter().any(is_mistaken) {
                text += "Correct each line that an error names. To test a refusal, mark its input with !\n";
            }
            let commands = [Remedy::Bless, Remedy::RedecideAndBless].map(|it| self.command(it));
            if commands.iter().any(Option::is_some) {
                text += "If the new dialogue is right, accept it with:\n";
                text.extend(commands.into_iter().flatten());
            }
        }
        text + &format!("{} passed, {} failed\n", self.passed, self.failed.len())
    }

    fn command(&self, remedy: Remedy) -> Option<String> {
        let mendable = self.failed.iter().filter(|(_, own)| *own == Some(remedy));
        let mut paths: Vec<&Path> = mendable.map(|(path, _)| &**path).collect();
        let redecides = remedy == Remedy::RedecideAndBless;
        // Blessing leaves alone the files that passed, as long as it decides as this run did.
        if paths.len() > MAX_FILES_IN_COMMAND && redecides == self.args.redecide {
            paths = self.args.paths.iter().map(|path| &**path).collect();
        }
        let mut command = "  hangwheel replay --bless".to_owned();
        if redecides {
            command += " --redecide";
        }
        if paths.iter().any(|path| shown(path).starts_with('-')) {
            command += " --";
        }
        for path in &paths {
            command.extend([" ", &quoted(path)]);
        }
        (!paths.is_empty()).then(|| command + "\n")
    }
}
