//! How a user's file was read, and the questions that correct it. They name no option.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Page, Style};
use crate::library::PuzzleRow;
use crate::pack::{Pack, Role, Sample, Separator};
use crate::text::clean;

const TITLES: [&str; 3] = ["Word", "Clue", "Category"];
const INDENT: &str = "   ";
const SHOWN_ENTRIES: usize = 5;
const ROLES: [(Role, &str); 5] = [
    (Role::Puzzle, "word"),
    (Role::Clue, "clue"),
    (Role::Category, "category"),
    (Role::Skip, "nothing"),
    (Role::More, "rest of the word"),
];

pub enum Question<'a> {
    IsRight,
    Letters,
    Separator(&'a Separator),
    Header(bool),
    Titles,
    /// A column's number, its first cell, and the role that Enter gives it.
    Role(usize, &'a str, Role),
}

impl Question<'_> {
    pub fn prompt(&self) -> Page {
        let (question, usual) = match self {
            Self::IsRight => ("Is that right, yes or no?".into(), "yes".into()),
            Self::Letters => ("Which is spelled rightly?".into(), "1".into()),
            Self::Separator(current) => {
                let question = "What separates the columns (a sign, tab, space, newline or none)?";
                (question.into(), current.to_string())
            }
            Self::Header(current) => {
                let question = "Is the first row a heading, and not an entry?";
                (question.into(), if *current { "yes" } else { "no" }.into())
            }
            Self::Titles => {
                let question = "Are the lines above the entries titles or headings?";
                (question.into(), "yes".into())
            }
            Self::Role(number, first, usual) => {
                let first = fitted(first, 16);
                let question = format!(
                    "Column {number} ({}): word, clue, category or nothing?",
                    first.trim_end()
                );
                let name = ROLES.iter().find(|(role, _)| role == usual);
                (question, name.map_or("", |(_, name)| name).into())
            }
        };
        let mut page = Page::default();
        page.show(Style::Plain, format_args!("{question} [{usual}] "));
        page
    }

    /// What follows an answer that is not understood.
    pub fn help(&self) -> Page {
        refusal(match self {
            Self::IsRight | Self::Header(_) | Self::Titles => "Type yes or no.",
            Self::Letters => "Type one of the numbers.",
            Self::Separator(_) => "Type what stands between the columns, such as a comma.",
            Self::Role(..) => {
                "Type word, clue, category or nothing. There is one clue and one category at most."
            }
        })
    }
}

pub fn yes_or_no(answer: &str) -> Option<bool> {
    match &*answer.to_lowercase() {
        "y" | "yes" => Some(true),
        "n" | "no" => Some(false),
        _ => None,
    }
}

/// The role whose name, and no other, starts with `answer`.
pub fn role(answer: &str) -> Option<Role> {
    let answer = answer.to_lowercase().replace("none", "no");
    let mut roles = ROLES.iter().filter(|(_, name)| name.starts_with(&answer));
    roles
        .next()
        .filter(|_| roles.next().is_none())
        .map(|found| found.0)
}

pub fn no_words() -> Page {
    refusal("That would leave no words to play, so nothing was changed.")
}

fn refusal(why: &str) -> Page {
    let mut page = Page::default();
    page.line(Style::Refusal, why);
    page
}

/// The count, the first entries and the notes.
pub fn entries(name: &str, pack: &Pack, width: usize) -> Page {
    let mut page = Page::default();
    page.end_line();
    let count = match pack.puzzles.len() {
        1 => "1 entry".into(),
        count @ ..=SHOWN_ENTRIES => format!("{count} entries"),
        count => format!("{count} entries, starting with these"),
    };
    page.line(Style::Plain, format_args!("{name} has {count}:"));
    page.end_line();
    let rows = pack.puzzles.rows().take(SHOWN_ENTRIES);
    let rows = Vec::from_iter(rows.map(cells));
    let widest = |column: usize| {
        rows.iter()
            .chain([&TITLES])
            .map(|row| row[column].width())
            .max()
    };
    let mut widths = [0, 1, 2].map(|column| widest(column).unwrap_or(0));
    let room = width.saturating_sub(INDENT.len() + 5).max(TITLES.len());
    while widths.iter().sum::<usize>() > room
        && let Some(widest) = widths.iter_mut().max()
    {
        *widest -= 1;
    }
    let styled = rows.iter().map(|row| (Style::Plain, row));
    for (style, row) in [(Style::Heading, &TITLES)].into_iter().chain(styled) {
        let cells = [0, 1, 2].map(|column| fitted(row[column], widths[column]));
        page.line(
            style,
            format_args!("{INDENT}{}", cells.join("  ").trim_end()),
        );
    }
    page.end_line();
    for note in &pack.notes {
        page.line(Style::Advice, format_args!("Note: {}.", note.fact));
    }
    if !pack.notes.is_empty() {
        page.end_line();
    }
    page
}

fn cells(row: PuzzleRow<'_>) -> [&str; 3] {
    [row.text, row.clue, row.category]
}

/// The filled cells at the top of each column.
pub fn columns(sample: &Sample) -> Vec<Vec<String>> {
    let column = |place: usize| {
        let cells = sample.rows.iter().filter_map(|row| row.get(place));
        let cells = cells.map(|cell| clean(cell).into_owned());
        cells.filter(|cell| !cell.is_empty()).collect()
    };
    let width = sample.rows.iter().map(Vec::len).max().unwrap_or(0);
    (0..width).map(column).collect()
}

pub fn column_starts(sample: &Sample, width: usize) -> Page {
    let filled = columns(sample)
        .into_iter()
        .filter(|cells| !cells.is_empty());
    let short = |cell: &String| fitted(cell, 24).trim_end().to_owned();
    let line = |cells: Vec<String>| Vec::from_iter(cells.iter().map(short)).join("  |  ");
    numbered(
        "Its columns start like this:",
        &Vec::from_iter(filled.map(line)),
        width,
    )
}

/// The first texts that have letters beyond ASCII, if there are any.
pub fn accented(pack: &Pack) -> Option<String> {
    let texts = pack.puzzles.rows().flat_map(cells);
    let texts = Vec::from_iter(texts.filter(|text| !text.is_ascii()).take(SHOWN_ENTRIES));
    (!texts.is_empty()).then(|| texts.join(", "))
}

pub fn spellings(examples: &[String], width: usize) -> Page {
    numbered("Its letters can be read in these ways:", examples, width)
}

fn numbered(title: &str, lines: &[String], width: usize) -> Page {
    let mut page = Page::default();
    page.end_line();
    page.line(Style::Plain, title);
    page.end_line();
    for (line, number) in lines.iter().zip(1..) {
        page.show(Style::Command, format_args!("{number:>4}  "));
        page.line(
            Style::Plain,
            fitted(line, width.saturating_sub(7)).trim_end(),
        );
    }
    page.end_line();
    page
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
