//! Golden transcripts, and the `replay` command that checks them.

mod common;

use std::fs;

use common::{assert_has, project, run, run_in};

const HAND_WRITTEN: &str = "hangwheel transcript 1
game: wheel
player: Red
puzzle: Hello, World!
spins: 900 bankrupt
---
> spin
# Three of them.
> guess l
> save elsewhere
> spin
";

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

#[test]
fn dialogues() {
    insta::glob!("../transcripts", "*.transcript", |path| {
        let name = path.file_name().unwrap().display();
        let shown = run_in(path.parent().unwrap(), &format!("replay --show {name}"), "");
        // The last line keeps the space that ends a last prompt.
        insta::assert_snapshot!(format!(
            "{}{}[exit {}]",
            shown.stdout, shown.stderr, shown.status
        ));
    });
}

#[test]
fn every_stored_transcript_passes() {
    let count = fs::read_dir(project("transcripts")).unwrap().count();
    let replayed = run_in(&project(""), "replay transcripts", "");
    assert_eq!(replayed.stdout, format!("{count} passed, 0 failed\n"));
    assert_eq!(replayed.status, 0);
}

#[test]
fn a_test_written_by_hand_fails_until_it_is_blessed() {
    let folder = folder_with(&[
        ("deep/er/a.transcript", HAND_WRITTEN),
        ("deep/notes.txt", ""),
    ]);
    let replay = |args: &str| run_in(folder.path(), &format!("replay {args}"), "");
    let failed = replay("deep");
    assert_has(
        &failed.stdout,
        "deep/er/a.transcript:7: the dialogue differs",
    );
    assert_has(&failed.stdout, "\n+| The wheel stops on Bankrupt.\n");
    assert!(failed.stdout.ends_with("\n0 passed, 1 failed\n"));
    assert_eq!(failed.status, 1);

    assert_eq!(
        replay("--bless deep").stdout,
        "blessed deep/er/a.transcript\n1 passed, 0 failed\n"
    );
    assert_eq!(replay("--bless deep").stdout, "1 passed, 0 failed\n");
    assert_eq!(replay("deep").status, 0);
    assert_has(
        &fs::read_to_string(folder.path().join("deep/er/a.transcript")).unwrap(),
        "\n# Three of them.\n",
    );
    assert_eq!(
        fs::read_dir(folder.path()).unwrap().count(),
        1,
        "save wrote a file"
    );
}

#[test]
fn a_recording_shows_as_it_was_played() {
    let folder = folder_with(&[]);
    let moves = format!(
        "x\n2\nRed\nBlue\n42\nHello\nspin\n{}\nhint\nl\nhelp\nsolve\nno\n",
        "y".repeat(5_000)
    );
    let played = run_in(folder.path(), "wheel --seed 100 --record game", moves);
    assert_eq!(
        run_in(folder.path(), "replay --show game", "").stdout,
        played.stdout
    );
    assert_eq!(
        run_in(folder.path(), "replay game", "").stdout,
        "1 passed, 0 failed\n"
    );
}

#[test]
fn left_over_input_fails_and_is_neither_quoted_nor_blessed_away() {
    let text = format!("{HAND_WRITTEN}> giveup\n> private\n");
    let folder = folder_with(&[("a.transcript", &text)]);
    for mode in ["", "--bless", "--show"] {
        let replayed = run_in(folder.path(), &format!("replay {mode} a.transcript"), "");
        let said = replayed.stdout + &replayed.stderr;
        assert_has(&said, "a.transcript:13: input is left over");
        assert!(!said.contains("private"));
        assert_eq!(replayed.status, 1);
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("a.transcript")).unwrap(),
        text
    );
}

#[test]
fn finding_no_transcript_is_a_failure() {
    let replayed = run("replay .", "");
    assert_has(&replayed.stderr, "no *.transcript file");
    assert_eq!(replayed.status, 1);
}

#[test]
fn an_unusable_file_is_named_and_the_rest_still_run() {
    let good =
        fs::read_to_string(project("transcripts/hangman-case-is-ignored.transcript")).unwrap();
    let folder = folder_with(&[("bad", "hangwheel transcript 9\n"), ("good", &good)]);
    let replayed = run_in(folder.path(), "replay bad missing good", "");
    assert_has(
        &replayed.stderr,
        "bad: line 1: transcript version \"9\" is unknown",
    );
    assert_has(&replayed.stderr, "missing: No such file");
    assert_eq!(
        (replayed.stdout.as_str(), replayed.status),
        ("1 passed, 2 failed\n", 2)
    );
}
