//! What the results and the report both say of a word.

use crate::engine::{Alphabet, Language, Mark};
use crate::history::PractisedWord;
use crate::present::Style;

pub const UNFINISHED: &str = "unfinished";

pub fn result(word: &PractisedWord) -> (Style, &'static str) {
    match word.mark() {
        None => (Style::Dim, UNFINISHED),
        Some(Mark::Right) => (Style::Good, "solved"),
        Some(mark @ (Mark::Helped | Mark::Flawed(_))) => (Style::Advice, mark.name()),
        Some(mark @ Mark::Misspelt) => (Style::Refusal, mark.name()),
        Some(mark @ Mark::Missed) => (Style::Bad, mark.name()),
    }
}

pub fn wrong_letters(word: &PractisedWord, language: Option<Language>) -> Vec<String> {
    let language = language.unwrap_or(Alphabet::Latin.into());
    language
        .capitals(&word.wrong_letters)
        .chars()
        .map(String::from)
        .collect()
}
