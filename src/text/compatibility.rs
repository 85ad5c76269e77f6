//! Characters that only stand for ordinary ones, as text pasted from a PDF often has.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Replaces ligatures such as ﬁ and ĳ, full-width forms and styled letters with the characters that
/// they stand for, and the ʻokina with the quotation mark that it looks like.
///
/// This is done to puzzles and lines before they enter a game, and never to a transcript, so that
/// a game that was saved with such characters plays as it did.
pub fn spell_out(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.chars().any(stands_for_others) {
        return Cow::Borrowed(text);
    }
    let mut spelt = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            'ʻ' | 'ʽ' => spelt.push('‘'),
            c if stands_for_others(c) => spelt.extend([c].into_iter().nfkc()),
            c => spelt.push(c),
        }
    }
    Cow::Owned(spelt.nfc().collect())
}

/// Signs such as ™, ½ and º have compatibility forms too, but they are not letters to guess.
fn stands_for_others(c: char) -> bool {
    matches!(c,
        'ʻ' | 'ʽ' | 'Ĳ' | 'ĳ' | 'ŉ' | 'Ǆ'..='ǌ' | 'Ǳ'..='ǳ' | 'ϐ'..='ϖ' | 'ϰ'..='ϲ' | 'ϴ' | 'ϵ'
        | 'Ⅰ'..='ⅿ' | 'Ⓐ'..='ⓩ' | 'ﬀ'..='ﬆ' | '！'..='～' | '𝐀'..='𝟿'
        | 'ℂ' | 'ℊ'..='ℓ' | 'ℕ' | 'ℙ'..='ℝ' | 'ℤ' | 'ℨ' | 'ℬ' | 'ℭ' | 'ℯ'..='ℴ')
}

#[cfg(test)]
mod tests {
    use super::spell_out;

    #[test]
    fn forms_of_letters_are_spelt_out_and_signs_are_kept() {
        assert_eq!(
            spell_out("ﬁsh ĳs Ｈello！ Hawaiʻi ǆ 𝐛𝐨𝐥𝐝 Ⅳ"),
            "fish ijs Hello! Hawai‘i dž bold IV"
        );
        assert_eq!(spell_out("1º ½ ™ x² ß œ…"), "1º ½ ™ x² ß œ…");
    }
}
