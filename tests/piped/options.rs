//! Options and their limits.

use std::fs;

use crate::common::{assert_has, project, run, run_in};

#[test]
fn a_bad_option_is_status_2_and_names_its_cause() {
    let (name, puzzle) = ("n".repeat(101), "p".repeat(501));
    let not_found = format!("missing: {}", fs::read(project("missing")).unwrap_err());
    for (args, cause) in [
        ("hangman --seed 9223372036854775808", "--seed"),
        ("hangman --lives 0", "lives must be"),
        ("hangman --lives -1", "lives must be"),
        ("hangman --rounds 0", "from 1 to 100000"),
        ("hangman --rounds 100001", "from 1 to 100000"),
        ("hangman --puzzle 1984", "letter to guess"),
        (
            &format!("hangman --puzzle {puzzle}"),
            "at most 500 characters",
        ),
        ("hangman --classic --puzzle a", "cannot be used with"),
        ("hangman --host --category animals", "cannot be used with"),
        ("hangman --evil --host", "cannot be used with"),
        ("hangman --json --plain", "cannot be used with"),
        ("hangman --columns puzzle", "--pack"),
        ("hangman --tv", "--tv"),
        ("hangman --student-info missing", &not_found),
        ("hangman --pack .", ".: it is a folder, not a file"),
        ("hangman --record no/folder", "no/folder: cannot record"),
        ("wheel --puzzle a --draw", "cannot be used with"),
        ("wheel --rounds all", "--rounds all needs a list"),
        ("wheel --vowel-cost 1000000001", "1000000000"),
        ("wheel --player ' '", "a name has 1 to 100"),
        (&format!("wheel --player {name}"), "a name has 1 to 100"),
        (
            &format!("wheel {}", "--player A ".repeat(1001)),
            "at most 1000 players",
        ),
        ("wheel --bot clever", "easy, medium, hard"),
        ("wheel --images .", "no image has the number 1"),
        ("resume", "no unfinished game"),
    ] {
        let refused = run(args, "");
        assert_has(&refused.stderr, cause);
        assert_eq!((refused.stdout.as_str(), refused.status), ("", 2), "{args}");
    }
}

#[test]
fn the_largest_of_everything_plays() {
    // A Windows command line holds 32,767 characters.
    let name = "n".repeat(if cfg!(windows) { 20 } else { 100 });
    let players = format!("--player {name} ").repeat(1000);
    let args = format!(
        "wheel --seed -9223372036854775808 --vowel-cost 1000000000 {players} --puzzle {}",
        "p".repeat(500)
    );
    let folder = tempfile::tempdir().unwrap();
    assert_has(
        &run_in(folder.path(), &format!("{args} --record big"), "buy\n").stdout,
        "costs $1000000000",
    );
    assert_eq!(run_in(folder.path(), "replay big", "").status, 0);
    assert_has(
        &run("hangman --rounds 100000", "board\n").stdout,
        "Round 1 of 100000",
    );
}

#[test]
fn seats_keep_the_order_given() {
    let played = run(
        "wheel --puzzle a --player Ann --bot HARD --player 'bot easy' --player Bob",
        "",
    );
    assert_has(
        &played.stdout,
        "Players: [Ann $0] | Hard Bot $0 | Easy Bot $0 | Bob $0\n",
    );
}

#[test]
fn too_few_puzzles_are_made_up_from_the_library_with_a_warning() {
    let played = run("hangman --seed 1 --puzzle a --rounds 2", "a\n");
    assert_has(&played.stderr, "the rest are drawn from the library");
    assert_has(
        &played.stdout,
        "second round of hangman.\nWe are playing hangman\nCategory: ",
    );
    assert_eq!(
        run("wheel --tv --rounds 1 --puzzle a --puzzle b --puzzle c", "").stderr,
        ""
    );
}

#[test]
fn student_info_comes_first() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("me.txt"),
        b"Name: Zo\xEB\r\r\n\r\nMode: internal\r\n\r\n",
    )
    .unwrap();
    let played = run_in(folder.path(), "hangman --classic --student-info me.txt", "");
    assert!(
        played
            .stdout
            .starts_with("Name: Zoë\n\nMode: internal\nLet’s play a round")
    );
}

#[test]
fn the_wheel_is_the_file_names_and_a_save_keeps_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("own")).unwrap();
    for number in 1..=24 {
        fs::write(
            folder.path().join(format!("own/{number:02}_{number}.JPG")),
            "",
        )
        .unwrap();
    }
    let played = run_in(
        folder.path(),
        "wheel --images own --seed 42 --player Red --puzzle a",
        "spin\nb\nsave game\n",
    );
    assert_has(&played.stdout, "The wheel starts on $1.\n");
    assert_has(&played.stdout, "The wheel stops on $3.\n");
    assert_has(
        &run_in(folder.path(), "resume game", "spin\n").stdout,
        "The wheel stops on $4.\n",
    );

    let other = run_in(
        folder.path(),
        &format!("resume game --images '{}'", project("images").display()),
        "",
    );
    assert_has(&other.stderr, "not the saved game's wheel");
}
