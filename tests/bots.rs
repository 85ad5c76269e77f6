//! Hints and computer players, with the built-in model.

mod common;

use common::{assert_has, assert_lacks, run, run_in};

#[test]
fn a_show_between_bots_finishes_and_replays() {
    let folder = tempfile::tempdir().unwrap();
    let args =
        "wheel --tv --rounds 1 --bot hard --bot easy --seed 1 --strict --record show.transcript";
    let played = run_in(folder.path(), args, "");
    assert_eq!((&*played.stderr, played.status), ("", 0));
    assert_has(&played.stdout, "wins the game");
    assert_eq!(
        run_in(folder.path(), "replay show.transcript", "").status,
        0
    );
}

#[test]
fn a_seed_decides_a_game() {
    let game = |seed| {
        run(
            &format!("hangman --puzzle cat --bot easy --seed {seed}"),
            "",
        )
        .stdout
    };
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
}

#[test]
fn the_hard_bot_guesses_a_hosted_secret() {
    let run = run(
        "hangman --host --bot hard --lives 6 --rounds 1 --strict",
        "butterfly\n",
    );
    assert_has(&run.stdout, "Congratulations");
    assert_eq!(run.status, 0);
}

#[test]
fn bots_solve_other_alphabets_and_unknown_words() {
    for puzzle in ["ёжик", "ώρα", "blorft"] {
        let run = run(
            &format!("wheel --puzzle {puzzle} --bot medium --vowel-cost 0 --seed 1 --strict"),
            "",
        );
        assert_has(
            &run.stdout,
            &format!("solved the puzzle: {}", puzzle.to_uppercase()),
        );
    }
}

#[test]
fn a_hint_in_hangman_names_the_secrets_likeliest_letter() {
    let run = run("hangman --puzzle jazz --seed 1", "hint\n");
    let hint = run.stdout.lines().find(|line| line.starts_with("Hint"));
    assert_has(hint.unwrap(), "letter a");
}

#[test]
fn a_hint_in_the_wheel_advises_and_keeps_the_answer() {
    let args = "wheel --player Ann --puzzle 'good morning' --vowel-cost 0 --seed 100";
    let run = run(args, "buy o\nbuy i\nhint\n");
    let hint = run.stdout.lines().find(|line| line.starts_with("Hint"));
    assert_has(hint.unwrap(), "%");
    assert_lacks(&run.stdout.to_lowercase(), "morning");
}
