use super::Flaw::*;
use super::Mark::*;
use super::*;
use crate::engine::{Language, Puzzle};

fn scheme(code: &str, entry: &str, marks_capitals: bool) -> MarkScheme {
    let entry = Puzzle::new(entry).unwrap();
    let entry = entry.in_language(Language::named(code).ok());
    MarkScheme::new(entry, Card::default(), marks_capitals)
}

#[test]
fn an_answer_is_marked_by_its_gravest_fault() {
    for (code, entry, typed, mark) in [
        ("fr", "élève", "ÉLÈVE", Right),
        ("fr", "élève", "eleve", Flawed(MissingAccents)),
        ("fr", "élève", "èléve", Flawed(WrongAccents)),
        ("", "cœur", "coeur", Right),
        ("de", "Brücke", "Bruecke", Right),
        ("tr", "ışık iki", "IŞIK İKİ", Right),
        ("el", "οδός", "ΟΔΌΣ", Right),
        ("el", "οδός", "οδος", Flawed(MissingAccents)),
        ("ru", "за\u{301}мок", "замок", Right),
        ("es", "año", "ano", Misspelt),
        ("", "Rock & Roll", "rock and roll", Right),
        ("", "it’s", "it's", Right),
        ("", "it's", "\"it's\"", Right),
        ("", "it's", "its", Flawed(MissingPunctuation)),
        ("", "its", "it's", Flawed(WrongPunctuation)),
        ("", "don't", "do'nt", Flawed(WrongPunctuation)),
        ("", "girls'", "girls", Flawed(MissingPunctuation)),
        ("", "well-known", "well known", Flawed(MissingPunctuation)),
        ("", "ice cream", "icecream", Flawed(MissingSpace)),
        ("", "today", "to day", Flawed(WrongSpace)),
        ("", "Ready, steady, go", "ready steady go", Right),
        ("", "¿Qué tal?", "qué tal", Right),
        ("", "AC/DC", "ac dc", Right),
        ("", "AC/DC", "acdc", Right),
        ("", "der Hund", "Hund", Flawed(MissingArticle)),
        ("", "der Hund", "die Hund", Flawed(WrongArticle)),
        ("", "der Hund", "der Hunt", Misspelt),
        ("", "der Hund", "großer Hund", Misspelt),
        ("", "l’eau", "eau", Flawed(MissingArticle)),
        ("", "l’eau", "la eau", Flawed(WrongArticle)),
        ("", "l’eau", "leau", Flawed(MissingPunctuation)),
        ("nl", "de hond", "hond", Flawed(MissingArticle)),
        ("es", "de nada", "nada", Misspelt),
        ("", "dog", "the dog", Right),
        ("", "to run", "run", Right),
        ("", "run", "to run", Right),
        ("", "the", "a", Misspelt),
    ] {
        let scheme = scheme(code, entry, false);
        assert_eq!(scheme.mark(typed).0, mark, "{typed} for {entry}");
    }
}

#[test]
fn capitals_are_marked_only_on_request_and_not_at_the_start_of_a_sentence() {
    for (entry, typed, mark) in [
        ("Wednesday", "wednesday", Flawed(WrongCapitals)),
        ("Wednesday", "Wednesday", Right),
        ("sie", "Sie", Flawed(WrongCapitals)),
        ("der Hund", "der hund", Flawed(WrongCapitals)),
        ("Danke schön", "danke schön", Right),
        ("New York", "new York", Flawed(WrongCapitals)),
        ("USA", "Usa", Flawed(WrongCapitals)),
        ("Wie heißen Sie?", "wie heißen Sie", Right),
        ("Wie heißen Sie?", "Wie heißen sie", Flawed(WrongCapitals)),
    ] {
        assert_eq!(scheme("", entry, true).mark(typed).0, mark, "{typed}");
        assert_eq!(scheme("", entry, false).mark(typed).0, Right, "{typed}");
    }
}

#[cfg(feature = "cli")]
#[test]
fn a_flaw_is_found_by_its_name() {
    for flaw in [
        WrongCapitals,
        MissingSpace,
        WrongSpace,
        MissingPunctuation,
        WrongPunctuation,
        MissingAccents,
        WrongAccents,
        MissingArticle,
        WrongArticle,
    ] {
        assert_eq!(Flaw::named(flaw.name()), Some(flaw));
    }
}
