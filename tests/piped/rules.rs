//! The options for the newer rules, through the real binary. The transcripts cover the rules themselves.

use crate::common;
use std::fs;

use crate::common::{assert_has, assert_lacks, run, run_in};

#[test]
fn spins_can_be_forced() {
    let played = run(
        "wheel --player A --puzzle ox --spins 900,bankrupt,lose_a_turn,loseATurn",
        "spin\nx\nspin\nspin\nspin\n",
    );
    let stops: Vec<_> = played
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("The wheel stops on "))
        .collect();
    assert_eq!(
        stops,
        ["$900.", "Bankrupt.", "Lose A Turn.", "Lose A Turn."]
    );
    for (spins, cause) in [
        ("901", "901, which is not on the wheel"),
        ("mystery", "not on the wheel"),
        ("x", "an amount of money"),
    ] {
        let refused = run(&format!("wheel --spins {spins}"), "");
        assert_has(&refused.stderr, cause);
        assert_eq!(refused.status, 2);
    }
}

#[test]
fn a_save_line_that_fits_the_board_is_an_answer() {
    let folder = tempfile::tempdir().unwrap();
    let played = run_in(
        folder.path(),
        "wheel --player A --puzzle 'Mark the spot!'",
        "solve\nsave the date\n",
    );
    assert_has(&played.stdout, "Guess by A was incorrect!");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn compatibility_forms_are_the_letters_they_stand_for() {
    for (secret, answer) in [
        ("ﬁsh", "fish"),
        ("fish", "ﬁsh"),
        ("ĳs", "ijs"),
        ("Ｈello", "hello"),
        ("ＨＩ", "hi"),
        ("Hawaiʻi", "Hawai'i"),
        ("Hawaiʻi", "Hawaiʻi"),
    ] {
        let given = run(
            &format!("hangman --puzzle {secret}"),
            format!("solve {answer}\n"),
        );
        let typed = run(
            "hangman --host --rounds 1",
            format!("{secret}\nsolve {answer}\n"),
        );
        assert_has(&given.stdout, "Congratulations");
        assert_has(&typed.stdout, "Congratulations");
    }
    assert_has(&run("hangman --puzzle ﬁsh", "f\n").stdout, "<f???>");
}

/// The first release recorded both files.
#[test]
fn old_recordings_open_as_they_were_played() {
    let saves = common::project("tests/fixtures/saves");
    let ligature = run_in(&saves, "resume hangman-ligature.save", "");
    assert_has(
        &ligature.stdout,
        "Guesses made 3 with 2 wrong\nThe disguised word is <ﬁs?>",
    );
    let saved_by_mistake = run_in(&saves, "resume hangman-save-the-date.save", "");
    assert_has(&saved_by_mistake.stdout, "Guesses made 1 with 1 wrong\n");
}

#[test]
fn a_language_needs_a_known_code_and_puzzles_of_its_own() {
    for (args, cause) in [
        ("--language xx --puzzle a", "uk (Ukrainian)"),
        ("--language es", "the built-in puzzles are English"),
    ] {
        let refused = run(&format!("hangman {args}"), "");
        assert_has(&refused.stderr, cause);
        assert_eq!(refused.status, 2);
    }
}

#[test]
fn json_follows_the_language() {
    let opening = run("hangman --language uk --puzzle ліс --json", "").stdout;
    assert_has(&opening, r#""language":"uk""#);
    assert_has(&opening, r#""guess ґ""#);
    assert_lacks(&opening, "ы");
}

#[test]
fn computers_alone_cannot_be_teams() {
    let refused = run("hangman --bot easy --bot hard", "");
    assert_has(&refused.stderr, "add --player NAME");
    assert_eq!(refused.status, 2);
}
