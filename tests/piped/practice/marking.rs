//! The verdict on each kind of entry, and what makes a word known.

use super::{Class, WORDS, table};
use crate::common::{assert_has, assert_lacks};

/// Plays the rows in order, and gives each word's result and misspellings as the report has them.
fn verdicts(options: &str, rows: &[(&str, &str)]) -> Vec<String> {
    let entries = (1..)
        .zip(rows)
        .map(|(number, row)| format!("{}\tclue {number}\n", row.0));
    let class = Class::with(&format!("word\tclue\n{}", String::from_iter(entries)));
    let typed: String = rows
        .iter()
        .map(|row| row.1.replace('|', "\n") + "\n")
        .collect();
    let run = class.practise(&format!("--json --rounds all {options}"), &typed);
    let last: serde_json::Value = run.stdout.lines().last().unwrap().parse().unwrap();
    let words = last["events"][0]["words"].as_array().unwrap().iter();
    let verdict = |word: &serde_json::Value| match word["misspellings"][0].as_str() {
        Some(typed) => format!("{} {typed}", word["result"].as_str().unwrap()),
        None => word["result"].as_str().unwrap().to_owned(),
    };
    words.map(verdict).collect()
}

#[test]
fn any_form_of_an_entry_is_solved() {
    let rows = [
        ("colour/color", "color"),
        ("colour, color", "colour"),
        ("grey, gray", "gray"),
        ("to run; to race", "to race"),
        ("sacar/tomar fotos", "tomar fotos"),
        ("el/la artista", "la artista"),
        ("to take (a photo)", "to take"),
        ("to make (a cake)", "to make a cake"),
        ("Ready, steady, go", "Ready, steady, go"),
        ("AC/DC", "AC/DC"),
        ("24/7 service", "24/7 service"),
        ("ship", "skip|give up|undo|ship"),
        ("help/aid", "help"),
    ];
    for options in ["", "--spell"] {
        assert_eq!(verdicts(options, &rows), ["solved"; 13], "{options}");
    }
}

#[test]
fn a_flawed_answer_is_taken_and_reported() {
    let rows = [
        ("it's", "its"),
        ("ice cream", "icecream"),
        ("don't", "do'nt"),
        ("der Hund", "Hund"),
        ("die Katze", "der Katze"),
    ];
    let wanted = [
        "missing_punctuation",
        "missing_space",
        "wrong_punctuation",
        "missing_article",
        "wrong_article",
    ];
    assert_eq!(verdicts("", &rows), wanted);
    let class = Class::with("it's\n");
    assert_has(table(&class.practise("--report r.csv", "its\n")), "0 known");
    assert_eq!(class.report("r.csv"), [",it's,missing punctuation,,0,,its"]);
}

#[test]
fn the_board_has_one_form_and_the_ending_has_them_all() {
    let run = Class::with("word\tclue\ncolour/color\thue\n").practise("", "color\n");
    assert_has(&run.stdout, "<??????>");
    assert_has(&run.stdout, "secret word: colour/color\n");
}

#[test]
fn both_senses_of_a_word_are_practised() {
    let class = Class::with("word,clue\nbank,by a river\nbank,for money\n");
    assert_has(
        table(&class.practise("--rounds 1", "bank\n")),
        "1 known, 0 to work on, 1 new",
    );
    assert_has(&class.practise("--rounds 1", "").stdout, "Clue: for money");
}

#[test]
fn another_word_for_the_clue_is_free_even_from_another_week() {
    let class = Class::with("category,word,clue\nOne,sofa,a seat\nTwo,couch,a seat\n");
    let run = class.practise("--category One", "couch\nsofa\n");
    assert_has(
        &run.stdout,
        "That is right too, but another word is wanted.",
    );
    assert_has(table(&run), "Every word was right");
}

