//! The moves that a person may make now, for completion, hints and JSON.

use super::Verb;
use crate::engine::{Turn, View};

/// One command, and what may follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legal {
    pub verb: Verb,
    /// Every argument that would be taken, where they can be listed: letters, or seats as `#0`.
    pub choices: Vec<String>,
}

pub fn legal_moves(view: &View) -> Vec<Legal> {
    let verbs: &[(Verb, bool)] = match view.turn {
        Turn::Guess => &[(Verb::Guess, true), (Verb::Solve, true)],
        Turn::Action { spin, buy, wild } => &[
            (Verb::Spin, spin),
            (Verb::Buy, buy),
            (Verb::Wild, wild),
            (Verb::Solve, true),
        ],
        Turn::Consonant { .. } | Turn::Vowel | Turn::Letter => &[(Verb::Guess, true)],
        Turn::Answer => &[(Verb::Solve, true), (Verb::Pass, view.forgiving)],
        Turn::Try { .. } | Turn::Recall => &[(Verb::Solve, true)],
        Turn::Study => &[(Verb::Next, true)],
        Turn::SolveOrPass => &[(Verb::Solve, true), (Verb::Pass, true)],
        Turn::Mystery { .. } => &[(Verb::Flip, true), (Verb::Keep, true)],
        Turn::FinalSpin => &[(Verb::Spin, true)],
        Turn::Choose => &[(Verb::Choose, true)],
        Turn::Buzz => &[(Verb::Next, true), (Verb::Buzz, true)],
        Turn::Pick { .. } => &[(Verb::Pick, true)],
    };
    let legal = |&(verb, _): &(Verb, bool)| {
        let choices = match verb {
            Verb::Guess | Verb::Buy | Verb::Pick => {
                let letters = view.legal_letters();
                letters.map(|letter| letter.as_char().to_string()).collect()
            }
            Verb::Choose => (1..=view.detail.categories().len())
                .map(|number| number.to_string())
                .collect(),
            Verb::Buzz => view
                .people_at_buzzers()
                .map(|seat| format!("#{seat}"))
                .collect(),
            _ => Vec::new(),
        };
        Legal { verb, choices }
    };
    verbs
        .iter()
        .filter(|(_, allowed)| *allowed)
        .map(legal)
        .collect()
}

/// Each legal move as a line to send, such as `spin` or `buy e`.
pub fn legal_lines(view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    for Legal { verb, choices } in legal_moves(view) {
        lines.extend(choices.is_empty().then(|| verb.name().to_owned()));
        lines.extend(
            choices
                .iter()
                .map(|choice| format!("{} {choice}", verb.name())),
        );
    }
    lines
}
