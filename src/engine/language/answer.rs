//! When two answers are the same.

use unicode_normalization::char::is_combining_mark;

use super::Letter;
use crate::text::{clean, inside_quotes};

/// The form that is equal for texts which differ only in case, accents, the style of quotes and
/// dashes, and the length of runs of spaces.
pub fn answer_key(text: &str) -> String {
    let mut key = String::with_capacity(text.len());
    let mut after_letter = false;
    for c in clean(text).chars().flat_map(char::to_lowercase) {
        if after_letter && is_combining_mark(c) {
            continue;
        }
        let letter = Letter::new(c);
        after_letter = letter.is_some();
        match c {
            ' ' if key.ends_with(' ') => {}
            'ß' => key.push_str("ss"),
            'æ' => key.push_str("ae"),
            'œ' => key.push_str("oe"),
            '…' => key.push_str("..."),
            '‘' | '’' | '‚' | '‛' | '′' | 'ʼ' | '´' | '`' => key.push('\''),
            '“' | '”' | '„' | '‟' | '″' | '«' | '»' => key.push('"'),
            '‐'..='―' | '−' => key.push('-'),
            _ => key.push(letter.map_or(c, Letter::as_char)),
        }
    }
    key
}

/// What a player typed, which is right if it matches with or without one pair of quotes.
pub struct Answer {
    key: String,
}

impl Answer {
    pub fn new(text: &str) -> Self {
        Self {
            key: answer_key(text),
        }
    }

    pub fn matches(&self, secret: &str) -> bool {
        let secret = answer_key(secret);
        self.key == secret || self.unquoted() == secret
    }

    pub fn unquoted(&self) -> &str {
        inside_quotes(&self.key).map_or(&self.key, str::trim)
    }
}

#[cfg(test)]
mod tests {
    use super::Answer;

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
            assert!(Answer::new(typed).matches(secret), "{typed}");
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
            assert!(!Answer::new(typed).matches(secret), "{typed}");
        }
    }
}
