//! Fitting styled text to columns, by display width.

use std::iter::repeat_n;

use unicode_width::UnicodeWidthStr;

use crate::engine::cells;
use crate::present::{Page, Style};

/// A page that holds one line, without its ending.
pub type Row = Page;

pub fn line(style: Style, text: &str) -> Row {
    let mut line = Row::default();
    line.styled(style, text);
    line
}

/// Summed cell by cell, as terminals do: they know no ligatures.
pub fn columns(text: &str) -> usize {
    // Most of a table is ASCII, lines and blocks, which need no look-up.
    let is_narrow = |c| matches!(c, ' '..='~' | '─'..='▟');
    let simple = (text.chars()).try_fold(0, |sum, c| is_narrow(c).then_some(sum + 1));
    simple.unwrap_or_else(|| cells(text).map(UnicodeWidthStr::width).sum())
}

pub fn width(line: &Row) -> usize {
    columns(line.text())
}

pub fn spaces(count: usize) -> String {
    " ".repeat(count)
}

/// `text`, or as much as fits before an ellipsis.
pub fn cut(text: &str, room: usize) -> String {
    if columns(text) <= room {
        return text.to_owned();
    }
    let mut used = 0;
    let kept = cells(text).take_while(|cell| {
        used += columns(cell);
        used < room
    });
    kept.chain((room > 0).then_some("…")).collect()
}

/// `inner` in the middle of `room` columns of `filler`.
pub fn flanked(inner: &Row, room: usize, style: Style, filler: &str) -> Row {
    let spare = room.saturating_sub(width(inner));
    let fill = |count| move |text: &mut String| text.extend(repeat_n(filler, count));
    let mut whole = Row::default();
    whole
        .with(style, fill(spare / 2))
        .append(inner)
        .with(style, fill(spare - spare / 2));
    whole
}

/// One row of a box: `inner` in the middle of `inside` columns of filler, between two sides.
pub fn framed(inner: &Row, inside: usize, style: Style, [left, filler, right]: [&str; 3]) -> Row {
    let mut whole = line(style, left);
    whole
        .append(&flanked(inner, inside, style, filler))
        .styled(style, right);
    whole
}

pub fn centred(inner: &Row, room: usize) -> Row {
    let margin = room.saturating_sub(width(inner)) / 2;
    let mut whole = line(Style::Plain, &spaces(margin));
    whole.append(inner);
    whole
}

/// Gives `style` to whatever has none, such as the gaps between items.
pub fn filled(row: &Row, style: Style) -> Row {
    let mut whole = Row::default();
    for (own, text) in row.spans() {
        whole.styled(if own == Style::Plain { style } else { own }, text);
    }
    whole
}

/// Two blocks side by side, with `right` starting at column `at`.
pub fn beside(left: &[Row], right: &[Row], at: usize) -> Vec<Row> {
    let row = |row: usize| {
        let mut whole: Row = left.get(row).cloned().unwrap_or_default();
        if let Some(more) = right.get(row).filter(|more| !more.text().is_empty()) {
            let gap = spaces(at.saturating_sub(width(&whole)));
            whole.plain(&gap).append(more);
        }
        whole
    };
    (0..left.len().max(right.len())).map(row).collect()
}

/// Items with `gap` between them, on as many lines as they need. None is split.
pub fn flow(items: impl IntoIterator<Item = Row>, gap: &str, room: usize) -> Vec<Row> {
    let (mut lines, mut used) = (Vec::<Row>::new(), 0);
    let gap_width = columns(gap);
    for item in items {
        let own = width(&item);
        match lines.last_mut() {
            Some(last) if used + gap_width + own <= room => {
                last.plain(gap).append(&item);
                used += gap_width + own;
            }
            _ => {
                lines.push(item);
                used = own;
            }
        }
    }
    lines
}

/// The page's lines, broken between words where possible. Nothing but a space is dropped.
pub fn wrap(page: &Page, room: usize) -> Vec<Row> {
    let styled = |(style, text)| cells(text).map(move |cell| (style, cell));
    let all: Vec<(Style, &str)> = page.spans().flat_map(styled).collect();
    let mut lines = Vec::new();
    for paragraph in all.split_inclusive(|(_, cell)| cell.starts_with('\n')) {
        let mut rest = match paragraph {
            [text @ .., (_, "\n")] => text,
            unfinished => unfinished,
        };
        let hang = hanging_indent(rest, room);
        let mut indent = 0;
        loop {
            let (taken, left) = rest.split_at(break_point(rest, room - indent));
            let mut whole = line(Style::Plain, &spaces(indent));
            for run in taken.chunk_by(|a, b| a.0 == b.0) {
                whole.with(run[0].0, |text| text.extend(run.iter().map(|cell| cell.1)));
            }
            lines.push(whole);
            let Some(word) = left.iter().position(|&(_, cell)| cell != " ") else {
                break;
            };
            (rest, indent) = (&left[word..], hang);
        }
    }
    lines
}

/// An indented line is a row of a table, and goes on under its last column.
fn hanging_indent(cells: &[(Style, &str)], room: usize) -> usize {
    let is_gap = |pair: &[(Style, &str)]| pair.iter().all(|&(_, cell)| cell == " ");
    let mut pairs = cells.windows(2);
    let last_gap = pairs.clone().rposition(is_gap);
    match (pairs.next().is_some_and(is_gap), last_gap) {
        (true, Some(gap)) if gap + 2 <= room / 2 => gap + 2,
        _ => 0,
    }
}

/// How many cells go on a line: at least one, if there are any.
fn break_point(cells: &[(Style, &str)], room: usize) -> usize {
    let mut used = 0;
    let overflows = |&(_, cell): &(Style, &str)| {
        used += columns(cell);
        used > room
    };
    let Some(over) = cells.iter().position(overflows) else {
        return cells.len();
    };
    let space = cells[..=over].iter().rposition(|&(_, cell)| cell == " ");
    space.filter(|&space| space > 0).unwrap_or(over.max(1))
}

pub fn stack(page: &mut Page, lines: &[Row]) {
    for line in lines {
        page.append(line).end_line();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, room: usize) -> Vec<String> {
        let lines = wrap(&line(Style::Good, text), room);
        lines.iter().map(|line| line.text().to_owned()).collect()
    }

    #[test]
    fn text_breaks_between_words_and_within_one_only_if_it_must() {
        assert_eq!(
            wrapped("one two three\n\nx\n", 7),
            ["one two", "three", "", "x"]
        );
        assert_eq!(wrapped("字字字 abcdefg", 5), ["字字", "字", "abcde", "fg"]);
        assert_eq!(wrapped("a字", 0), ["a", "字"]);
    }

    #[test]
    fn a_table_row_goes_on_under_its_last_column() {
        assert_eq!(
            wrapped("  ab  one two six", 14),
            ["  ab  one two", "      six"]
        );
    }

    #[test]
    fn names_are_cut_by_display_width() {
        let cuts = [0, 1, 4, 5, 6].map(|room| cut("字字字", room));
        assert_eq!(cuts, ["", "…", "字…", "字字…", "字字字"]);
    }
}
