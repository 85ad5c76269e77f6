//! The one question that a bare `hangwheel` asks when its input or output is not a terminal.

use super::typed;
use crate::cli::commands::dispatch;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::options::{Command, LookOptions};
use crate::cli::output::warn;
use crate::present::{Page, plain};

pub fn run(look: LookOptions) -> Result<(), Failure> {
    loop {
        let mut console = Console::open(&look.options(), None)?;
        let Some(command) = ask(&mut console)? else {
            return Ok(());
        };
        let is_person = console.input.is_terminal();
        match dispatch::run(command, look, &mut Some(console)) {
            Err(Failure::Unusable(why)) if is_person => warn(why),
            result => return result.map(drop),
        }
    }
}

/// The chosen command, or `None` if there is nothing to do.
fn ask(console: &mut Console) -> Result<Option<Command>, Failure> {
    let mut prompt = Page::default();
    plain::menu(&mut prompt);
    loop {
        let mut page = Page::default();
        let Some(line) = console.read_command(&prompt)? else {
            console.out.flush()?;
            console.leave_prompt();
            return Ok(None);
        };
        if !console.input.is_terminal() {
            console
                .out
                .text
                .extend([typed::without_secrets(&line), "\n"]);
        }
        console.out.flush()?;
        let words = typed::words(&line);
        match words.as_deref() {
            Some([first, ..]) if first == "quit" || first == "exit" => return Ok(None),
            Some(words @ [first, ..]) if typed::FIRST_COMMANDS.contains(&first.as_str()) => {
                if let Some(command) = typed::command(words, &line, console)? {
                    return Ok(Some(command));
                }
            }
            _ => plain::not_a_game(&mut page, words.is_none()),
        }
        console.show(&page);
    }
}
