//! What became of one transcript.

use std::fmt::Display;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::cli::failure::shown;

/// Each is numbered by the exit status that it calls for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Passed = 0,
    Failed = 1,
    /// The file could not be read, understood or written.
    Unusable = 2,
}

/// What would make a failed transcript pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    Bless,
    RedecideAndBless,
    /// Blessing without `--strict` would only hide the mistake.
    CorrectByHand,
}

pub struct Case<'a> {
    pub path: &'a Path,
    pub verdict: Verdict,
    /// Differences, for standard output.
    pub out: String,
    /// Warnings and errors, for standard error.
    pub err: String,
    pub remedy: Option<Remedy>,
    pub needs_rewriting: bool,
    pub time: Duration,
    started: Instant,
}

impl<'a> Case<'a> {
    /// It has passed until something fails it.
    pub fn start(path: &'a Path) -> Self {
        Self {
            path,
            verdict: Verdict::Passed,
            out: String::new(),
            err: String::new(),
            remedy: None,
            needs_rewriting: false,
            time: Duration::ZERO,
            started: Instant::now(),
        }
    }

    pub fn end(self) -> Self {
        let time = self.started.elapsed();
        Self { time, ..self }
    }

    /// What goes before a line number.
    pub fn place(&self) -> String {
        shown(self.path) + ":"
    }

    /// Fails the case with `text` on standard output, unless there is none.
    pub fn fail_with(&mut self, text: &str) {
        if !text.is_empty() {
            self.out += text;
            self.verdict = self.verdict.max(Verdict::Failed);
        }
    }

    pub fn unusable(&mut self, cause: impl Display) {
        self.err += &format!("hangwheel: {}: {cause}\n", shown(self.path));
        self.verdict = Verdict::Unusable;
    }
}
