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
    /// All has been said, and only the status is left.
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

/// A path as it is safe to print.
pub fn shown(path: &Path) -> String {
    clean(&path.to_string_lossy()).into_owned()
}

/// The same, as a word for a shell.
pub fn quoted(path: &Path) -> String {
    shlex::try_quote(&shown(path))
        .unwrap_or_default()
        .into_owned()
}
