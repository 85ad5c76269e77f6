//! Options, the terminal, pipes and files: the only I/O.

mod audio;
mod child;
mod commands;
mod console;
mod drivers;
mod failure;
mod files;
mod history;
mod input;
mod options;
mod output;
mod pack_file;
mod save;
mod terminal_modes;

use std::process::ExitCode;

/// Runs the program.
pub fn main() -> ExitCode {
    terminal_modes::handle_signals();
    commands::run_program()
}
