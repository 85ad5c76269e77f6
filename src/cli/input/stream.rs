//! Reads standard input without the line editor: a pipe, a file or a plain terminal.

use std::io::{self, IsTerminal, StdinLock};

use crate::cli::failure::Failure;
use crate::session::MAX_LINE;
use crate::text::{LineReader, RawLine, clean, is_comment, spell_out};

pub struct Stream {
    lines: LineReader<StdinLock<'static>>,
    pub is_terminal: bool,
}

/// What one line of input turned out to be.
#[derive(PartialEq)]
pub enum LineKind {
    Text,
    Blank,
    /// Only a script has comments.
    Comment,
    End,
}

impl Stream {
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

    /// Reads one line as it is, or `None` at the end of input.
    pub fn read_uncleaned(&mut self) -> Result<Option<String>, Failure> {
        match self.lines.next_line().map_err(Failure::reading)? {
            None => Ok(None),
            Some(RawLine::Text(raw)) => Ok(Some(raw.into_owned())),
            Some(RawLine::TooLong) => Err(Failure::unusable(format_args!(
                "a line is longer than {MAX_LINE} bytes"
            ))),
        }
    }

    /// Reads one line, cleaned, into `line`, which stays empty for one that is too long.
    pub fn read(&mut self, line: &mut String) -> Result<LineKind, Failure> {
        Ok(match self.lines.next_line().map_err(Failure::reading)? {
            None => LineKind::End,
            Some(RawLine::TooLong) => LineKind::Text,
            Some(RawLine::Text(raw)) => {
                let text = clean(&raw);
                match !self.is_terminal && is_comment(&text) {
                    true => {
                        line.push_str(&text);
                        LineKind::Comment
                    }
                    false => accept(&text, line),
                }
            }
        })
    }
}

/// Puts what a person has typed in `line`, cleaned, unless it is too long.
pub fn accept_typed(typed: &str, line: &mut String) -> LineKind {
    match typed.len() > MAX_LINE {
        true => LineKind::Text,
        false => accept(&clean(typed), line),
    }
}

/// Puts clean `text` in `line`, unless it is too long.
fn accept(text: &str, line: &mut String) -> LineKind {
    let text = spell_out(text);
    if text.len() <= MAX_LINE {
        line.push_str(&text);
    }
    if text.is_empty() {
        LineKind::Blank
    } else {
        LineKind::Text
    }
}
