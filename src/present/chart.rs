//! What the daily review and the statistics share: their three looks, bars and dates.

use jiff::civil::Date;

use super::terminal::layout::{line, stack, wrap};
use super::{Page, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// The same whatever the window.
    Plain,
    /// For a terminal of this many columns.
    Drawn(usize),
    /// Sentences alone, for a screen reader.
    Spoken,
}

impl Manner {
    pub(super) fn columns(self) -> usize {
        match self {
            Self::Drawn(columns) => columns,
            Self::Plain | Self::Spoken => 80,
        }
    }

    /// Draws a bar of `filled` cells, in a track of `width`.
    pub(super) fn bar(self, page: &mut Page, style: Style, filled: usize, width: usize) {
        let (full, empty) = match self {
            Self::Drawn(_) => ("■", "·"),
            Self::Plain | Self::Spoken => ("#", "."),
        };
        page.styled(style, &full.repeat(filled));
        page.styled(Style::Dim, &empty.repeat(width.saturating_sub(filled)));
    }

    /// Adds a sentence on its own line, broken between words if a window is too narrow for it.
    pub(super) fn say(self, page: &mut Page, style: Style, text: &str) {
        match self {
            Self::Drawn(columns) => stack(page, &wrap(&line(style, text), columns)),
            Self::Plain | Self::Spoken => page.line(style, text),
        }
    }
}

/// Such as `1 March 2026`.
pub(super) fn long_date(date: Date) -> String {
    date.strftime("%-d %B %Y").to_string()
}

pub(super) fn wrong_guesses(count: u32) -> String {
    match count {
        0 => "no wrong guesses".to_owned(),
        1 => "1 wrong guess".to_owned(),
        _ => format!("{count} wrong guesses"),
    }
}
