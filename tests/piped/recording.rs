//! A recording or a save loses nothing, whatever else happens to its file.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use crate::common::{assert_has, assert_lacks, command, feed, run, run_in};
use tempfile::tempdir;

const HANGMAN: &str = "hangman --seed 1 --puzzle halcyon";

fn read(folder: &Path, name: &str) -> String {
    fs::read_to_string(folder.join(name)).unwrap()
}

/// The comments and accepted inputs of a transcript, in order.
fn moves_and_comments(transcript: &str) -> Vec<&str> {
    let lines = transcript.lines();
    lines
        .filter(|line| line.starts_with(['#', '>']) && !line.starts_with("> save"))
        .collect()
}

/// Records `a` to `g.t`, lets `change` at the file, plays `rest`, and returns standard error.
fn record_around(folder: &Path, change: impl FnOnce(), rest: &str) -> String {
    let mut game = command(folder, &format!("{HANGMAN} --record g.t"))
        .spawn()
        .unwrap();
    let mut stdin = game.stdin.take().unwrap();
    stdin.write_all(b"a\n").unwrap();
    let mut shown = BufReader::new(game.stdout.as_mut().unwrap()).lines();
    assert!(shown.any(|line| line.unwrap().starts_with("Correct")));
    change();
    stdin.write_all(rest.as_bytes()).unwrap();
    drop(stdin);
    String::from_utf8(game.wait_with_output().unwrap().stderr).unwrap()
}

fn replace_as_an_editor_does(folder: &Path, text: &str) {
    fs::write(folder.join("new"), text).unwrap();
    if cfg!(windows) {
        // As `ReplaceFile` does, since a rename over an open file may be refused there.
        fs::rename(folder.join("g.t"), folder.join("old")).unwrap();
    }
    fs::rename(folder.join("new"), folder.join("g.t")).unwrap();
}

#[test]
fn a_recording_that_an_editor_replaces_keeps_every_move_and_the_new_comment() {
    for rest in ["h\nsave g.t\nl\n", "h\nl\n"] {
        let folder = tempdir().unwrap();
        let folder = folder.path();
        let edit = || {
            let edited = read(folder, "g.t").replace("> a\n", "# A vowel.\n> a\n");
            replace_as_an_editor_does(folder, &edited);
        };
        assert_lacks(&record_around(folder, edit, rest), "cannot");
        assert_eq!(
            moves_and_comments(&read(folder, "g.t")),
            ["# A vowel.", "> a", "> h", "> l"]
        );
        assert_eq!(run_in(folder, "replay g.t", "").status, 0);
    }
}

#[cfg(unix)]
#[test]
fn save_writes_a_recording_that_was_emptied_removed_or_copied_over() {
    let changes: [fn(&Path); 3] = [
        |folder| fs::write(folder.join("g.t"), "").unwrap(),
        |folder| fs::remove_file(folder.join("g.t")).unwrap(),
        |folder| replace_as_an_editor_does(folder, &read(folder, "g.t")),
    ];
    for change in changes {
        let folder = tempdir().unwrap();
        let folder = folder.path();
        assert_has(
            &record_around(folder, || change(folder), "h\nsave g.t\nl\n"),
            "Saved.",
        );
        assert_eq!(
            moves_and_comments(&read(folder, "g.t")),
            ["> a", "> h", "> l"]
        );
    }
}

#[test]
fn a_recording_gives_way_to_another_file_and_says_so() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let change = || replace_as_an_editor_does(folder, "Chapter one\n");
    let told = record_around(folder, change, "h\nsave g.t\n");
    assert_has(&told, "cannot record to g.t: it no longer holds this game");
    assert_has(&told, "cannot save to g.t: it is not a transcript");
    assert_eq!(read(folder, "g.t"), "Chapter one\n");
}

#[test]
fn recording_over_the_resumed_file_keeps_its_comments_and_its_last_line() {
    let start =
        "hangwheel transcript 1\n# Head\ngame: hangman\npuzzle: halcyon\n---\n# One\n> a\n# Two\n";
    for (last, kept) in [
        ("> h", "> h"),
        ("> guess z", "> guess z"),
        ("> solve halcyon", "> solve halcyon"),
        ("# End", "# End"),
        ("> solve hal", "# Cut short: > solve hal"),
    ] {
        let folder = tempdir().unwrap();
        let folder = folder.path();
        fs::write(folder.join("g.t"), format!("{start}{last}")).unwrap();
        let resumed = run_in(folder, "resume g.t --record g.t", "");
        assert_eq!(resumed.stderr.contains("cut short"), kept != last, "{last}");
        assert_eq!(
            moves_and_comments(&read(folder, "g.t")),
            ["# Head", "# One", "> a", "# Two", kept]
        );
        assert_eq!(run_in(folder, "replay g.t", "").status, 0);
    }
}

