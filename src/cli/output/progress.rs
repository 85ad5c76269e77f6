//! A count on standard error, for long work at a terminal.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crate::cli::output::tell_raw;

const FIRST_AFTER: Duration = Duration::from_millis(500);
const EVERY: Duration = Duration::from_millis(100);

pub struct Progress {
    /// `None` when nobody is watching.
    due: Option<Instant>,
    width: usize,
}

impl Progress {
    pub fn start() -> Self {
        let due = io::stderr()
            .is_terminal()
            .then(|| Instant::now() + FIRST_AFTER);
        Self { due, width: 0 }
    }

    pub fn update(&mut self, state: impl Display) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let state = state.to_string();
            self.width = self.width.max(state.len());
            tell_raw(&format!("\r{state:0$}", self.width));
            self.due = Some(Instant::now() + EVERY);
        }
    }

    /// Erases the count, so that other output can follow.
    pub fn clear(&mut self) {
        if self.width > 0 {
            tell_raw(&format!("\r{:1$}\r", "", std::mem::take(&mut self.width)));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
