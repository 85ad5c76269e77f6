//! The table of languages is consistent, and finds each language by the names that people use.

use super::table::ROWS;
use super::{Language, LetterSet};

#[test]
fn each_row_is_consistent() {
    assert_eq!(Language::all().count(), 31);
    for (language, row) in Language::all().zip(ROWS.iter()) {
        let mut letters: Vec<_> = language.letters().collect();
        for &letter in &letters {
            for form in [letter.as_char(), letter.capital()] {
                let found = language.letter(form);
                assert_eq!(
                    found.map(|own| (own, own.is_vowel())),
                    Some((letter, letter.is_vowel()))
                );
            }
            let set = LetterSet::from_iter([letter]);
            assert_eq!(
                letters.iter().filter(|&&other| set.contains(other)).count(),
                1,
                "{}",
                row.code
            );
            assert_eq!(letter.alphabet(), language.alphabet());
        }
        let mut by_frequency = language.by_frequency();
        by_frequency.sort();
        letters.sort();
        assert_eq!(by_frequency, letters, "{}", row.code);
        let given = language.given_letters();
        let vowels = given.iter().filter(|letter| letter.is_vowel()).count();
        assert_eq!((given.len(), vowels), (6, 1), "{}", row.code);
    }
}

#[test]
fn a_language_is_found_by_its_locale_or_its_name() {
    for (name, code) in [
        ("ES", "es"),
        ("pt_BR", "pt"),
        ("en-GB", "en"),
        ("de_DE.UTF-8", "de"),
        ("no", "nb"),
        ("Swedish", "sv"),
        ("sr@ijekavian", "sr"),
        ("sr@ijekavianlatin", "sr-Latn"),
        ("sr-Latn", "sr-Latn"),
    ] {
        assert_eq!(Language::named(name).unwrap().code(), Some(code));
    }
    let message = Language::named("xx").unwrap_err().to_string();
    assert!(
        message.contains("bg (Bulgarian), ca (Catalan)"),
        "{message}"
    );
}

#[test]
fn old_and_new_forms_of_a_letter_are_one() {
    let letter = |code, c| {
        Language::named(code)
            .unwrap()
            .letter(c)
            .map(|letter| letter.as_char())
    };
    assert_eq!(
        [
            letter("ro", 'Ş'),
            letter("ro", 'ţ'),
            letter("tr", 'Î'),
            letter("bg", 'ѝ'),
            letter("uk", 'ы')
        ],
        [Some('ș'), Some('ț'), Some('i'), Some('и'), None]
    );
}
