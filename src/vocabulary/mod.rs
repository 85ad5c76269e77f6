//! What a word list asks of a learner: each entry's right answers, its alphabet, and whether
//! capitals count.

mod endings;
mod forms;
mod language;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use crate::engine::{Card, Language, Puzzle, Strictness, key};
use forms::Forms;
pub use language::likely_language;

/// No real clue suits more words than this.
const MAX_SYNONYMS: usize = 24;
/// With fewer small first letters than one in this many, a list capitalises every entry.
const ENTRIES_FOR_EACH_SMALL_LETTER: usize = 10;
/// A clue with more words than this is a definition or an example, and not a translation.
const LONGEST_TRANSLATION: usize = 3;

/// A card for each of `words`. Their synonyms are looked for in `list`.
pub fn cards(words: &[Puzzle], list: &[Puzzle], language: Option<Language>) -> Vec<Card> {
    let forms = |text: &str, other_side: Option<&str>, word: &Puzzle| {
        Forms::of(text, other_side, language.unwrap_or(word.language()))
    };
    let meaning = |clue: &str| key(clue, words[0].language(), Strictness::Letters);
    let clues = words.iter().filter_map(Puzzle::clue);
    let mut suiting: HashMap<_, Vec<_>> = clues.map(|clue| (meaning(clue), Vec::new())).collect();
    for (other, clue) in list.iter().filter_map(|other| Some((other, other.clue()?))) {
        let meanings = forms(clue, Some(other.text()), other).right;
        for own in meanings.iter().map(String::as_str).chain([clue]) {
            let found = suiting.get_mut(&meaning(own));
            if let Some(found) = found.filter(|found| found.len() < MAX_SYNONYMS) {
                found.push(other);
            }
        }
    }
    let card = |word: &Puzzle| {
        let Forms { right, doubtful } = forms(word.text(), word.clue(), word);
        let others = word.clue().and_then(|clue| suiting.get(&meaning(clue)));
        let others = others.into_iter().flatten();
        let others = others.flat_map(|other| forms(other.text(), other.clue(), other).right);
        let mut synonyms: Vec<_> = others.chain(doubtful).collect();
        synonyms.retain(|other| !right.contains(other));
        synonyms.sort();
        synonyms.dedup();
        let forms = if right == [word.text()] {
            Vec::new()
        } else {
            right
        };
        Card { forms, synonyms }
    };
    words.iter().map(card).collect()
}

/// Whether the list shows that capitals are part of a spelling, as `Wednesday` beside `week` does.
pub fn capitals_matter(list: &[Puzzle]) -> bool {
    let first_letter = |word: &Puzzle| word.text().chars().find(|c| c.is_alphabetic());
    let small = list
        .iter()
        .filter_map(first_letter)
        .filter(|c| c.is_lowercase());
    small.count() * ENTRIES_FOR_EACH_SMALL_LETTER >= list.len()
        && list
            .iter()
            .any(|word| word.text().contains(char::is_uppercase))
}

/// The entry that asks for this one's clue, if that can be played.
pub fn other_side(word: &Puzzle) -> Option<Puzzle> {
    Puzzle::described(word.clue()?, word.category().unwrap_or(""), word.text()).ok()
}

/// One of the clues, if most are short enough to be translations. It is the last,
/// which a lesson is the least likely to ask for next.
pub fn sample_translation(list: &[Puzzle]) -> Option<&str> {
    let is_translated = |word: &&Puzzle| {
        let first_meaning = word
            .clue()
            .and_then(|clue| clue.split([',', ';', '/', '(']).next());
        let is_short = |text: &str| text.split_whitespace().count() <= LONGEST_TRANSLATION;
        first_meaning.is_some_and(is_short) && other_side(word).is_some()
    };
    let translated: Vec<_> = list.iter().filter(is_translated).collect();
    translated
        .last()?
        .clue()
        .filter(|_| 2 * translated.len() > list.len())
}
