//! The rows of a lesson's `--report`.

use super::word::{result, wrong_letters};
use crate::engine::Language;
use crate::history::PractisedWord;

pub const REPORT_COLUMNS: [&str; 8] = [
    "Lesson",
    "Learner",
    "Word",
    "Result",
    "Wrong letters",
    "Hints",
    "Misspellings",
    "Accents typed",
];

#[derive(Clone, Debug, PartialEq)]
pub struct ReportRow {
    /// Its place among the lesson's rows.
    pub place: usize,
    /// The word, which the cells hide while it is unfinished.
    pub word: String,
    /// The cells under [`REPORT_COLUMNS`].
    pub cells: [String; REPORT_COLUMNS.len()],
}

pub fn report_row(
    started: &str,
    players: &str,
    language: Option<Language>,
    word: &PractisedWord,
) -> ReportRow {
    let shown = match word.solved {
        None => word.word.replace(char::is_alphabetic, "_"),
        Some(_) => word.word.clone(),
    };
    ReportRow {
        place: word.round as usize - 1,
        word: word.word.clone(),
        cells: [
            started.to_owned(),
            players.to_owned(),
            shown,
            result(word).1.to_owned(),
            wrong_letters(word, language).join(" "),
            word.hints.to_string(),
            word.misspellings.join(" / "),
            word.flawed
                .clone()
                .map(|(_, typed)| typed)
                .unwrap_or_default(),
        ],
    }
}
