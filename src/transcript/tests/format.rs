//! Reading, blessing and restoring transcripts that are unusual or damaged.

use crate::transcript::{SavedGame, bless, replay};

pub(super) fn file(header: &str, body: &str) -> String {
    format!("hangwheel transcript 1\n{header}\n---\n{body}")
}

pub(super) fn blessed(transcript: &str) -> String {
    let mut out = String::new();
    bless(transcript.as_bytes(), &mut |text| out.push_str(text)).unwrap();
    out
}

pub(super) fn ox(body: &str) -> String {
    file("game: hangman\nseed: 0\npuzzle: ox", body)
}

#[test]
fn damage_is_named_with_its_line() {
    for (transcript, message) in [
        (String::new(), "line 1: not a transcript"),
        (
            "hangwheel transcript 2\n".into(),
            "line 1: transcript version \"2\" is unknown",
        ),
        (
            "hangwheel transcript 1\ngame: wheel\n".into(),
            "line 2: the header ends without a ---",
        ),
        (file("seed: 1", ""), "line 3: the header has no game key"),
        (
            file("game: chess", ""),
            "line 2: game must be hangman, wheel, show, solo, daily, daily wheel or practice",
        ),
        (
            file("game: wheel\n> spin", ""),
            "line 3: expected key: value",
        ),
        (
            file("game: wheel\ncolour\x1b: red", ""),
            "line 3: unknown key colour",
        ),
        (
            file("game: wheel\npack: /etc/passwd", ""),
            "line 3: unknown key pack",
        ),
        (
            file("game: wheel\nseed: 1\nseed: 1", ""),
            "line 4: seed is given twice",
        ),
        (
            file("lives: 3\ngame: wheel", ""),
            "line 2: lives belongs to the other game",
        ),
        (
            file("game: hangman\ntv: yes", ""),
            "line 3: tv belongs to the other game",
        ),
        (
            file("game: wheel\nseed: 9223372036854775808", ""),
            "line 3: seed must be",
        ),
        (
            file("game: wheel\nrounds: 100001", ""),
            "line 3: rounds must be",
        ),
        (
            file("game: wheel\nvowel-cost: 1000000001", ""),
            "line 3: vowel-cost must be",
        ),
        (
            file("game: wheel\nwheel: 1 2", ""),
            "line 3: wheel: a wheel has 24 spaces, not 2",
        ),
        (
            file("game: wheel\nspins: 123", ""),
            "line 3: a spin cannot stop on 123",
        ),
        (
            file("game: wheel\nhost: true\ndraw: true", ""),
            "line 4: only one of",
        ),
        (
            file("game: wheel\nclue: Huh", ""),
            "line 3: clue must be under a puzzle",
        ),
        (
            file("game: wheel\npuzzle: 42", ""),
            "line 3: puzzle: a puzzle needs",
        ),
        (ox("> o\nx\n"), "line 7: unknown prefix"),
        (ox(&"|".repeat(2 << 20)), "line 6: it is longer than 1 MiB"),
    ] {
        let error = replay(transcript.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_file_that_goes_on_and_on_is_stopped() {
    for (header, body, message) in [
        (
            "player: A\n".repeat(1_001),
            String::new(),
            "line 1003: a game has at most 1000 players",
        ),
        (
            "drawn: a\n".repeat(100_004),
            String::new(),
            "line 100006: a game has at most 100000 rounds",
        ),
        (
            String::new(),
            "|\n".repeat(200_001),
            "line 200005: 200000 lines have passed with no input",
        ),
    ] {
        let transcript = file(&format!("game: wheel\n{header}"), &body);
        let error = replay(transcript.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn decomposed_accents_make_no_difference() {
    let composed = blessed(&file("game: hangman\npuzzle: café", "> é\n"));
    assert!(
        replay(composed.replace('é', "e\u{301}").as_bytes())
            .unwrap()
            .passed()
    );
}

#[test]
fn a_damaged_save_names_its_line() {
    for (body, message) in [
        ("> o\n> o\n", "line 7: the game refuses this move"),
        (
            "> o\n> x\n> z\n",
            "line 8: a move follows the end of the game",
        ),
        ("@ guess o\n", "line 6: the game asks for no decision here"),
        (
            "> hint\n> o\n",
            "line 7: an @ line is missing before this one; replay --bless fills it in",
        ),
    ] {
        let error = SavedGame::restore(ox(body).as_bytes()).err().unwrap();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn restoring_keeps_only_accepted_moves_and_drops_a_torn_line() {
    let body = "| Reworded\n! x\n> help\n> quit\n> z\n> save /nowhere\n> solve o";
    let restored = SavedGame::restore(ox(body).as_bytes()).unwrap();
    assert_eq!((restored.saved.moves(), restored.torn), ("> z\n", Some(12)));
}

#[test]
fn a_diff_shows_the_line_and_what_cannot_be_seen() {
    let changed = blessed(&ox("> o\n")).replace("| Correct.", "| \x1b[1mCorrect.");
    let wanted = "line 10: the dialogue differs (- stored, + played)
 ? The disguised word is <??> Guess a letter:
 > o
-| \\u{1b}[1mCorrect. Guesses made 1 with 0 wrong
+| Correct. Guesses made 1 with 0 wrong
 ? The disguised word is <o?> Guess a letter:
";
    assert_eq!(replay(changed.as_bytes()).unwrap().to_string(), wanted);
}

#[test]
fn a_wrong_mark_a_missing_decision_and_left_over_input_all_fail() {
    let whole = blessed(&ox("> 7\n> hint\n@ hint letter o\n> solve ox\n"));
    let first = |transcript: String| replay(transcript.as_bytes()).unwrap().first_difference();
    assert_eq!(first(whole.clone()), None);
    assert_eq!(first(whole.replace("! 7", "> 7")), Some(9));
    assert_eq!(first(whole.replace("@ hint letter o\n", "")), Some(14));
    assert_eq!(first(whole + "> z\n"), Some(21));
}

#[test]
fn blessing_keeps_each_comment_in_its_place() {
    let once = blessed(&ox("# Top\n> z\n\n# About o\n> o\n# End\n"));
    let prompt = "? The disguised word is <??> Guess a letter:";
    assert!(once.contains("---\n# Top\n| Let’s play"));
    assert!(once.contains(&format!("1 wrong\n\n# About o\n{prompt}\n> o\n")));
    assert!(once.ends_with("<o?> Guess a letter:\n# End\n"));

    let annotated = once
        .replace("> z\n", "# Before\n> z\n# After\n")
        .replace("| We", "# Between\n| We");
    assert_eq!(blessed(&annotated.replace("Incorrect", "Nope")), annotated);
}

#[test]
fn blessing_makes_a_bare_header_self_contained() {
    for (header, keys) in [
        ("game: hangman", &["seed: 0", "drawn: ", "clue: "][..]),
        (
            "game: hangman\nevil: true\ncategory: animals",
            &["drawn: ", "word: ", "category: Animals"],
        ),
        (
            "game: wheel",
            &["wheel: loseATurn 800 ", "vowel-cost: 250", "drawn: "],
        ),
    ] {
        let once = blessed(&file(header, ""));
        assert!(
            keys.iter().all(|key| once.contains(&format!("\n{key}"))),
            "{once}"
        );
        assert_eq!(blessed(&once), once);
    }
    assert!(!blessed(&file("game: hangman\nclassic: true", "")).contains("drawn"));
}
