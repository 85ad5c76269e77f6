//! What to type at each turn, shown after the cursor while the line is empty.

use crate::engine::{Turn, View};
use crate::present::words::list;

/// The longest wording first. It mentions `hint` only while there is one to be had.
pub fn advice(view: &View) -> Vec<String> {
    let (hint, or_hint) = match view.hints_left {
        Some(0) => ("", ""),
        Some(_) | None => ("hint, ", ", or hint"),
    };
    let hint = match (view.house_rules, view.has_turn_to_skip()) {
        (true, true) => format!("undo, skip, {hint}"),
        (true, false) => format!("undo, {hint}"),
        (false, _) => hint.to_owned(),
    };
    let vowel = match view.turn {
        Turn::Action { buy: true, .. } => "a vowel, ",
        _ => "",
    };
    let wordings: &[&str] = match (view.turn, view.forgiving) {
        (Turn::Guess, _) if view.segment.is_spelling() => &[
            &format!("or if you are stuck, a letter, {hint}giveup"),
            "or a letter",
        ],
        (Turn::Study, _) => &[],
        (Turn::Recall, _) => &["or giveup"],
        (Turn::Guess, false) => &[
            &format!("or solve WORD, {hint}help"),
            "or solve, help",
            "or help",
        ],
        (Turn::Guess, true) => &[
            &format!("or the whole word, {hint}help"),
            "or the word",
            "or help",
        ],
        (Turn::Action { wild: true, .. }, _) => &["wild calls one more consonant", "or help"],
        (Turn::Action { spin: true, .. }, false) => &[
            &format!("Enter spins; or {hint}help, quit"),
            "Enter spins",
            "or help",
        ],
        (Turn::Action { spin: true, .. }, true) => &[
            &format!("Enter spins; or {vowel}the answer, {hint}help"),
            &format!("Enter spins; or {hint}help"),
            "Enter spins; or help",
            "Enter spins",
            "or help",
        ],
        (Turn::Action { .. }, false) => {
            &[&format!("or {hint}help, quit; Tab completes"), "or help"]
        }
        (Turn::Action { buy: true, .. }, true) => &[
            &format!("or type a vowel, the answer, {hint}help"),
            "or a vowel or the answer",
            "or help",
        ],
        (Turn::Action { .. }, true) => &[&format!("or type the answer, {hint}help"), "or help"],
        (Turn::Consonant { .. } | Turn::Vowel, _) => {
            &[&format!("type one letter{or_hint}"), "one letter"]
        }
        (Turn::Answer, false) => &["punctuation counts; case does not"],
        (Turn::Answer, true) => &[
            "all of it, or just the missing letters",
            "only the letters count",
        ],
        (Turn::Buzz, _) if view.falling_prize().is_some() => {
            &["Enter shows a letter; or type the answer", "Enter is next"]
        }
        (Turn::Buzz, _) => buzzing(view),
        (Turn::Pick { .. }, _) => &[&format!("type the letters{or_hint}"), "the letters"],
        (Turn::Mystery { .. }, _) => &[
            "type flip for $10000 or Bankrupt, or keep",
            "flip is $10000 or Bankrupt",
            "flip or keep",
        ],
        (Turn::FinalSpin, _) => &[
            "Enter spins; each consonant will pay that plus $1000",
            "Enter spins",
        ],
        (Turn::Letter, _) => &["type one letter; vowels are free", "one letter"],
        (Turn::SolveOrPass, _) => &[
            &format!("type the answer, pass, {hint}help"),
            "the answer, or pass",
        ],
        (Turn::Choose, _) => {
            let numbers = list(1..=view.detail.categories().len(), "or");
            return vec![format!("type {numbers}"), numbers];
        }
        (Turn::Try { .. }, true) => &["all of it, or the missing letters", "the answer"],
        (Turn::Try { .. }, false) => &[&format!("type the whole answer{or_hint}"), "the answer"],
    };
    wordings.iter().map(|&wording| wording.to_owned()).collect()
}

fn buzzing(view: &View) -> &'static [&'static str] {
    match (view.people_at_buzzers().count(), view.forgiving) {
        (1, true) => &["next shows a letter; or type the answer", "or help"],
        (1, false) => &["next shows a letter; buzz ANSWER answers", "or help"],
        _ => &["next shows a letter; buzz NAME ANSWER answers", "or help"],
    }
}
