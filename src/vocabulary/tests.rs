use super::*;
use crate::engine::{Format, LessonRules, Mark, MarkScheme, Rules};

/// Each row is a word, or `word=clue`.
fn list(rows: &[&str]) -> Vec<Puzzle> {
    let word = |row: &&str| {
        let (text, clue) = row.split_once('=').unwrap_or((row, ""));
        Puzzle::described(text, "", clue).unwrap()
    };
    rows.iter().map(word).collect()
}

/// How the first row is marked.
fn scheme(rows: &[&str]) -> MarkScheme {
    let (list, lives, evil) = (list(rows), None, None);
    let rules = Rules {
        lesson: Some(LessonRules {
            cards: cards(&list[..1], &list, None),
            ..LessonRules::default()
        }),
        ..Rules::new(1, Format::Hangman { lives, evil })
    };
    rules.mark_scheme(1, list[0].clone())
}

#[test]
fn an_entry_takes_each_of_its_forms_and_nothing_else() {
    // The entry, its right answers with the board's first, and wrong answers.
    for (entry, right, wrong) in [
        ("colour/color", "colour|color", "colr"),
        ("colour, color", "colour|color", "coulor"),
        ("to run; to race", "to run|to race|race", "to"),
        (
            "sacar/tomar fotos",
            "tomar fotos|sacar fotos",
            "sacar|fotos",
        ),
        ("el/la artista", "la artista|el artista", "el|artista"),
        ("le / la cadet(te)", "la cadet|le cadet|la cadette", "le"),
        ("to be hot/cold", "to be hot|to be cold", "to be|cold"),
        ("to get up/stand up", "to get up|to stand up", "up"),
        ("Good day / Hello", "Good day|Hello", "day"),
        (
            "to go to/from school",
            "to go to|to go to school|to go from school",
            "school",
        ),
        ("to take (a photo)", "to take|to take a photo", "a photo"),
        ("(to) run [verb]", "run|to run", "verb"),
        ("accident(ally)", "accident|accidentally", "accidently|ally"),
        (
            "fonder (un foyer, une famille)",
            "fonder|fonder une famille",
            "une famille",
        ),
        ("twins (mixed (boy and girl))", "twins", "mixed"),
        (
            "call (up (by phone)) (a friend)",
            "call|call up a friend",
            "phone",
        ),
        ("alto/a", "alto|alta", "a|altoa"),
        ("alto, -a", "alto|alta", "altoa"),
        (
            "el/la profesor(a)",
            "la profesor|el profesor|la profesora",
            "a",
        ),
        (
            "être amoureux/euse de",
            "être amoureux de|être amoureuse de",
            "euse de",
        ),
        ("der Hund, -e", "der Hund", "e|der Hunde"),
        ("Hund, der", "der Hund", "der|Hund"),
        (
            "to look after sb.",
            "to look after sb.|to look after",
            "to look",
        ),
        ("Excited, delighted=ravi", "Excited|delighted", "ravi"),
        (
            "Ready, steady, go",
            "Ready, steady, go|ready steady go",
            "Ready|go",
        ),
        ("no, gracias=no, thank you", "no, gracias", "no"),
        ("Hola, ¿qué tal?=hello", "Hola, ¿qué tal?", "Hola"),
        (
            "we ate tarts, buns and cakes",
            "we ate tarts, buns and cakes",
            "we ate tarts",
        ),
        ("AC/DC", "AC/DC", "AC"),
        ("24/7 service", "24/7 service", "7 service"),
        ("km/h", "km/h", "km"),
        ("(alone)", "alone", "lone"),
        ("a) b (c", "a) b (c", "a"),
    ] {
        let scheme = scheme(&[entry]);
        assert_eq!(Some(scheme.word()), right.split('|').next());
        for typed in right.split('|').chain([scheme.entry().text()]) {
            assert_eq!(scheme.mark(typed).0, Mark::Right, "{typed} for {entry}");
        }
        for typed in wrong.split('|') {
            assert_ne!(scheme.mark(typed).0, Mark::Right, "{typed} for {entry}");
        }
    }
}

#[test]
fn an_entry_of_nothing_but_shorthand_has_few_forms() {
    for piece in ["a(b)", "ab/cd ", "(", "a, ", "é/"] {
        let word = list(&[&(piece.repeat(80) + "z")]);
        assert!(cards(&word, &word, None)[0].forms.len() <= 24);
    }
}

#[test]
fn another_word_for_the_clue_is_a_synonym() {
    let sofa = scheme(&[
        "sofa=seat",
        "couch=Seat",
        "bench/pew=form, seat",
        "bed=berth",
    ]);
    let found = ["couch", "pew", "bed", "sofa", "sopha"].map(|typed| sofa.is_synonym(typed));
    assert_eq!(found, [true, true, false, false, false]);
    assert!(scheme(&["el artista=artist", "la artista=artist"]).is_synonym("la artista"));
    assert!(scheme(&["car/motor vehicle"]).is_synonym("car"));
}

#[test]
fn capitals_matter_in_a_list_that_has_both_kinds_of_word() {
    for (words, matter) in [
        (&["Wednesday", "week"][..], true),
        (&["der Hund", "die Katze"], true),
        (&["Wednesday", "Week"], false),
        (&["WEEK", "DAY"], false),
        (&["week", "day"], false),
    ] {
        assert_eq!(capitals_matter(&list(words)), matter, "{words:?}");
    }
}
