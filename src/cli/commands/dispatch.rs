//! Hands a command to the file that carries it out.

use super::{
    about, completions, daily, manual, mark, play, practice, puzzles, replay, resume, stats,
    suggest,
};
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::options::{Command, LookOptions, PlayOptions};
use crate::run::RunEnd;

/// Runs a command, and returns how it ended if it was a game. The command gets the `look` that was
/// chosen before it, unless it has its own. A game sets `console` up for its options and leaves it
/// there for the next, with any lines that were typed ahead.
pub fn run(
    command: Command,
    look: LookOptions,
    console: &mut Option<Console>,
) -> Result<Option<RunEnd>, Failure> {
    let open = |options: &mut PlayOptions, console| {
        look.apply(options);
        reopen(console, options)
    };
    let no_game = |result: Result<(), Failure>| result.map(|()| None);
    match command {
        Command::Daily(mut args) => {
            let console = open(&mut args.options, console)?;
            daily::run(&args, console).map(Some)
        }
        Command::Hangman(mut args) => {
            let console = open(&mut args.game.options, console)?;
            play::hangman(*args, console).map(Some)
        }
        Command::Wheel(mut args) => {
            let console = open(&mut args.game.options, console)?;
            play::wheel(*args, console).map(Some)
        }
        Command::Show(mut args) => {
            let console = open(&mut args.game.options, console)?;
            play::show(*args, console).map(Some)
        }
        Command::Practice(mut args) => {
            let console = open(&mut args.options, console)?;
            practice::run(&args, console).map(Some)
        }
        Command::Resume(args) if args.list => no_game(resume::list()),
        Command::Resume(mut args) => {
            let console = open(&mut args.options, console)?;
            resume::run(&args, console).map(Some)
        }
        Command::Stats(args) => no_game(stats::run(&args, look)),
        Command::Replay(args) => no_game(replay::run(&args, look)),
        Command::Mark(args) => no_game(mark::run(&args)),
        Command::Puzzles(args) => no_game(puzzles::run(&args, look)),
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
