//! Options, the terminal, pipes and files: the only I/O.

mod commands;
mod console;
mod failure;
mod files;
mod history;
mod input;
mod live;
mod options;
mod output;
mod pack_file;
mod save;
mod terminal_modes;

use std::process::ExitCode;

use clap::Parser;

use options::Cli;

/// Runs the program.
pub fn main() -> ExitCode {
    terminal_modes::handle_signals();
    let result = match Cli::try_parse() {
        Ok(Cli { command, plain }) => match command {
            Some(command) => commands::run(command, None, plain),
            None => commands::run_from_menu(plain),
        },
        Err(error) => commands::usage(&error),
    };
    result.map_or_else(output::report, |()| ExitCode::SUCCESS)
}