#[test]
fn a_recording_keeps_the_comments_of_a_script() {
    for options in ["", "--strict", "--json"] {
        let folder = tempdir().unwrap();
        let folder = folder.path();
        let script = "# First\na\n#\n# Then win\nsolve halcyon\n# Done\n";
        let played = run_in(folder, &format!("{HANGMAN} --record g.t {options}"), script);
        assert_eq!(played.status, 0);
        assert_lacks(&played.stdout, "#");
        assert_eq!(
            moves_and_comments(&read(folder, "g.t")),
            [
                "# First",
                "> a",
                "#",
                "# Then win",
                "> solve halcyon",
                "# Done"
            ]
        );
        assert_eq!(run_in(folder, "replay g.t", "").status, 0);
    }
}

#[test]
fn a_recording_can_go_to_the_null_device() {
    let null = if cfg!(windows) { "NUL" } else { "/dev/null" };
    let played = run(&format!("{HANGMAN} --record {null}"), "a\n");
    assert_eq!((played.stderr.as_str(), played.status), ("", 0));
}

#[cfg(unix)]
#[test]
fn save_follows_a_dangling_link_and_keeps_the_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempdir().unwrap();
    let folder = folder.path();
    symlink("target", folder.join("link")).unwrap();
    symlink("loop", folder.join("loop")).unwrap();
    let mode = || {
        fs::metadata(folder.join("target"))
            .unwrap()
            .permissions()
            .mode()
            & 0o777
    };
    assert_has(
        &run_in(folder, HANGMAN, "a\nsave link\nsave loop\n").stderr,
        "form a loop",
    );
    assert_eq!(mode() & 0o111, 0);

    fs::set_permissions(folder.join("target"), PermissionsExt::from_mode(0o640)).unwrap();
    run_in(folder, HANGMAN, "h\nsave link\n");
    assert!(folder.join("link").is_symlink());
    assert_eq!(moves_and_comments(&read(folder, "target")), ["> h"]);
    assert_eq!((mode(), fs::read_dir(folder).unwrap().count()), (0o640, 3));
}

#[test]
fn save_expands_the_home_folder_and_prints_a_command_that_works() {
    let (folder, home) = (tempdir().unwrap(), tempdir().unwrap());
    let mut game = command(folder.path(), HANGMAN);
    game.env("HOME", home.path())
        .env("USERPROFILE", home.path());
    let separator = std::path::MAIN_SEPARATOR;
    let saved = feed(&mut game, format!("a\nsave ~{separator}g.t\nsave -g\n"));
    assert_has(&read(home.path(), "g.t"), "> a\n");
    assert_has(&saved.stderr, &format!("hangwheel resume .{separator}-g\n"));
}

#[test]
fn a_failed_save_stops_a_strict_run() {
    let script = "a\nsave no/folder\nsolve halcyon\n";
    let strict = run(&format!("{HANGMAN} --strict"), script);
    assert_has(&strict.stderr, "line 2: the game could not be saved");
    assert_eq!((strict.status, run(HANGMAN, script).status), (1, 0));
}

#[test]
fn a_strict_failure_names_the_random_seed_that_repeats_it() {
    for script in ["e\ne\n", "e\n", "giveup\nleft over\n"] {
        let failed = run("hangman --rounds 1 --strict", script);
        let (_, seed) = failed
            .stderr
            .split_once("To play this game again: ")
            .unwrap();
        assert_eq!(seed.lines().count(), 1);
        let again = run(&format!("hangman --rounds 1 --strict {seed}"), script);
        assert_eq!((again.stdout, again.status), (failed.stdout, 1));
        assert_lacks(&again.stderr, "--seed");
    }
}

#[test]
fn forced_colour_reaches_a_piped_game_as_it_does_the_help() {
    let folder = tempdir().unwrap();
    let is_coloured = |args: &str, no_color: &str| {
        let mut program = command(folder.path(), args);
        program.env("CLICOLOR_FORCE", "1").env("NO_COLOR", no_color);
        feed(&mut program, "a\n").stdout.contains('\x1b')
    };
    for args in ["--help", HANGMAN] {
        assert!(is_coloured(args, "") && !is_coloured(args, "1"), "{args}");
    }
    for option in ["--json", "--color never"] {
        assert!(!is_coloured(&format!("{HANGMAN} {option}"), ""));
    }
}
