//! Hands a command to the file that carries it out.

use super::{
    about, completions, daily, manual, mark, play, practice, puzzles, replay, resume, stats,
    suggest,
};
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::options::{Command, LookOptions, PlayOptions, ReplayArgs};
use crate::run::RunEnd;

/// Runs a command, and returns how it ended if it was a game. A game sets `console` up for its own
/// options and leaves it there for the next, with any lines that were typed ahead.
pub fn run(
    mut command: Command,
    look: LookOptions,
    console: &mut Option<Console>,
) -> Result<Option<RunEnd>, Failure> {
    command.apply(look);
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
        Command::Practice(args) => {
            let console = reopen(console, &args.options)?;
            practice::run(&args, console).map(Some)
        }
        Command::Resume(args) if args.list => no_game(resume::list()),
        Command::Resume(args) => resume::run(&args, reopen(console, &args.options)?).map(Some),
        Command::Stats(args) => no_game(stats::run(&args)),
        Command::Replay(args) => no_game(replay::run(&ReplayArgs { look, ..args })),
        Command::Mark(args) => no_game(mark::run(&args)),
        Command::Puzzles(args) => no_game(puzzles::run(&args)),
        Command::Suggest(args) => no_game(suggest::run(&args)),
        Command::Completions { shell } => no_game(completions::run(shell)),
        Command::Man => no_game(manual::run()),
        Command::Licenses => no_game(about::licenses()),
    }
}

/// Opens the console for `options`, and keeps the input of the one that it replaces.
pub fn reopen<'a>(
    console: &'a mut Option<Console>,
    options: &PlayOptions,
) -> Result<&'a mut Console, Failure> {
    let earlier = console.take().map(|console| console.input);
    Ok(console.insert(Console::open(options, earlier)?))
}
