//! Checking and correcting a reading at a terminal.

use crate::common;
use std::io::{Read, Write};
use std::sync::mpsc;
use std::time::Duration;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use super::*;
use crate::common::{assert_has, assert_lacks};

/// What a terminal shows of a run in which `keys` are typed ahead.
fn at_terminal(folder: &Path, args: &str, keys: &str) -> String {
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(common::BINARY);
    command.args(args.split(' '));
    command.cwd(folder);
    command.env("HOME", folder);
    command.env("XDG_STATE_HOME", folder.join("state"));
    command.env("TERM", "dumb");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut writer = pty.master.take_writer().unwrap();
    writer.write_all(keys.as_bytes()).unwrap();
    let mut reader = pty.master.try_clone_reader().unwrap();
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut shown = Vec::new();
        // Linux reports the end of the output as an error.
        _ = reader.read_to_end(&mut shown);
        sender.send(shown)
    });
    let shown = receiver.recv_timeout(Duration::from_secs(20));
    _ = child.kill();
    child.wait().unwrap();
    String::from_utf8(shown.unwrap()).unwrap()
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pack"), "chat,cat\nchien,dog\n").unwrap();
    folder
}

const QUESTION: &str = "Is that right";

#[test]
fn a_correction_is_remembered_until_the_layout_changes() {
    let folder = folder();
    let folder = folder.path();
    let shown = at_terminal(folder, "puzzles pack", "eh\nn\n\n\nclue\nclue\nw\n\n");
    assert_has(&shown, "pack has 2 entries:");
    assert_has(&shown, "Word   Clue  Category\r\n   chat   cat");
    assert_has(&shown, "Type yes or no.");
    assert_has(&shown, "2  cat  |  dog");
    assert_has(&shown, "one clue and one category at most");
    assert_has(&shown, "\tdog\tchien");
    assert_lacks(shown.split("\tcat").next().unwrap(), "--");

    fs::write(folder.join("pack"), "chat,cat\nchien,dog\npoule,hen\n").unwrap();
    let shown = at_terminal(folder, "puzzles pack", "");
    assert_lacks(&shown, QUESTION);
    assert_has(&shown, "\then\tpoule");
    let piped = common::run_in(folder, "puzzles pack", "");
    assert_has(&piped.stderr, "--columns clue,puzzle, as you chose");

    fs::write(folder.join("pack"), "chat,cat,1\nchien,dog,2\n").unwrap();
    assert_has(&at_terminal(folder, "puzzles pack", "\n"), QUESTION);
    let piped = common::run_in(folder, "puzzles pack", "");
    assert_eq!(piped.stderr, "2 puzzles\n");
    assert_has(
        &at_terminal(folder, "puzzles pack --choose", "\n"),
        QUESTION,
    );
}

#[test]
fn the_separator_and_the_letters_can_be_corrected() {
    let folder = folder();
    let folder = folder.path();
    fs::write(folder.join("pack"), b"\xe8aj je tea\nkava je coffee\n").unwrap();
    let shown = at_terminal(folder, "puzzles pack", "n\n2\nje\n\n\n\n\n\n");
    assert_has(&shown, "\tčaj\ttea");
}

#[test]
fn a_space_may_separate_a_word_from_the_rest_of_its_line() {
    let folder = folder();
    let file = "dog perro\ncat gato\nhouse casa\ntap grifo de agua\n";
    fs::write(folder.path().join("pack"), file).unwrap();
    let shown = at_terminal(folder.path(), "puzzles pack", "n\nspace\n\n\n\n\n\n");
    assert_has(&shown, "\ttap\tgrifo de agua");
}

#[test]
fn a_game_asks_and_then_tells_only_new_notes() {
    let folder = folder();
    let folder = folder.path();
    let play = |keys| at_terminal(folder, "hangman --pack pack --in-order", keys);
    fs::write(
        folder.join("pack"),
        "Pairs\nchat,cat\nchien,dog\npoule,hen\n",
    )
    .unwrap();
    let shown = play("\nquit\n");
    assert_has(
        &shown,
        "Note: skipped line 1: taken for a title or a remark.",
    );
    assert_has(&shown, "<????>");
    assert_lacks(&play("quit\n"), "skipped");
    fs::write(
        folder.join("pack"),
        "Pairs\nchat,cat\nchien,dog\npoule,hen\nchat,cat\n",
    )
    .unwrap();
    let shown = play("quit\n");
    assert_has(&shown, "line 5: a repeat");
    assert_lacks(&shown, "line 1");
}

#[test]
fn nothing_is_asked_when_it_is_plain_or_already_said() {
    let folder = folder();
    let folder = folder.path();
    fs::write(folder.join("words"), "cat\ndog\n").unwrap();
    for args in [
        "puzzles words",
        "puzzles pack --header no",
        "--plain puzzles pack",
    ] {
        assert_has(&at_terminal(folder, args, ""), "2 puzzles");
    }
}

#[test]
fn the_choices_of_earlier_releases_hold() {
    let folder = folder();
    let folder = folder.path();
    let state = folder.join("state/hangwheel");
    fs::create_dir_all(&state).unwrap();
    let pack = folder.join("pack").canonicalize().unwrap();
    for (label, first) in [
        ("--columns clue,puzzle", "\tcat\tchat"),
        ("--separator ',' --columns clue,puzzle", "\tcat\tchat"),
        ("--separator none", "\tchat,cat\t"),
        ("the columns were read as puzzle,clue", "\tchat\tcat"),
        ("the columns were read as category,puzzle", "chat\tcat\t"),
    ] {
        let readings = serde_json::json!({ pack.to_str().unwrap(): label });
        fs::write(state.join("readings.json"), readings.to_string()).unwrap();
        let run = common::run_in(folder, "puzzles pack", "");
        assert_eq!(run.stdout.lines().next(), Some(first), "{label}");
        assert_lacks(&run.stderr, "if that is wrong");
    }
}

#[test]
fn swapping_the_columns_takes_one_answer_and_leaves_the_title_out() {
    let folder = folder();
    let folder = folder.path();
    fs::write(
        folder.join("pack"),
        "Pairs\nchat,cat\nchien,dog\npoule,hen\n",
    )
    .unwrap();
    at_terminal(folder, "puzzles pack", "no\n\n\nclue\n\n\n");
    let listed = common::run_in(folder, "puzzles pack", "").stdout;
    assert_eq!(listed, "\tcat\tchat\n\tdog\tchien\n\then\tpoule\n");
}
