//! The wording of `hangwheel practice`, before and after its game.

pub mod class;
mod report;
mod summary;
mod word;

pub use report::{REPORT_COLUMNS, ReportRow, report_row};
pub use summary::Summary;
pub use word::{UNFINISHED, result};

use super::words::list;
use crate::engine::Language;

/// Why words look as if they need `language`.
pub fn language_advice(language: Language, letters: &[char]) -> String {
    let name = language.name().unwrap_or_default();
    let has = if letters.len() == 1 {
        "is a letter of its own"
    } else {
        "are letters of their own"
    };
    let letters = list(letters, "and");
    format!("These words look like {name}, where {letters} {has}.")
}
