//! When two answers are the same.

use unicode_normalization::char::is_combining_mark;

use super::alphabet::{Alphabet, Letter};
use super::spelling::Language;
use crate::text::{clean, inside_quotes};

/// The characters that every answer may spell as two letters.
pub const LIGATURES: [(char, &str); 3] = [('ß', "ss"), ('æ', "ae"), ('œ', "oe")];

/// How much of a text counts when it is compared with another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strictness {
    /// Letters, digits, spaces and punctuation.
    #[default]
    Exact,
    /// Letters, digits and spaces.
    Words,
    /// Letters and digits.
    Letters,
}

/// The form that is equal for texts which differ only in case, accents, the style of quotes and
/// dashes, and the length of runs of spaces.
pub fn answer_key(text: &str) -> String {
    key(text, Alphabet::Latin.into(), Strictness::Exact)
}

/// Like [`answer_key`], but it keeps the letters of `language` apart, and leaves out whatever
/// `strictness` does not count. Unless that is exact, `&` becomes `and`.
pub fn key(text: &str, language: Language, strictness: Strictness) -> String {
    let mut key = String::with_capacity(text.len());
    let mut after_letter = false;
    for c in clean(text).chars() {
        if after_letter && is_combining_mark(c) {
            continue;
        }
        let letter = language.letter(c).or_else(|| Letter::new(c));
        after_letter = letter.is_some();
        let lower = c.to_lowercase().next().unwrap_or(c);
        let is_own_letter = letter.map(Letter::as_char) == Some(lower);
        let ligature = LIGATURES
            .iter()
            .find(|pair| pair.0 == lower && !is_own_letter);
        match (ligature, letter, plain_punctuation(lower)) {
            (Some((_, spelt)), ..) => key.push_str(spelt),
            (_, Some(letter), _) => key.push(letter.as_char()),
            (.., ' ') if key.ends_with(' ') || strictness == Strictness::Letters => {}
            (.., '…') if strictness == Strictness::Exact => key.push_str("..."),
            (.., c) if strictness == Strictness::Exact || c == ' ' || c.is_alphanumeric() => {
                key.push(c)
            }
            (.., '&') => key.push_str("and"),
            _ => {}
        }
    }
    key
}

/// The straight quote or the hyphen that `c` is a form of, or else `c` itself.
pub fn plain_punctuation(c: char) -> char {
    match c {
        '‘' | '’' | '‚' | '‛' | '′' | 'ʼ' | '´' | '`' => '\'',
        '“' | '”' | '„' | '‟' | '″' | '«' | '»' => '"',
        '‐'..='―' | '−' => '-',
        other => other,
    }
}

/// What a player typed, which is right if it matches with or without one pair of quotes.
pub struct Answer {
    key: String,
    language: Language,
    strictness: Strictness,
}

impl Answer {
    pub fn new(text: &str, language: Language, strictness: Strictness) -> Self {
        Self {
            key: key(text, language, strictness),
            language,
            strictness,
        }
    }

    pub fn matches(&self, secret: &str) -> bool {
        let secret = key(secret, self.language, self.strictness);
        [&self.key, self.unquoted()]
            .iter()
            .any(|typed| spells(typed, &secret, self.language))
    }

    pub fn unquoted(&self) -> &str {
        inside_quotes(&self.key).map_or(&self.key, str::trim)
    }
}

/// Whether `typed` is `secret`, with any of its letters in their other spelling, such as ue for ü.
fn spells(typed: &str, secret: &str, language: Language) -> bool {
    let rest = secret.chars().try_fold(typed, |rest, c| {
        let other = language.other_spellings().iter().find(|pair| pair.0 == c);
        rest.strip_prefix(c).or_else(|| rest.strip_prefix(other?.1))
    });
    rest == Some("")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exact(typed: &str) -> Answer {
        Answer::new(typed, Alphabet::Latin.into(), Strictness::Exact)
    }

    #[test]
    fn answers_may_differ_in_form_alone() {
        for (typed, secret) in [
            ("it's here", "it’s here"),
            ("CREME   BRULEE", "crème brûlée"),
            ("STRASSE", "Straße"),
            ("aether oeuvre", "Æther œuvre"),
            ("well - so...", "Well — so…"),
            ("“hello”", "hello"),
            ("' hello '", "hello"),
            ("\"yes\"", "“Yes”"),
            ("\"she said \"yes\"\"", "She said \"yes\""),
            ("ΟΔΟΣ", "οδός"),
            ("istanbul", "İstanbul"),
            ("замок", "за\u{301}мок"),
        ] {
            assert!(exact(typed).matches(secret), "{typed}");
        }
    }

    #[test]
    fn anything_else_is_wrong() {
        for (typed, secret) in [
            ("hello world", "hello, world"),
            ("helloworld", "hello world"),
            ("\"\"hello\"\"", "hello"),
            ("\"hello'", "hello"),
            ("yes", "\"yes\""),
            ("мои", "мой"),
            ("a क", "a कि"),
            ("whatever the answer is", "the answer"),
        ] {
            assert!(!exact(typed).matches(secret), "{typed}");
        }
    }
}
