//! Standard output and standard error. Nothing else writes to them, and neither can panic.

pub mod gallery;
pub mod progress;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstream::AutoStream;

use crate::cli::failure::Failure;
use crate::text::clean_indented;

const BATCH: usize = 32 * 1024;

/// Text on its way to standard output. Nothing is shown until it is flushed.
#[derive(Default)]
pub struct Output {
    pub text: String,
}

impl Output {
    pub fn is_full(&self) -> bool {
        self.text.len() >= BATCH
    }

    /// Adds `text`, and flushes if there is a batch to write.
    pub fn print(&mut self, text: &str) -> Result<(), Failure> {
        self.text.push_str(text);
        if self.is_full() { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        // The text already has or lacks colour, so nothing is stripped here.
        let mut stdout = AutoStream::always(io::stdout().lock());
        let written = stdout
            .write_all(self.text.as_bytes())
            .and_then(|()| stdout.flush());
        self.text.clear();
        written.map_err(Failure::writing)
    }
}

pub fn print_all(text: String) -> Result<(), Failure> {
    Output { text }.flush()
}

/// Says why a run failed, and gives its exit status.
pub fn report(failure: Failure) -> ExitCode {
    let (status, message) = match failure {
        Failure::Strict(message) => (1, message),
        Failure::Unusable(message) => (2, message),
        Failure::Silent(status) => return status.into(),
    };
    warn(message);
    status.into()
}

/// Prints a diagnostic after the program's name.
pub fn warn(message: impl Display) {
    tell(format_args!("hangwheel: {message}"));
}

/// Prints lines on standard error. They are cleaned, since they may quote an option or a file.
pub fn tell(message: impl Display) {
    let mut text = String::new();
    for line in message.to_string().lines() {
        text.extend([&clean_indented(line), "\n"]);
    }
    tell_raw(&text);
}

/// Prints the program's own text on standard error, without cleaning it.
pub fn tell_raw(text: &str) {
    // There is nowhere left to report a failure.
    _ = io::stderr().write_all(text.as_bytes());
}
