//! Settling a doubt at a terminal.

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
    let shown = receiver.recv_timeout(Duration::from_secs(60));
    _ = child.kill();
    child.wait().unwrap();
    String::from_utf8(shown.unwrap()).unwrap()
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pack"), "chat,cat\nchien,dog\n").unwrap();
    folder
}

#[test]
fn a_choice_is_remembered_until_the_user_chooses_again() {
    let folder = folder();
    let folder = folder.path();
    let shown = at_terminal(folder, "puzzles pack", "9\n2\n");
    assert_has(
        &shown,
        "2. --columns clue,puzzle\r\n   Puzzle  Clue\r\n   cat     chat",
    );
    assert_has(&shown, "Enter a number from 1 to");
    assert_has(&shown, "\tdog\tchien");

    fs::write(folder.join("pack"), "chat,cat\nchien,dog\npoule,hen\n").unwrap();
    let shown = at_terminal(folder, "puzzles pack", "");
    assert_lacks(&shown, "Which is right");
    assert_has(&shown, "\then\tpoule");
    let piped = common::run_in(folder, "puzzles pack", "");
    assert_has(
        &piped.stderr,
        "read with --columns clue,puzzle, as you chose",
    );

    assert_has(
        &at_terminal(folder, "puzzles pack --choose", "\n"),
        "\tpoule\then",
    );
    assert_eq!(
        common::run_in(folder, "puzzles pack", "").stderr,
        "3 puzzles\n"
    );
}

#[test]
fn a_game_asks_too() {
    let folder = folder();
    let game = at_terminal(folder.path(), "hangman --pack pack --in-order", "2\nquit\n");
    assert_has(&game, "<???>");
}
