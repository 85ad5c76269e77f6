//! The moves that a person may make now, for completion, hints and JSON.

use super::Verb;
use super::interpret::people;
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
        Turn::Action { spin, buy } => &[(Verb::Spin, spin), (Verb::Buy, buy), (Verb::Solve, true)],
        Turn::Consonant { .. } | Turn::Vowel => &[(Verb::Guess, true)],
        Turn::Answer | Turn::Try { .. } => &[(Verb::Solve, true)],
        Turn::Buzz => &[(Verb::Next, true), (Verb::Buzz, true)],
        Turn::Pick { .. } => &[(Verb::Pick, true)],
    };
    let legal = |&(verb, _): &(Verb, bool)| {
        let choices = match verb {
            Verb::Guess | Verb::Buy | Verb::Pick => {
                let letters = view.legal_letters();
                letters.map(|letter| letter.as_char().to_string()).collect()
            }
            Verb::Buzz => people(view).map(|seat| format!("#{seat}")).collect(),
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
