//! `hangwheel man`: one page, with a section for each command.

use std::collections::HashSet;

use clap::{Arg, Command, CommandFactory};
use roff::{Inline, Roff, bold, italic, roman};

use crate::cli::failure::Failure;
use crate::cli::options::Cli;
use crate::cli::output::print_all;

pub fn run() -> Result<(), Failure> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let mut sections = Roff::new();
    let mut described = HashSet::new();
    for command in program.get_subcommands() {
        let title = format!("HANGWHEEL {}", command.get_name().to_uppercase());
        let about = command.get_about().map(ToString::to_string);
        sections.control("SH", [title.as_str()]);
        sections.text([roman(about.unwrap_or_default() + ".")]);
        sections.control("PP", []).text(synopsis(command));
        for arg in options(command) {
            let text = description(arg);
            if described.insert((arg.get_id(), text.clone())) {
                sections.control("TP", []).text(with_value(arg));
                sections.text([roman(text)]);
            }
        }
    }
    let page = include_str!("manual.roff")
        .replace("{version}", env!("CARGO_PKG_VERSION"))
        .replace("{commands}", sections.to_roff().trim_end());
    print_all(page)
}

fn options(command: &Command) -> impl Iterator<Item = &Arg> {
    command.get_arguments().filter(|arg| arg.get_id() != "help")
}

fn synopsis(command: &Command) -> Vec<Inline> {
    let mut line = vec![bold(format!("hangwheel {}", command.get_name()))];
    for arg in options(command) {
        let (open, close) = match arg.is_required_set() {
            true => (" ", ""),
            false => (" [", "]"),
        };
        line.push(roman(open));
        line.extend(with_value(arg));
        line.push(roman(close));
    }
    line
}

/// An option as it is typed, such as `--seed N`.
fn with_value(arg: &Arg) -> Vec<Inline> {
    let name = arg.get_long().map(|name| bold(format!("--{name}")));
    let value = (arg.get_value_names().and_then(<[_]>::first))
        .filter(|_| arg.get_action().takes_values())
        .map(|value| italic(value.as_str()));
    let space = (name.is_some() && value.is_some()).then(|| roman(" "));
    [name, space, value].into_iter().flatten().collect()
}

fn description(arg: &Arg) -> String {
    let mut text = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if !arg.get_action().takes_values() {
        return text;
    }
    let values = arg.get_possible_values();
    if !values.is_empty() {
        let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
        text += &format!(" [values: {}]", names.join(", "));
    }
    if let ([default], false) = (arg.get_default_values(), arg.is_hide_default_value_set()) {
        text += &format!(" [default: {}]", default.display());
    }
    text
}
