//! What marking needs from a running program.

use std::fmt;
use std::time::Duration;

pub trait Program {
    /// Starts the program afresh, and returns what it prints before it first waits.
    fn start(&mut self) -> Reply;

    fn answer(&mut self, line: &str) -> Reply;
}

/// All that a program printed between one input and the next.
#[derive(Clone)]
pub struct Reply {
    pub text: String,
    /// Its standard error.
    pub errors: String,
    pub state: State,
}

impl Reply {
    pub fn silent(state: State) -> Self {
        Self {
            text: String::new(),
            errors: String::new(),
            state,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Waiting,
    Ended,
    /// With this exit status.
    Crashed(String),
    /// For this long.
    Hung(Duration),
    Flooded,
}

impl State {
    pub fn is_broken(&self) -> bool {
        !matches!(self, Self::Waiting | Self::Ended)
    }
}

/// It completes "the program".
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Waiting => f.write_str("waited for input"),
            Self::Ended => f.write_str("ended"),
            Self::Crashed(status) => write!(f, "crashed with {status}"),
            Self::Hung(limit) => {
                let seconds = limit.as_secs_f64();
                write!(f, "hung: it timed out after {seconds} s, and was stopped")
            }
            Self::Flooded => f.write_str("flooded its output, and was stopped"),
        }
    }
}
