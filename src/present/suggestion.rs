//! What `hangwheel suggest` says about a board.

use crate::solver::{Answer, Suggestion, percent};

pub fn advice(suggestion: &Suggestion) -> String {
    let mut text = String::new();
    if let Some(letter) = suggestion.letter() {
        text += &format!(
            "Call {letter} ({}).\n",
            likelihood(suggestion.letter_chance())
        );
    }
    text += if suggestion.answers().is_empty() {
        "No known answer fits.\n"
    } else {
        "Likeliest answers:\n"
    };
    for answer in suggestion.answers() {
        text += &format!("{:>5}  {}\n", likelihood(answer.chance()), answer.text());
    }
    text
}

fn likelihood(chance: f32) -> String {
    match percent(chance) {
        0 => "<1%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// The letter and the likeliest answer, separated by a tab.
pub fn row(suggestion: &Suggestion) -> String {
    let letter = suggestion.letter().map(|letter| letter.to_string());
    let answer = suggestion.answers().first().map_or("", Answer::text);
    format!("{}\t{answer}\n", letter.unwrap_or_default())
}
