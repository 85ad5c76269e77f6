//! What the program prints about itself.

use std::io;

use anstream::{AutoStream, ColorChoice};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::failure::Failure;
use crate::cli::options::Cli;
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

pub fn completions(shell: Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "hangwheel", &mut script);
    print_all(String::from_utf8_lossy(&script).into_owned())
}

pub fn manual() -> Result<(), Failure> {
    let page = one_page_manual().map_err(Failure::writing)?;
    print_all(page)
}

/// Each command is a section, where clap would refer to pages that are not installed.
fn one_page_manual() -> io::Result<String> {
    let mut command = Cli::command()
        .disable_help_subcommand(true)
        .after_help(None);
    command.build();
    let whole = Man::new(command.clone());
    let mut page = Vec::new();
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for part in command.get_subcommands() {
        let man = Man::new(part.clone());
        let mut section = Vec::new();
        man.render_description_section(&mut section)?;
        man.render_synopsis_section(&mut section)?;
        man.render_options_section(&mut section)?;
        page += &format!(".SH \"HANGWHEEL {}\"\n", part.get_name().to_uppercase());
        page += &String::from_utf8_lossy(&section).replace(".SH ", ".SS ");
    }
    Ok(page + include_str!("manual.roff"))
}

pub fn licenses() -> Result<(), Failure> {
    print_all(NOTICES.join(&format!("\n{}\n\n", "-".repeat(78))))
}
