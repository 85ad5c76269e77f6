//! What a driver tells a run.

pub use tui_input::InputRequest as Edit;

use crate::present::terminal::Window;
use crate::session::MAX_LINE;
use crate::text::{clean, spell_out};

pub enum Input {
    /// Only time has passed.
    Tick,
    Typed(Typed),
    /// All the keys that have arrived together, so that a paste is drawn once.
    Keys(Vec<Key>),
    /// A key is waiting for the line editor's next prompt.
    TypedAhead,
    Resize(Window),
    /// The program was stopped and continued, and a shell may have used the screen.
    Resumed,
    /// The message for the success or failure of `save FILE`.
    Saved(Result<String, String>),
    /// Something has gone wrong outside the game, which goes on.
    Warning(String),
}

/// What came at a prompt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// A clean line. An empty one stands for a line that was too long to keep.
    Line(String),
    Blank,
    End,
}

impl Typed {
    /// Cleans a line as it was typed.
    pub fn from_raw(raw: &str) -> Self {
        let cleaned = clean(raw);
        match spell_out(&cleaned) {
            text if raw.len().max(text.len()) > MAX_LINE => Self::Line(String::new()),
            text if text.is_empty() => Self::Blank,
            text => Self::Line(text.into_owned()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Edit(Edit),
    Enter,
    Escape,
    Tab,
    /// The line before in the history.
    Up,
    Down,
    /// Ctrl-R.
    Search,
    /// Ctrl-D.
    End,
}

impl Key {
    /// What Ctrl and this letter mean.
    pub fn control(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_lowercase() {
            'a' => Self::Edit(Edit::GoToStart),
            'b' => Self::Edit(Edit::GoToPrevChar),
            'd' => Self::End,
            'e' => Self::Edit(Edit::GoToEnd),
            'f' => Self::Edit(Edit::GoToNextChar),
            'h' => Self::Edit(Edit::DeletePrevChar),
            'j' | 'm' => Self::Enter,
            'k' => Self::Edit(Edit::DeleteTillEnd),
            'n' => Self::Down,
            'p' => Self::Up,
            'r' => Self::Search,
            'u' => Self::Edit(Edit::DeleteFromStart),
            'w' => Self::Edit(Edit::DeletePrevWord),
            'y' => Self::Edit(Edit::Yank),
            _ => return None,
        })
    }
}
