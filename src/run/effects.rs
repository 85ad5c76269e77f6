//! What a run asks of its driver.

use std::time::Duration;

use crate::history::Record;
use crate::present::Page;
use crate::present::practice::ReportRow;
use crate::present::sound::Sound;
use crate::present::terminal::{Offer, Row};
use crate::session::{Entry, Origin, Reply};

/// The answer to one input. A driver carries out its fields in order, so no move is shown before
/// it has been saved.
pub struct Effects {
    pub kept: Kept,
    pub shown: Shown,
    pub next: Next,
}

/// What to save.
#[derive(Default)]
pub struct Kept {
    /// The line that has just been played. There is at most one, so the run's session is still as
    /// this line left it.
    pub played: Option<Played>,
    /// Lines for the history.
    pub records: Vec<String>,
    /// The rows of a lesson's report that may have changed.
    pub report: Vec<ReportRow>,
}

impl Kept {
    pub(super) fn remember(&mut self, record: &impl Record) {
        self.records.push(record.line());
    }
}

pub struct Played {
    pub origin: Origin,
    pub text: String,
    pub reply: Reply,
}

impl Played {
    pub fn entry(&self) -> Entry<'_> {
        Entry {
            origin: self.origin,
            text: &self.text,
        }
    }
}

/// What to show.
#[derive(Default)]
pub struct Shown {
    /// For standard output, where it stays.
    pub text: Page,
    /// For standard error.
    pub messages: Vec<Message>,
    /// What stands under the text for now, in the place of the last such drawing.
    pub live: Option<Live>,
    /// To play one after another, in the place of whatever is playing.
    pub sounds: Option<Vec<Sound>>,
    /// A lesson's word, to be spoken.
    pub speech: Option<String>,
}

impl Shown {
    pub(super) fn take(&mut self) -> Self {
        Self {
            text: self.text.take(),
            messages: std::mem::take(&mut self.messages),
            live: self.live.take(),
            sounds: self.sounds.take(),
            speech: self.speech.take(),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Message {
    Notice(String),
    Warning(String),
    /// A warning that follows the number of the last line of input.
    AboutLine(&'static str),
}

/// Rows that are drawn over as the game goes on: a spin, a toss-up, the line that is being typed,
/// or the whole of `--big`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Live {
    pub rows: Vec<Row>,
    /// Its row and column, unless it is hidden.
    pub cursor: Option<(usize, usize)>,
    /// Whether the rows go on the screen that has no scrollback.
    pub fills_window: bool,
}

/// What to wait for. A run gives the same answer until it has come.
pub enum Next {
    /// There is more to do at once.
    Tick,
    /// Any input, or else this time.
    WakeAt(Duration),
    /// Keys, however long they take.
    Keys,
    Line(Ask),
    /// The outcome of saving the game under this name.
    Save(String),
    Stop(Result<RunEnd, Fault>),
}

impl Next {
    /// How long the wait may last from `now`, if it has a limit.
    pub fn patience(&self, now: Duration) -> Option<Duration> {
        match self {
            Self::WakeAt(time) => Some(time.saturating_sub(now)),
            _ => None,
        }
    }
}

/// How a person is asked for a line. A script's prompt is in the shown text instead.
#[derive(Default)]
pub struct Ask {
    pub prompt: Page,
    pub is_hidden: bool,
    pub offer: Offer,
}

impl Ask {
    /// For a line that is never drawn, and so needs no prompt.
    pub fn hidden() -> Self {
        Self {
            is_hidden: true,
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnd {
    Finished,
    /// An earlier run had finished the game, which allows one attempt.
    AlreadyPlayed,
    Quit,
    EndOfInput,
}

/// Why a run cannot go on. All but the last stop it only under `--strict`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it was refused ({0})")]
    Refused(&'static str),
    #[error("the game could not be saved")]
    NotSaved,
    #[error("the computer chose a move that the rules refuse")]
    IllegalDecision,
}
