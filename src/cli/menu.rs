//! What a bare `hangwheel` asks.

use clap::Parser;

use super::args::{Cli, Command, Sitting};
use super::console::Console;
use super::keyboard::Keyboard;
use super::{Failure, about};
use crate::present::{Page, plain};

/// The chosen command, or `None` if there is nothing to do.
pub fn ask(plain: bool) -> Result<Option<(Command, Keyboard)>, Failure> {
    let mut console = Console::open(
        &Sitting {
            plain,
            ..Sitting::default()
        },
        None,
    )?;
    let (mut prompt, mut page) = (Page::default(), Page::default());
    plain::menu(&mut prompt);
    loop {
        let mut line = String::new();
        if !console.read(&prompt, false, &mut line, &mut || {})? {
            console.out.flush()?;
            console.leave_prompt();
            return Ok(None);
        }
        if !console.keyboard.is_terminal() {
            // A secret is never echoed.
            let shown = line.split("--puzzle").next().unwrap_or_default();
            console.out.text.extend([shown.trim_end(), "\n"]);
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
        match words.first().map(String::as_str) {
            Some("quit" | "exit") => return Ok(None),
            Some("hangman" | "wheel" | "resume" | "help") => {
                match Cli::try_parse_from(["hangwheel".to_owned()].into_iter().chain(words)) {
                    Ok(cli) => return Ok(cli.command.map(|command| (command, console.keyboard))),
                    // A person may try again; a script's next lines would be moves.
                    Err(outcome) => match about::usage(&outcome) {
                        Err(failure) if !console.keyboard.is_terminal() => return Err(failure),
                        _ => console.remember(&line),
                    },
                }
            }
            _ => plain::not_a_game(&mut page, shlex::split(&line).is_none()),
        }
        console.show(&page);
    }
}
