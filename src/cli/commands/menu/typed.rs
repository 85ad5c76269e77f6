//! A command that is typed at the menu, options and all.

use clap::{CommandFactory, Parser};

use crate::cli::commands::about;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::options::{Cli, Command};
use crate::present::terminal::Offer;

/// The commands that the one-line question of the first release takes.
pub const FIRST_COMMANDS: [&str; 4] = ["hangman", "wheel", "resume", "help"];

/// The words of `line`, starting with a command's name. `None` if a quotation mark is not closed.
pub fn words(line: &str) -> Option<Vec<String>> {
    let mut words = shlex::split(line)?;
    if words.first().is_some_and(|word| word == "hangwheel") {
        words.remove(0);
    }
    if let Some(game) = words.first_mut() {
        *game = game.to_lowercase();
    }
    if (words.get(..3)).is_some_and(|name| name.join(" ").eq_ignore_ascii_case("wheel of fortune"))
    {
        words.drain(1..3);
    }
    Some(words)
}

fn parse(words: &[String]) -> Result<Option<Command>, clap::Error> {
    let words = words.iter().map(String::as_str);
    Cli::try_parse_from(["hangwheel"].into_iter().chain(words)).map(|cli| cli.command)
}

/// The command in `words`, or `None` after printing the help or the mistake that they hold.
///
/// # Errors
///
/// A person may try again, but a script's mistake is a failure, since its next lines are moves.
pub fn command(
    words: &[String],
    line: &str,
    console: &mut Console,
) -> Result<Option<Command>, Failure> {
    parse(words).or_else(|outcome| match about::usage(&outcome) {
        Err(failure) if !console.input.is_terminal() => Err(failure),
        _ => {
            // The editor's history goes on into the game, so it must hold no secret.
            console.remember(without_secrets(line));
            Ok(None)
        }
    })
}

pub fn without_secrets(line: &str) -> &str {
    line.split("--puzzle").next().unwrap_or_default().trim_end()
}

/// Completes the commands and their options.
pub fn completions() -> Offer {
    let mut program = Cli::command();
    program.build();
    Offer::at_menu(|command| {
        let own = program.find_subcommand(command).into_iter();
        let names = own
            .flat_map(|own| own.get_arguments())
            .filter_map(|option| option.get_long());
        names.map(|name| format!("--{name} ")).collect()
    })
}
