//! Hints and computer players, with the built-in model.

use hangwheel::{Game, GameOptions};

use crate::common::{assert_has, run, run_in};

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

/// The computer's moves in a game, which is recorded to get them.
fn moves(args: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let played = run_in(folder.path(), &format!("{args} --strict --record game"), "");
    assert_eq!((&*played.stderr, played.status), ("", 0));
    let recording = std::fs::read_to_string(folder.path().join("game")).unwrap();
    let moves = recording.lines().filter_map(|line| line.strip_prefix("@ "));
    moves.collect::<Vec<_>>().join(", ")
}

/// These rely on the generator, `choose_weighted`, `sample` and `shuffle` of the `rand` crate.
#[test]
fn seeded_moves_are_those_of_the_first_release() {
    for (args, expected) in [
        (
            "hangman --puzzle cat --bot easy --seed 1",
            "guess a, guess y, guess d, guess s, guess n, guess l, guess r, guess t, guess c",
        ),
        (
            "wheel --tv --rounds 1 --bot easy --bot medium --bot hard --seed 1",
            "next, next, next, next, buzz #2 rosa parks, spin, guess r, spin, guess s, spin, \
             guess b, spin, guess d, spin, guess h, buy a, spin, guess p, buy i, buy u, solve A \
             pillow fight, next, next, next, next, next, next, next, next, next, next, next, buzz \
             #2 The canals of venice, pick c k q a, solve Queen Anne's lace",
        ),
        (
            "wheel --tv --rounds 1 --bot easy --bot easy --bot easy --seed 3",
            "next, next, next, next, next, next, next, buzz #2 Duck tape, next, buzz #0 Duct \
             tape, spin, guess h, spin, spin, guess d, buy o, spin, guess t, buy i, buy e, spin, \
             spin, guess g, spin, guess m, spin, guess n, spin, guess r, spin, guess s, spin, \
             guess w, spin, guess l, solve Devils Tower, pick p c d o, solve Screen door",
        ),
    ] {
        assert_eq!(moves(args), expected, "{args}");
    }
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
fn a_hint_in_the_wheel_names_a_move_and_its_chance() {
    let args = "wheel --player Ann --puzzle 'good morning' --vowel-cost 0 --seed 100";
    let run = run(args, "buy o\nbuy i\nhint\n");
    let hint = run.stdout.lines().find(|line| line.starts_with("Hint"));
    assert_has(hint.unwrap(), "spin, then guess G (99% likely)");
}

#[test]
fn every_level_plays_the_whole_show() {
    let seatings = [
        ["contestant", "hard", "easy"],
        ["medium", "contestant", "contestant"],
    ];
    for (seed, levels) in (0..).zip(seatings) {
        let options = levels
            .into_iter()
            .fold(GameOptions::show(seed), GameOptions::bot);
        let (game, response) = Game::new(options).unwrap();
        assert!(game.is_over());
        assert_has(response.text(), "wins the game");
        let (resumed, _) = Game::resume(&game.transcript()).unwrap();
        assert!(resumed.is_over());
    }
}

#[test]
fn the_contestant_does_not_name_a_word_from_one_letter() {
    let args = "wheel --puzzle entertainment --bot contestant --seed 1 --strict";
    let played = run(args, "").stdout;
    let last_board = played
        .lines()
        .rfind(|line| line.starts_with("The puzzle is"));
    assert!(last_board.unwrap().matches('-').count() <= 7, "{played}");
    assert_has(&played, "solved the puzzle: ENTERTAINMENT");
}
