//! From the program's arguments to its exit status.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

use super::{about, dispatch, menu};
use crate::cli::failure::{Failure, INTERRUPTED};
use crate::cli::options::Cli;
use crate::cli::output::{report, tell_raw};
use crate::transcript::is_transcript;

pub fn run_program() -> ExitCode {
    let has_own_window = has_own_window();
    let parsed = parse(env::args_os().collect());
    let is_menu = matches!(parsed, Ok(Cli { command: None, .. }));
    let result = match parsed {
        Ok(Cli { command, look }) => match command {
            None => menu::run(look, has_own_window),
            Some(command) => dispatch::run(command, look, &mut None).map(drop),
        },
        Err(error) => about::usage(&error),
    };
    let has_more_to_read = match &result {
        Ok(()) => !is_menu,
        Err(failure) => !matches!(failure, Failure::Silent(0 | INTERRUPTED)),
    };
    let status = result.map_or_else(report, |()| ExitCode::SUCCESS);
    if has_own_window && has_more_to_read {
        tell_raw("\nPress Enter to close this window. ");
        _ = io::stdin().read_line(&mut String::new());
    }
    status
}

/// A path in the place of a command, as when a file is dropped on the program, is a list to practise
/// or a game to resume.
fn parse(arguments: Vec<OsString>) -> Result<Cli, clap::Error> {
    Cli::try_parse_from(&arguments).or_else(|error| match &arguments[..] {
        [program, path, options @ ..]
            if error.kind() == ErrorKind::InvalidSubcommand && is_path(path.as_ref()) =>
        {
            let is_file = Path::new(path).is_file();
            let is_save = is_file && File::open(path).is_ok_and(|file| is_transcript(&file));
            let command = if is_save { "resume" } else { "practice" };
            Cli::try_parse_from([program, &command.into(), path].into_iter().chain(options))
        }
        _ => Err(error),
    })
}

/// A plain word that names no file is a mistyped command.
fn is_path(argument: &Path) -> bool {
    let has_extension = argument
        .extension()
        .is_some_and(|ending| !ending.is_empty());
    argument.is_file() || has_extension || argument.components().nth(1).is_some()
}

/// Whether Windows opened the window for this program alone, and will close it when the program
/// ends. A shell would have moved the cursor from the corner, and `cmd.exe` also sets `PROMPT`.
fn has_own_window() -> bool {
    cfg!(windows)
        && io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && env::var_os("PROMPT").is_none()
        && crossterm::cursor::position().is_ok_and(|place| place == (0, 0))
}
