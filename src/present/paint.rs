//! The colour of each style.

use std::fmt::Write;

use owo_colors::OwoColorize;

use super::{Page, Style};

/// Appends the page to `out` with colour escapes.
pub fn paint(page: &Page, out: &mut String) {
    for (style, text) in page.spans() {
        // Writing to a string cannot fail.
        _ = write!(out, "{}", text.style(look(style)));
    }
}

/// The terminal's own palette, less the colours that vanish on a dark or a light background.
fn look(style: Style) -> owo_colors::Style {
    let plain = owo_colors::Style::new();
    match style {
        Style::Plain => plain,
        Style::Heading | Style::Puzzle | Style::Command => plain.bold(),
        Style::Good => plain.green().bold(),
        Style::Bad | Style::Current => plain.red().bold(),
        Style::Refusal => plain.magenta(),
        Style::Advice => plain.cyan(),
        Style::Money => plain.green(),
        Style::Dim => plain.dimmed(),
    }
}
