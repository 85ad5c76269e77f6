//! Options, the terminal, pipes and files: the only I/O.

mod about;
mod args;
mod autosave;
mod completion;
mod console;
mod editor;
mod failure;
mod files;
mod gallery;
mod game;
mod journal;
mod keyboard;
mod live;
mod menu;
mod output;
mod presenter;
mod progress;
mod puzzles;
mod replay;
mod resume;
mod script;
mod sitting;
mod stage;
mod suggest;
mod tty;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};
use failure::Failure;
use keyboard::Keyboard;

/// Runs the program.
pub fn main() -> ExitCode {
    tty::handle_signals();
    let result = match Cli::try_parse() {
        Ok(Cli {
            command: Some(command),
            plain,
        }) => run(command, None, plain),
        Ok(Cli {
            command: None,
            plain,
        }) => run_from_menu(plain),
        Err(error) => about::usage(&error),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// A person whose choice cannot be played is asked again.
fn run_from_menu(plain: bool) -> Result<(), Failure> {
    while let Some((command, keyboard)) = menu::ask(plain)? {
        let is_person = keyboard.is_terminal();
        match run(command, Some(keyboard), plain) {
            Err(Failure::Unusable(why)) if is_person => output::warn(why),
            result => return result,
        }
    }
    Ok(())
}

/// `keyboard` is the menu's, which may hold lines typed ahead.
fn run(mut command: Command, keyboard: Option<Keyboard>, plain: bool) -> Result<(), Failure> {
    if let Some(sitting) = command.sitting() {
        sitting.plain |= plain;
    }
    match command {
        Command::Hangman(args) => game::hangman(*args, keyboard),
        Command::Wheel(args) => game::wheel(*args, keyboard),
        Command::Resume(args) => resume::run(&args, keyboard),
        Command::Replay(args) => replay::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Suggest(args) => suggest::run(&args),
        Command::Completions { shell } => about::completions(shell),
        Command::Man => about::manual(),
        Command::Licenses => about::licenses(),
    }
}
