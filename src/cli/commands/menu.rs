//! What a bare `hangwheel` asks.

use clap::{CommandFactory, Parser};

use crate::cli::commands::about;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::options::{Cli, Command, PlayOptions};
use crate::present::terminal::Offer;
use crate::present::{Page, plain};

/// The chosen command, or `None` if there is nothing to do.
pub fn ask(plain: bool) -> Result<Option<(Command, Input)>, Failure> {
    let mut console = Console::open(
        &PlayOptions {
            plain,
            ..PlayOptions::default()
        },
        None,
    )?;
    let (mut prompt, mut page) = (Page::default(), Page::default());
    plain::menu(&mut prompt);
    console.offer(|| {
        let mut program = Cli::command();
        program.build();
        Offer::at_menu(|name| options_of(&program, name))
    });
    loop {
        let mut line = String::new();
        if !console.read_command(&prompt, &mut line)? {
            console.out.flush()?;
            console.leave_prompt();
            return Ok(None);
        }
        if !console.input.is_terminal() {
            console.out.text.extend([without_secrets(&line), "\n"]);
        }
        console.out.flush()?;
        page.clear();
        let mut words = shlex::split(&line).unwrap_or_default();
        if words.first().is_some_and(|word| word == "hangwheel") {
            words.remove(0);
        }
        if let Some(game) = words.first_mut() {
            *game = game.to_lowercase();
        }
        if words
            .get(..3)
            .is_some_and(|name| name.join(" ").eq_ignore_ascii_case("wheel of fortune"))
        {
            words.drain(1..3);
        }
        match words.first().map(String::as_str) {
            Some("quit" | "exit") => return Ok(None),
            Some("hangman" | "wheel" | "resume" | "help") => {
                match Cli::try_parse_from(["hangwheel".to_owned()].into_iter().chain(words)) {
                    Ok(cli) => return Ok(cli.command.map(|command| (command, console.input))),
                    // A person may try again; a script's next lines would be moves.
                    Err(outcome) => match about::usage(&outcome) {
                        Err(failure) if !console.input.is_terminal() => return Err(failure),
                        // The history goes on into the game, so it must hold no secret.
                        _ => console.remember(without_secrets(&line)),
                    },
                }
            }
            _ => plain::not_a_game(&mut page, shlex::split(&line).is_none()),
        }
        console.show(&page);
    }
}

fn without_secrets(line: &str) -> &str {
    line.split("--puzzle").next().unwrap_or_default().trim_end()
}

fn options_of(program: &clap::Command, command: &str) -> Vec<String> {
    let arguments =
        (program.find_subcommand(command).into_iter()).flat_map(|own| own.get_arguments());
    let names = arguments.filter_map(|argument| argument.get_long());
    names.map(|name| format!("--{name} ")).collect()
}
