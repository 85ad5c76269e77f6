//! What the daily review and the statistics share: sentences, bars and dates in each look.

use std::fmt::Display;

use jiff::civil::Date;

use super::terminal::layout::{stack, wrap};
use super::{Look, Page, Style};

impl Look {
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

    /// Adds text on its own line, broken between words if a window is too narrow for it.
    pub fn say(self, page: &mut Page, style: Style, text: impl Display) {
        let mut whole = Page::default();
        whole.line(style, text);
        match self.window() {
            Some(window) => stack(page, &wrap(&whole, window.columns)),
            None => _ = page.append(&whole),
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
