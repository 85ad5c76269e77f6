//! Recognises the language of words that plainly need an alphabet of their own.

use std::collections::BTreeMap;

use crate::engine::{Language, Letter, Puzzle};

/// Letters of their own in one language, but in several others only a letter with an accent.
const USUALLY_ACCENTS: &str = "áéíóúâîôõçüё";
/// These have the letters of German, Spanish and Bokmål, which more people mean.
const NEVER_SUGGESTED: [&str; 3] = ["nds", "gl", "nn"];
/// A list with accents in no more than one word of this many is taken to have loanwords.
const WORDS_FOR_EACH_LOANWORD: usize = 20;
const MAX_WORDS_READ: usize = 2_000;

/// The language that the words are most like, and the letters that it would keep apart.
pub fn likely_language(words: &[Puzzle]) -> Option<(Language, Vec<char>)> {
    let words = &words[..words.len().min(MAX_WORDS_READ)];
    let (mut counts, mut accented_words) = (BTreeMap::<char, u32>::new(), 0);
    for word in words.iter().map(|word| word.text().to_lowercase()) {
        accented_words += usize::from(word.chars().any(Letter::is_accented));
        for c in word.chars().filter(|&c| Letter::new(c).is_some()) {
            *counts.entry(c).or_default() += 1;
        }
    }
    let score = |language: &Language| unlikeliness(*language, &counts);
    let own_letters = |language: Language| -> Vec<char> {
        let letters = language.letters().map(Letter::as_char);
        letters
            .filter(|c| Letter::is_accented(*c) && counts.contains_key(c))
            .collect()
    };
    let is_needed = |language: &Language| {
        own_letters(*language)
            .iter()
            .any(|&c| !USUALLY_ACCENTS.contains(c))
    };
    let best = Language::all()
        .filter(|language| !NEVER_SUGGESTED.contains(&language.code().unwrap_or_default()))
        .filter(is_needed)
        .min_by(|a, b| score(a).total_cmp(&score(b)))?;
    (accented_words * WORDS_FOR_EACH_LOANWORD > words.len()).then(|| (best, own_letters(best)))
}

/// How surprising these letters are in `language`, whose letters are ranked by frequency. An
/// accented letter that the alphabet lacks is more surprising than its rarest.
fn unlikeliness(language: Language, counts: &BTreeMap<char, u32>) -> f64 {
    let ranked = language.by_frequency();
    let surprise = |c: char| {
        let letter = language.letter(c);
        let rank = ranked.iter().position(|&own| Some(own) == letter);
        let rank = rank.unwrap_or(2 * ranked.len()) as f64;
        // Such a letter is kept for foreign names, as å is in Finnish.
        let is_rarest = Letter::is_accented(c) && ranked.last() == letter.as_ref();
        match letter {
            Some(letter) if letter.as_char() == c && !is_rarest => rank,
            _ if USUALLY_ACCENTS.contains(c) => rank + 20.0,
            _ => rank + 60.0,
        }
    };
    counts
        .iter()
        .map(|(&c, &count)| surprise(c) * f64::from(count))
        .sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn likely(words: &str) -> Option<&'static str> {
        let words: Vec<_> = words.split(' ').flat_map(Puzzle::new).collect();
        likely_language(&words)?.0.code()
    }

    #[test]
    fn a_language_is_suggested_only_for_letters_of_its_own() {
        for (words, code) in [
            ("año caña canción árbol perro casa", Some("es")),
            ("schön Brücke Straße Mädchen Haus", Some("de")),
            ("hår äpple röd skola katt", Some("sv")),
            ("ryby żółw książka łóżko", Some("pl")),
            ("ліс їжак сонце школа", Some("uk")),
            ("ışık kedi çocuk öğretmen", Some("tr")),
            ("élève école français hôtel fenêtre", None),
            ("θάλασσα οδός", None),
            ("ёлка школа", None),
            ("café naïve because friend", None),
        ] {
            assert_eq!(likely(words), code, "{words}");
        }
        assert_eq!(likely(&("word ".repeat(30) + "piñata")), None);
    }
}
