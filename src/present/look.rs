//! The ways in which the program can show itself.

use super::Voice;
use super::terminal::Window;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// The same whatever the window.
    Plain,
    /// Sentences alone, for a screen reader.
    Spoken,
    Json,
    /// Drawn for a terminal, and scrolling with the dialogue.
    Drawn(Window),
    /// As `Drawn`, but a game fills the window.
    Big(Window),
}

impl Look {
    /// Only a drawn look depends on the window.
    pub fn window(self) -> Option<Window> {
        match self {
            Self::Drawn(window) | Self::Big(window) => Some(window),
            Self::Plain | Self::Spoken | Self::Json => None,
        }
    }

    pub fn voice(self) -> Voice {
        match self {
            Self::Spoken => Voice::Spoken,
            _ => Voice::Written,
        }
    }

    pub fn resized(self, window: Window) -> Self {
        match self {
            Self::Drawn(_) => Self::Drawn(window),
            Self::Big(_) => Self::Big(window),
            Self::Plain | Self::Spoken | Self::Json => self,
        }
    }
}
