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

/// A path as one argument of a printed command, quoted for this platform's shell.
pub fn quoted(path: &Path) -> String {
    let mut name = shown(path);
    if name.starts_with('-') {
        // It would be taken for an option.
        name = shown(&Path::new(".").join(path));
    }
    quoted_argument(&name)
}

/// Text as one argument of a printed command, quoted for this platform's shell.
pub fn quoted_argument(text: &str) -> String {
    let name = clean(text).into_owned();
    match cfg!(windows) {
        true => quoted_for_windows(name),
        false => shlex::try_quote(&name).unwrap_or_default().into_owned(),
    }
}

/// Both `cmd.exe` and PowerShell take double quotes, which a Windows file name cannot contain.
fn quoted_for_windows(name: String) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || r"\/:._-~".contains(c);
    if name.chars().all(is_plain) {
        return name;
    }
    // A backslash would escape the closing quote.
    let padding = if name.ends_with('\\') { "." } else { "" };
    format!("\"{name}{padding}\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_get_double_quotes_only_where_needed() {
        for (name, wanted) in [
            (r"C:\games\été.transcript", r"C:\games\été.transcript"),
            (r"C:\my games\Ann's", r#""C:\my games\Ann's""#),
            ("a&b", r#""a&b""#),
            (r"my games\", r#""my games\.""#),
        ] {
            assert_eq!(quoted_for_windows(name.to_owned()), wanted);
        }
    }
}
