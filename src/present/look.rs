//! The ways in which the program can show itself.

use std::fmt::Display;

use super::terminal::Window;
use super::terminal::layout::{stack, wrap};
use super::{Page, Style, Voice};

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

    /// A look that is not drawn has the width of a usual window.
    pub fn columns(self) -> usize {
        self.window().map_or(80, |window| window.columns)
    }

    /// Draws a bar of `filled` cells, in a track of `width`.
    pub(super) fn bar(self, page: &mut Page, style: Style, filled: usize, width: usize) {
        let (full, empty) = self.window().map_or(("#", "."), |_| ("■", "·"));
        page.styled(style, &full.repeat(filled));
        page.styled(Style::Dim, &empty.repeat(width.saturating_sub(filled)));
    }

    /// Adds lines, broken between words if a window is too narrow for them.
    pub fn add(self, page: &mut Page, lines: &Page) {
        match self.window() {
            Some(window) => stack(page, &wrap(lines, window.columns)),
            None => _ = page.append(lines),
        }
    }

    /// [Adds](Self::add) one line.
    pub fn say(self, page: &mut Page, style: Style, text: impl Display) {
        let mut line = Page::default();
        line.line(style, text);
        self.add(page, &line);
    }
}
