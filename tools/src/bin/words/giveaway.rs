//! Whether a word of a clue gives the answer away.
//!
//! This goes by spelling, so it errs towards refusing: `pet` gives `carpet` away.

use crate::scowl::Scowl;
use crate::wordnet::WordNet;

const SUFFIXES: [&str; 27] = [
    "s", "es", "ed", "ing", "er", "ers", "or", "est", "en", "y", "ly", "ful", "less", "ness",
    "ment", "ion", "ation", "ist", "ian", "al", "ous", "ive", "able", "ish", "ance", "th", "ty",
];
const PREFIXES: [&str; 5] = ["un", "in", "im", "dis", "re"];
/// These tell a player nothing, though `forget` and `theme` are spelled with them.
const FILLERS: [&str; 4] = ["and", "for", "the", "you"];
const SHORTEST_STEM: usize = 3;

/// True if the two share a stem, or one is a part of the other.
pub fn gives_away(hint: &str, answer: &str, scowl: &Scowl, wordnet: &WordNet) -> bool {
    if hint.len() < SHORTEST_STEM || FILLERS.contains(&hint) {
        return false;
    }
    let stems = |word| stems(word, scowl, wordnet);
    let (hint_stems, answer_stems) = (stems(hint), stems(answer));
    let in_hint = |stem: &String| hint_stems.contains(stem);
    answer_stems.iter().any(in_hint)
        || parts(answer, scowl)
            .into_iter()
            .flat_map(stems)
            .any(|stem| in_hint(&stem))
        || hint_stems
            .iter()
            .any(|stem| parts(stem, scowl).contains(&answer))
}

/// The word itself and the common words that it may be formed from.
fn stems(word: &str, scowl: &Scowl, wordnet: &WordNet) -> Vec<String> {
    let mut stems = wordnet.bases(word).to_vec();
    for rest in SUFFIXES
        .iter()
        .filter_map(|suffix| word.strip_suffix(suffix))
    {
        if rest.len() < SHORTEST_STEM {
            continue;
        }
        stems.extend([rest.to_owned(), format!("{rest}e")]);
        stems.extend(rest.strip_suffix('i').map(|rest| format!("{rest}y")));
        let mut letters = rest.chars();
        if letters
            .next_back()
            .is_some_and(|last| letters.as_str().ends_with(last))
        {
            stems.push(letters.as_str().to_owned());
        }
    }
    let unprefixed = PREFIXES
        .iter()
        .filter_map(|prefix| word.strip_prefix(prefix));
    stems.extend(unprefixed.map(str::to_owned));
    stems.retain(|stem| stem.len() >= SHORTEST_STEM && scowl.is_common(stem));
    stems.push(word.to_owned());
    stems
}

/// The halves of every way to split the word into two common words.
fn parts<'a>(word: &'a str, scowl: &Scowl) -> Vec<&'a str> {
    (SHORTEST_STEM..=word.len().saturating_sub(SHORTEST_STEM))
        .filter_map(|at| word.split_at_checked(at))
        .filter(|(left, right)| scowl.is_common(left) && scowl.is_common(right))
        .flat_map(|(left, right)| [left, right])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(hint: &str, answer: &str) -> bool {
        let scowl = Scowl::new("bake bow cat for get happy mouse rain rainbow run", "");
        gives_away(
            hint,
            answer,
            &scowl,
            &WordNet::sample(&[], &[("mice", "mouse")]),
        )
    }

    #[test]
    fn stems_inflections_and_parts_give_a_word_away() {
        for (hint, answer) in [
            ("cat", "cat"),
            ("running", "run"),
            ("baking", "baker"),
            ("happiness", "unhappy"),
            ("mice", "mouse"),
            ("rains", "rainbow"),
            ("rainbows", "rain"),
        ] {
            assert!(check(hint, answer), "{hint} {answer}");
        }
    }

    #[test]
    fn shared_letters_alone_do_not() {
        for (hint, answer) in [("catch", "cat"), ("train", "rain"), ("for", "forget")] {
            assert!(!check(hint, answer), "{hint} {answer}");
        }
    }
}
