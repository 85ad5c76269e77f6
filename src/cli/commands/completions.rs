//! `hangwheel completions`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, CommandFactory, ValueHint};
use clap_complete::Shell;

use crate::cli::failure::Failure;
use crate::cli::options::Cli;
use crate::cli::output::print_all;
use crate::library::{Pool, categories};

pub fn run(shell: Shell) -> Result<(), Failure> {
    let puzzles = Pool::everything().into_list();
    // Clap takes only static names, and the program is about to end.
    let names: Vec<&'static str> = (categories(&puzzles).iter())
        .map(|(name, _)| &*as_one_word(name).leak())
        .collect();
    let mut command = Cli::command();
    // A command's options exist only once it is built.
    command.build();
    let mut command = command.mut_subcommands(|part| part.mut_args(|arg| completed(arg, &names)));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "hangwheel", &mut script);
    print_all(String::from_utf8_lossy(&script).into_owned())
}

/// Says what a shell should offer as the option's value. Left alone, it would offer file names.
fn completed(arg: Arg, categories: &[&'static str]) -> Arg {
    let is_folder = (arg.get_value_names().unwrap_or_default().iter()).any(|name| name == "DIR");
    if arg.get_id() == "category" {
        arg.value_parser(PossibleValuesParser::new(categories))
    } else if is_folder {
        arg.value_hint(ValueHint::DirPath)
    } else if arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown {
        arg.value_hint(ValueHint::Other)
    } else {
        arg
    }
}

/// A category's name in a form that `--category` accepts and that no shell needs quoted.
fn as_one_word(category: &str) -> String {
    let name = category.to_lowercase().replace('&', "and");
    name.trim_end_matches('?').replace(' ', "-")
}
