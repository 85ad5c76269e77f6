//! Runs the real binary through pipes.

// Each test binary uses its own share of this.
#![allow(dead_code)]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_hangwheel");

#[derive(Debug, PartialEq)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub status: i32,
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The program with `args` split as a shell would, in `folder`, which also holds its state.
pub fn command(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(shlex::split(args).unwrap());
    command.current_dir(folder);
    command
        .env("HOME", folder)
        .env("HANGWHEEL_HOME", folder.join("state/hangwheel"))
        .env("XDG_STATE_HOME", folder.join("state"));
    command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may stop before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Run {
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code().expect("killed by a signal"),
    }
}

pub fn run_in(folder: &Path, args: &str, input: impl AsRef<[u8]>) -> Run {
    feed(&mut command(folder, args), input)
}

/// Runs in an empty folder.
pub fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(tempfile::tempdir().unwrap().path(), args, input)
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} is in:\n{text}");
}
