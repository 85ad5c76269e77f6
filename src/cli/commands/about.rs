//! What the program prints about itself.

use std::io;

use anstream::{AutoStream, ColorChoice};

use crate::cli::failure::Failure;
use crate::cli::output::{print_all, tell};
use crate::library::NOTICES;

/// Prints what clap has to say: help, the version, or a mistake.
pub fn usage(outcome: &clap::Error) -> Result<(), Failure> {
    let text = outcome.render();
    if outcome.use_stderr() {
        tell(text);
        return Err(Failure::Silent(2));
    }
    match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => print_all(text.to_string()),
        _ => print_all(text.ansi().to_string()),
    }
}

pub fn licenses() -> Result<(), Failure> {
    print_all(NOTICES.join(&format!("\n{}\n\n", "-".repeat(78))))
}
