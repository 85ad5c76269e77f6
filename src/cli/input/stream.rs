//! Reads standard input without the line editor: a pipe, a file or a plain terminal.

use std::io::{self, BufRead, IsTerminal, Stdin};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::cli::failure::Failure;
use crate::run::Typed;
use crate::session::MAX_LINE;
use crate::text::{LineReader, RawLine};

pub struct Stream {
    lines: LineReader<Stdin>,
    pub is_terminal: bool,
}

impl Stream {
    pub fn open() -> Self {
        Self {
            lines: LineReader::new(io::stdin(), MAX_LINE),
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

    pub fn read(&mut self) -> Result<Typed, Failure> {
        Ok(match self.lines.next_line().map_err(Failure::reading)? {
            None => Typed::End,
            Some(RawLine::TooLong) => Typed::Line(String::new()),
            Some(RawLine::Text(raw)) => Typed::from_raw(&raw),
        })
    }
}

/// Whether more input, or its end, comes within half a second. If not, nothing more can be read.
pub fn is_input_coming() -> bool {
    let (arrived, arrival) = mpsc::channel();
    let watch = move || arrived.send(io::stdin().lock().fill_buf().map(drop));
    let patience = Duration::from_millis(500);
    thread::Builder::new().spawn(watch).is_ok() && arrival.recv_timeout(patience).is_ok()
}
