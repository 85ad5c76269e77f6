//! The commands, one in each file.

mod about;
mod menu;
mod play;
mod puzzles;
mod replay;
mod resume;
mod suggest;

pub use about::usage;

use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::options::Command;
use crate::cli::output;

/// A person whose choice cannot be played is asked again.
pub fn run_from_menu(plain: bool) -> Result<(), Failure> {
    while let Some((command, input)) = menu::ask(plain)? {
        let is_person = input.is_terminal();
        match run(command, Some(input), plain) {
            Err(Failure::Unusable(why)) if is_person => output::warn(why),
            result => return result,
        }
    }
    Ok(())
}

/// `input` is the menu's, which may hold lines typed ahead.
pub fn run(mut command: Command, input: Option<Input>, plain: bool) -> Result<(), Failure> {
    if let Some(options) = command.play_options() {
        options.plain |= plain;
    }
    match command {
        Command::Hangman(args) => play::hangman(*args, input),
        Command::Wheel(args) => play::wheel(*args, input),
        Command::Show(args) => play::show(*args, input),
        Command::Resume(args) => resume::run(&args, input),
        Command::Replay(args) => replay::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Suggest(args) => suggest::run(&args),
        Command::Completions { shell } => about::completions(shell),
        Command::Man => about::manual(),
        Command::Licenses => about::licenses(),
    }
}
