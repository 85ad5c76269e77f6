//! The ways a run can end badly, and their exit statuses.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;

use crate::text::{ReadError, clean};

pub const INTERRUPTED: u8 = 130;

#[derive(Debug)]
pub enum Failure {
    /// A `--strict` failure.
    Strict(String),
    /// A bad option, an unusable file or failed output.
    Unusable(String),
    /// An exit status whose cause has already been reported, or needs no message.
    Silent(u8),
}

impl Failure {
    pub fn unusable(cause: impl Display) -> Self {
        Self::Unusable(cause.to_string())
    }

    pub fn file(path: &Path, cause: impl Display) -> Self {
        Self::Unusable(format!("{}: {cause}", shown(path)))
    }

    pub fn reading(error: ReadError) -> Self {
        Self::Unusable(format!("cannot read the input: {error}"))
    }

    pub fn writing(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::Silent(0),
            _ => Self::Unusable(format!("cannot write the output: {error}")),
        }
    }
}

/// A path without the characters that are unsafe to print.
pub fn shown(path: &Path) -> String {
    clean(&path.to_string_lossy()).into_owned()
}

/// A path as one argument of a printed command.
pub fn quoted(path: &Path) -> String {
    shlex::try_quote(&shown(path))
        .unwrap_or_default()
        .into_owned()
}
