//! Why a transcript cannot be played.

use std::fmt::Display;

use crate::text::{ReadError, clean};

/// A transcript is damaged, or could not be read.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct TranscriptError {
    line: u64,
    cause: String,
}

impl TranscriptError {
    pub(super) fn new(line: u64, cause: impl Display) -> Self {
        let cause = clean(&cause.to_string()).into_owned();
        Self { line, cause }
    }

    pub(super) fn reading(line: u64, error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => Self::new(line, error),
            ReadError::Endless(line) => Self::new(line, "it is longer than 64 MiB"),
        }
    }

    /// The line at fault, counted from one.
    pub fn line(&self) -> u64 {
        self.line
    }
}
