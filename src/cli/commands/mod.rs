//! The commands, one in each file.

mod about;
mod daily;
mod menu;
mod play;
mod puzzles;
mod replay;
mod resume;
mod stats;
mod suggest;

pub use about::usage;

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::live::RunEnd;
use crate::cli::options::{Command, PlayOptions};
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
    let options = PlayOptions {
        plain: input.as_ref().is_some_and(|input| !input.edits()),
        ..PlayOptions::default()
    };
    let console = input.map(|input| Console::open(&options, Some(input)));
    run_on(command, &mut console.transpose()?).map(drop)
}

/// Runs a command, and returns how it ended if it was a game. A game sets `console` up for its own
/// options and leaves it there for the next, with any lines that were typed ahead.
pub fn run_on(command: Command, console: &mut Option<Console>) -> Result<Option<RunEnd>, Failure> {
    let no_game = |result: Result<(), Failure>| result.map(|()| None);
    match command {
        Command::Daily(args) => daily::run(&args, reopen(console, &args.options)?).map(Some),
        Command::Hangman(args) => {
            let console = reopen(console, &args.game.options)?;
            play::hangman(*args, console).map(Some)
        }
        Command::Wheel(args) => {
            let console = reopen(console, &args.game.options)?;
            play::wheel(*args, console).map(Some)
        }
        Command::Show(args) => {
            let console = reopen(console, &args.game.options)?;
            play::show(*args, console).map(Some)
        }
        Command::Resume(args) if args.list => no_game(resume::list()),
        Command::Resume(args) => resume::run(&args, reopen(console, &args.options)?).map(Some),
        Command::Stats(args) => no_game(stats::run(&args)),
        Command::Replay(args) => no_game(replay::run(&args)),
        Command::Puzzles(args) => no_game(puzzles::run(&args)),
        Command::Suggest(args) => no_game(suggest::run(&args)),
        Command::Completions { shell } => no_game(about::completions(shell)),
        Command::Man => no_game(about::manual()),
        Command::Licenses => no_game(about::licenses()),
    }
}

/// Opens the console for `options`, and keeps the input of the one that it replaces.
fn reopen<'a>(
    console: &'a mut Option<Console>,
    options: &PlayOptions,
) -> Result<&'a mut Console, Failure> {
    let earlier = console.take().map(|console| console.input);
    Ok(console.insert(Console::open(options, earlier)?))
}
