//! What the daily review and the statistics share: their three looks, bars and dates.

use jiff::civil::Date;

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
        let Self::Drawn(columns) = self else {
            return page.line(style, text);
        };
        let mut line = String::new();
        for word in text.split(' ') {
            if !line.is_empty() && line.chars().count() + word.chars().count() > columns {
                page.line(style, line.trim_end());
                line.clear();
            }
            line.extend([word, " "]);
        }
        page.line(style, line.trim_end());
    }
}

/// Adds two pages as columns, the second starting at column `at`.
pub(super) fn side_by_side(page: &mut Page, halves: &[Page; 2], at: usize) {
    let [left, right] = halves.each_ref().map(lines);
    let blank = Page::default();
    for row in 0..left.len().max(right.len()) {
        let first = left.get(row).unwrap_or(&blank);
        page.append(first);
        if let Some(second) = right.get(row) {
            let gap = at.saturating_sub(first.text().chars().count());
            page.plain(&" ".repeat(gap)).append(second);
        }
        page.end_line();
    }
}

fn lines(page: &Page) -> Vec<Page> {
    let (mut lines, mut line) = (Vec::new(), Page::default());
    for (style, text) in page.spans() {
        for part in text.split_inclusive('\n') {
            line.styled(style, part.trim_end_matches('\n'));
            if part.ends_with('\n') {
                lines.push(std::mem::take(&mut line));
            }
        }
    }
    lines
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
