//! `hangwheel man`: one page, with a section for each command.

use std::collections::HashSet;
use std::io;

use clap::{Arg, CommandFactory};
use clap_mangen::Man;

use crate::cli::failure::Failure;
use crate::cli::options::Cli;
use crate::cli::output::print_all;

pub fn run() -> Result<(), Failure> {
    let page = include_str!("manual.roff")
        .replace("{version}", env!("CARGO_PKG_VERSION"))
        .replace("{commands}\n", &commands().map_err(Failure::writing)?);
    print_all(page)
}

/// Each command's own page, one level down. An option is described only where it first comes.
fn commands() -> io::Result<String> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let (mut sections, mut described) = (String::new(), HashSet::new());
    for command in program.get_subcommands() {
        let hide_if_described = |arg: Arg| {
            let help = arg.get_help().map(ToString::to_string);
            let is_new = described.insert((arg.get_id().clone(), help));
            let is_hidden = arg.is_hide_set() || !is_new;
            arg.hide(is_hidden)
        };
        let (whole, mut page) = (Man::new(command.clone()), Vec::new());
        whole.render_description_section(&mut page)?;
        whole.render_synopsis_section(&mut page)?;
        Man::new(command.clone().mut_args(hide_if_described)).render_options_section(&mut page)?;
        sections += &format!(".SH \"HANGWHEEL {}\"\n", command.get_name().to_uppercase());
        sections += &String::from_utf8_lossy(&page).replace("\n.SH ", "\n.SS ");
    }
    Ok(sections)
}
