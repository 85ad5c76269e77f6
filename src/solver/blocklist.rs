//! Slurs and obscenities, which the solver never volunteers.
//!
//! The list is model-written. In it `*` stands for any letters, `_` for the gap between two words,
//! and an entry covers its plural and its possessive.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::engine::Letter;

#[derive(Default)]
struct List {
    whole: HashSet<&'static str>,
    /// Whether letters may come before, the letters themselves, and whether any may come after.
    parts: Vec<(bool, &'static str, bool)>,
}

static LIST: LazyLock<List> = LazyLock::new(|| {
    let mut list = List::default();
    for entry in include_str!("blocklist.txt").split_whitespace() {
        match (
            entry.starts_with('*'),
            entry.trim_matches('*'),
            entry.ends_with('*'),
        ) {
            (false, word, false) => drop(list.whole.insert(word)),
            part => list.parts.push(part),
        }
    }
    list
});

/// Prefixes of harmless words that would otherwise match an entry.
const INNOCENT: [&str; 9] = [
    "crape",
    "jape",
    "pissar",
    "shitake",
    "snigger",
    "spice",
    "spike",
    "swank",
    "scunthorpe",
];

/// Whether any word of `text`, or any two together, is on the list.
pub fn is_blocked(text: &str) -> bool {
    let plain = |c| Letter::new(c).map_or(' ', Letter::as_char);
    let text: String = text.chars().map(plain).collect();
    let words: Vec<_> = text.split_whitespace().collect();
    let mut pairs = words.windows(2).map(|pair| pair.join("_"));
    words.iter().any(|word| is_listed(word)) || pairs.any(|pair| is_whole(&pair))
}

fn is_listed(word: &str) -> bool {
    let has = |&(before, part, after): &(bool, &str, bool)| match (before, after) {
        (true, true) => word.contains(part),
        (true, false) => word.ends_with(part),
        (false, _) => word.starts_with(part),
    };
    (is_whole(word) || LIST.parts.iter().any(has))
        && !INNOCENT.iter().any(|start| word.starts_with(start))
}

fn is_whole(word: &str) -> bool {
    let mut stems = ["", "s", "es"]
        .into_iter()
        .filter_map(|ending| word.strip_suffix(ending));
    stems.any(|stem| LIST.whole.contains(stem))
}

#[cfg(test)]
mod tests {
    use super::is_blocked;

    #[test]
    fn entries_match_in_their_forms_and_not_inside_innocent_words() {
        for text in [
            "TURDS",
            "a bastard's luck",
            "Bullshitting",
            "white-trash",
            "ЖОПА",
        ] {
            assert!(is_blocked(text), "{text}");
        }
        for text in [
            "classic cocktail",
            "spices",
            "assess the title",
            "white rabbit",
            "raccoon",
            "",
        ] {
            assert!(!is_blocked(text), "{text}");
        }
    }
}
