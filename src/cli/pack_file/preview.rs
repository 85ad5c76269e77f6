//! Shows a few rows under each likely reading of a file, and asks which is right.

use std::path::Path;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, shown};
use crate::library::{PuzzleList, PuzzleRow};
use crate::pack::Pack;
use crate::present::{Page, Style};

const TITLES: [&str; 3] = ["Category", "Puzzle", "Clue"];
const INDENT: &str = "   ";

/// Returns the place in `labels` of the reading that the person chose.
pub fn ask(
    path: &Path,
    pack: &Pack,
    labels: &[String],
    console: &mut Console,
) -> Result<usize, Failure> {
    let others = pack.alternatives.iter().map(|(_, puzzles)| puzzles);
    // Four readings fit on a screen of 24 lines.
    let height = if labels.len() > 3 { 2 } else { 3 };
    let width = console.window().columns;
    let mut page = Page::default();
    page.line(
        Style::Plain,
        format_args!("{} can be read in more than one way.", shown(path)),
    );
    for (index, puzzles) in [&pack.puzzles].into_iter().chain(others).enumerate() {
        let (label, compared) = match index {
            0 => ("the likeliest", &pack.alternatives[0].1),
            _ => (labels[index].as_str(), &pack.puzzles),
        };
        page.end_line();
        page.show(Style::Command, format_args!("{}. ", index + 1));
        page.line(Style::Heading, label);
        let rows = puzzles
            .rows()
            .skip(first_difference(puzzles, compared, height));
        table(&mut page, &rows.take(height).collect::<Vec<_>>(), width);
    }
    page.end_line();
    console.show(&page);

    let count = labels.len();
    let mut prompt = Page::default();
    prompt.show(
        Style::Plain,
        format_args!("Which is right, 1 to {count}? [1] "),
    );
    loop {
        let answer = console
            .ask(&prompt)?
            .filter(|answer| !answer.trim().eq_ignore_ascii_case("quit"));
        let answer = answer.ok_or(Failure::Silent(0))?;
        let number = match answer.trim().trim_end_matches('.') {
            "" => Some(1),
            text => text
                .parse()
                .ok()
                .filter(|number| (1..=count).contains(number)),
        };
        page.clear();
        match number {
            Some(_) => page.line(
                Style::Dim,
                "That is remembered for this file. --choose asks again.",
            ),
            None => page.line(
                Style::Refusal,
                format_args!("Enter a number from 1 to {count}."),
            ),
        }
        console.show(&page);
        console.out.flush()?;
        if let Some(number) = number {
            return Ok(number - 1);
        }
    }
}

/// Where to start so that `height` rows show how the two lists differ.
fn first_difference(puzzles: &PuzzleList, other: &PuzzleList, height: usize) -> usize {
    let place = puzzles.rows().zip(other.rows()).position(|(a, b)| a != b);
    place.filter(|&place| place >= height).unwrap_or(0)
}

/// Writes the columns that hold anything, within `width`.
fn table(page: &mut Page, rows: &[PuzzleRow<'_>], width: usize) {
    let rows: Vec<_> = rows
        .iter()
        .map(|row| [row.category, row.text, row.clue])
        .collect();
    let widest = |column: usize| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    };
    let mut columns: Vec<_> = (0..TITLES.len())
        .filter(|&column| widest(column) > 0)
        .map(|column| (column, widest(column).max(TITLES[column].len())))
        .collect();
    let room = width
        .saturating_sub(INDENT.len() + 2 * columns.len())
        .max(columns.len());
    while columns.iter().map(|(_, width)| width).sum::<usize>() > room
        && let Some((_, width)) = columns.iter_mut().max_by_key(|(_, width)| *width)
    {
        *width -= 1;
    }
    let styled = rows.iter().map(|row| (Style::Plain, row));
    for (style, row) in [(Style::Dim, &TITLES)].into_iter().chain(styled) {
        let cells: Vec<_> = columns
            .iter()
            .map(|&(column, width)| fitted(row[column], width))
            .collect();
        page.line(
            style,
            format_args!("{INDENT}{}", cells.join("  ").trim_end()),
        );
    }
}

/// `text`, cut or padded to `width`.
fn fitted(text: &str, width: usize) -> String {
    let mut cell = text.to_owned();
    if text.width() > width {
        let mut used = 0;
        let fits = |c: &char| {
            used += c.width().unwrap_or(0);
            used < width
        };
        cell = text.chars().take_while(fits).chain(['…']).collect();
    }
    let padding = " ".repeat(width.saturating_sub(cell.width()));
    cell + &padding
}