#[test]
fn a_word_found_by_its_letters_is_not_known_and_the_closing_lines_say_so() {
    let class = Class::with("cat\n");
    let run = class.practise("", "hint\nhint\nc\na\nt\n");
    assert_has(table(&run), "cat   solved                 1\n");
    for run in [
        run,
        class.practise("", "c\na\nt\n"),
        class.practise("", "c\na\ncat\n"),
    ] {
        assert_lacks(table(&run), "Every word was right");
        assert_has(
            table(&run),
            "without help: cat.\nThe list has 1 word: 0 known",
        );
    }
    let run = class.practise("", "c\ncat\n");
    assert_has(table(&run), "Well done!\nThe list has 1 word: 1 known");
}

#[test]
fn a_test_of_spelling_counts_only_the_first_try_and_resumes_anywhere() {
    let moves = [
        "becuase", "next", "because", "l", "élève", "island", "because", "eleve", "next", "élève",
    ];
    let wanted = "Results
  Word     Result    Wrong letters  Hints  Misspellings
  because  misspelt                        becuase
  élève    helped
  island   solved

Right the second time: 1 of 2.
Next time starts with because and élève.
";
    let run = Class::with(WORDS).practise("--spell", &moves.join("\n"));
    assert_eq!(
        table(&run),
        format!("{wanted}The list has 3 words: 1 known, 2 to work on, 0 new.\n")
    );
    for stop in [1, 2, 4, 8] {
        let class = Class::with(WORDS);
        class.practise(
            "--spell --report r.csv",
            &(moves[..stop].join("\n") + "\nsave s.txt"),
        );
        assert_eq!(class.run("replay s.txt", "").status, 0);
        assert_eq!(
            table(&class.run("resume s.txt", &moves[stop..].join("\n"))),
            wanted
        );
        assert_eq!(class.report("r.csv").len(), 3);
    }
}

#[test]
fn a_test_marks_capitals_where_the_list_shows_that_they_matter() {
    let mixed = [("Wednesday", "wednesday"), ("week", "next")];
    assert_eq!(verdicts("--spell", &mixed), ["wrong_capitals"]);
    let all_capitals = [("Wednesday", "wednesday"), ("Week", "week")];
    assert_eq!(verdicts("--spell", &all_capitals), ["solved"; 2]);
}

#[test]
fn the_other_side_has_a_record_of_its_own() {
    let class = Class::with("word,clue\nel perro,dog\nhotel,hotel\ndos,2\n");
    class.practise("", "el perro\nhotel\n");
    let run = class.practise("--reverse", "dog\nsave s.txt\n");
    assert_has(&run.stdout, "Clue: el perro\n");
    assert_has(&run.stderr, "left out 1 word with no other side");
    assert_has(table(&run), "1 known, 0 to work on, 1 new");
    class.run("resume s.txt", "giveup\n");
    assert_eq!(
        class.next_lesson("list.csv --in-order --reverse"),
        ["hotel", "dog"]
    );
    assert_eq!(
        class.next_lesson("list.csv --in-order"),
        ["dos", "el perro", "hotel"]
    );
    let run = Class::with("cat\n").practise("--reverse", "");
    assert_has(&run.stderr, "this list has none");
    assert_eq!(run.status, 2);
}

#[test]
fn a_language_is_suggested_for_a_file_that_wrongly_declares_english() {
    let class = Class::with(
        r#"<kvtml version="2.0"><identifiers><identifier id="0"><locale>en</locale></identifier>
        </identifiers><entries><entry id="0"><translation id="0"><text>blåbär</text></translation>
        </entry></entries></kvtml>"#,
    );
    assert_has(&class.practise("", "").stderr, "--language sv");
}

#[test]
fn a_blank_line_covers_a_word_that_is_being_studied_and_is_otherwise_skipped() {
    let run = Class::with("cat\n").practise("--spell --strict", "\n\ncat\n\n");
    assert_has(&run.stdout, "cover it: next\nThe word is covered.\n");
    assert_has(table(&run), "1 known");
    assert_eq!(run.status, 0);
}
