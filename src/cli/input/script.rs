//! Lines from standard input as it comes: a pipe, a file, or a terminal that edits for itself.

use std::io::{self, IsTerminal, StdinLock};

use crate::cli::failure::Failure;
use crate::session::MAX_LINE;
use crate::text::{LineReader, RawLine, clean, is_comment};

pub struct Script {
    lines: LineReader<StdinLock<'static>>,
    pub is_terminal: bool,
}

/// What one line of input turned out to be.
#[derive(PartialEq)]
pub enum Heard {
    Line,
    /// A blank line, or a script's comment.
    Nothing,
    End,
}

impl Script {
    pub fn open() -> Self {
        Self {
            lines: LineReader::new(io::stdin().lock(), MAX_LINE),
            is_terminal: io::stdin().is_terminal(),
        }
    }

    pub fn line_number(&self) -> u64 {
        self.lines.number()
    }

    pub fn may_wait(&self) -> bool {
        self.lines.may_wait()
    }

    /// Reads one line, cleaned, into `line`, which stays empty for one that is too long.
    pub fn read(&mut self, line: &mut String) -> Result<Heard, Failure> {
        Ok(match self.lines.next_line().map_err(Failure::reading)? {
            None => Heard::End,
            Some(RawLine::TooLong) => Heard::Line,
            Some(RawLine::Text(raw)) => {
                let text = clean(&raw);
                match !self.is_terminal && is_comment(&text) {
                    true => Heard::Nothing,
                    false => accept(&text, line),
                }
            }
        })
    }
}

/// Puts clean `text` in `line`, unless it is too long.
pub fn accept(text: &str, line: &mut String) -> Heard {
    if text.len() <= MAX_LINE {
        line.push_str(text);
    }
    if text.is_empty() {
        Heard::Nothing
    } else {
        Heard::Line
    }
}
