//! What a line means in a lesson, where any word of the language may be the answer.

use super::{Refusal, Verb};
use crate::engine::{Mark, MarkScheme, Segment, Strictness, Turn, View, answer_key, cells};

/// What people type when they want to move on or go back, and are not trying to spell anything.
const REQUESTS: [&str; 13] = [
    "skip",
    "give up",
    "undo",
    "pass",
    "next",
    "exit",
    "hint",
    "clue",
    "i don't know",
    "i dont know",
    "idk",
    "dunno",
    "no idea",
];

/// Whether `line` is an answer, although it could also be read as a command or a letter.
pub(super) fn is_answer(line: &str, scheme: &MarkScheme, view: &View) -> bool {
    let is_one_letter = |text: &str| cells(text).nth(1).is_none();
    if is_one_letter(line) {
        return is_one_letter(scheme.word()) && scheme.mark(line).0 != Mark::Misspelt;
    }
    let starts_like_command = match (Verb::split(line, Some(view)), view.segment) {
        (Some((verb, rest)), Segment::Spelling { .. }) => {
            !verb.belongs_in(Some(view)) || verb.argument().is_empty() && !rest.is_empty()
        }
        _ => false,
    };
    starts_like_command || scheme.mark(line).0 != Mark::Misspelt
}

/// Whether a wrong answer was meant as a try at the word. Two keys pressed at once, or a mistyped
/// command, is not one unless it resembles the word.
pub fn is_attempt(typed: &str, refusal: Option<Refusal>, scheme: &MarkScheme) -> bool {
    match refusal {
        _ if is_request(typed) => false,
        Some(Refusal::Synonym | Refusal::Fragment) => false,
        Some(Refusal::Misfit { meant, .. }) if meant.is_some() || typed.chars().count() <= 2 => {
            scheme.resembles(typed)
        }
        _ => true,
    }
}

fn is_request(typed: &str) -> bool {
    REQUESTS.contains(&answer_key(typed).as_str())
}

/// Refuses an answer that should cost nothing. `as_hangman` is what a forgiving game makes of it.
pub(super) fn check_answer(
    typed: &str,
    scheme: &MarkScheme,
    view: &View,
    as_hangman: Result<(), Refusal>,
) -> Result<(), Refusal> {
    let is_test = view.segment.is_spelling();
    if view.turn != Turn::Recall && scheme.is_synonym(typed) {
        let entry = answer_key(scheme.entry().text());
        match entry.contains('/') && entry.contains(&answer_key(typed)) {
            true => Err(Refusal::Fragment),
            false => Err(Refusal::Synonym),
        }
    } else if scheme.mark(typed).0 != Mark::Misspelt {
        Ok(())
    } else if is_request(typed) {
        let fits = view.pattern.check_fit(typed, Strictness::Letters).is_ok();
        match is_test || fits {
            true => Err(Refusal::NotAnAnswer),
            false => as_hangman,
        }
    } else if is_test && is_attempt(typed, as_hangman.err(), scheme) {
        Ok(())
    } else {
        as_hangman
    }
}
