//! The board in words, and where letters have landed on it.

use super::spelling::name;
use crate::engine::Pattern;
use crate::present::words::{counted, list};

/// The cells of each word, with each cell's place on the whole board.
fn words(pattern: &Pattern) -> Vec<Vec<(usize, Option<&str>)>> {
    let cells: Vec<_> = pattern.cells().enumerate().collect();
    let words = cells.split(|&(_, cell)| cell == Some(" "));
    words
        .filter(|word| !word.is_empty())
        .map(<[_]>::to_vec)
        .collect()
}

/// Punctuation is spoken, but is not counted as a letter.
fn is_counted(cell: Option<&str>) -> bool {
    cell.is_none_or(|text| text.starts_with(char::is_alphanumeric))
}

/// Such as `2 words. Word 1, 6 letters: blank, E, 4 blanks.`, with a line for each word.
pub fn whole(pattern: &Pattern) -> String {
    let words = words(pattern);
    let mut text = counted(words.len() as u64, "word");
    for (number, word) in (1..).zip(&words) {
        let letters = word.iter().filter(|&&(_, cell)| is_counted(cell)).count();
        text += &match (words.len(), number) {
            (1, _) => ", ".to_owned(),
            (_, 1) => format!(". Word {number}, "),
            _ => format!("\nWord {number}, "),
        };
        if letters > 0 {
            text += &format!("{}: ", counted(letters as u64, "letter"));
        }
        let runs = word.chunk_by(|a, b| a.1.is_none() && b.1.is_none());
        let parts: Vec<_> = runs
            .map(|run| match (run[0].1, run.len()) {
                (Some(cell), _) => name(cell, pattern.language()),
                (None, 1) => "blank".to_owned(),
                (None, blanks) => format!("{blanks} blanks"),
            })
            .collect();
        text += &parts.join(", ");
        text += ".";
    }
    text
}

/// Where the cells that pass `is_meant` are, such as `word 1, letters 3 and 4; word 2, letter 4`.
pub fn places(pattern: &Pattern, is_meant: impl Fn(usize, &str) -> bool) -> String {
    let words = words(pattern);
    let in_word = |(number, word): (usize, &Vec<(usize, Option<&str>)>)| {
        let letters = (1..).zip(word.iter().filter(|&&(_, cell)| is_counted(cell)));
        let meant =
            letters.filter(|&(_, &(place, cell))| cell.is_some_and(|cell| is_meant(place, cell)));
        let found: Vec<usize> = meant.map(|(count, _)| count).collect();
        let noun = if found.len() == 1 {
            "letter"
        } else {
            "letters"
        };
        let word = if words.len() == 1 {
            String::new()
        } else {
            format!("word {number}, ")
        };
        (!found.is_empty()).then(|| format!("{word}{noun} {}", list(&found, "and")))
    };
    (1..)
        .zip(&words)
        .filter_map(in_word)
        .collect::<Vec<_>>()
        .join("; ")
}
