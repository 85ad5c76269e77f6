//! `hangwheel completions`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory, ValueHint};
use clap_complete::Shell;

use crate::cli::failure::Failure;
use crate::cli::options::Cli;
use crate::cli::output::print_all;
use crate::library::{Filter, Library, Pool, categories};

pub fn run(shell: Shell) -> Result<(), Failure> {
    let puzzles = Pool::everything(Library::Second, &Filter::default());
    let puzzles = puzzles.map_err(Failure::unusable)?.into_list();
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
    let script = String::from_utf8_lossy(&script).into_owned();
    print_all(match shell {
        Shell::Bash => command.get_subcommands().fold(script, with_files_first),
        _ => script,
    })
}

/// Bash offers files only when no option matches, and every option matches an empty word. So a
/// command that takes a file has no options until something is typed.
fn with_files_first(script: String, command: &Command) -> String {
    let is_path = |arg: &Arg| {
        matches!(
            arg.get_value_hint(),
            ValueHint::FilePath | ValueHint::DirPath
        )
    };
    if !command.get_positionals().any(is_path) {
        return script;
    }
    let case = format!("hangwheel__subcmd__{})\n            ", command.get_name());
    script.replace(&case, &format!("{case}[[ -n ${{cur}} ]] && "))
}

/// Says what a shell should offer as the option's value. Left alone, it would offer file names.
fn completed(arg: Arg, categories: &[&'static str]) -> Arg {
    let is_folder = (arg.get_value_names().unwrap_or_default().iter()).any(|name| name == "DIR");
    if arg.get_id() == "category" {
        arg.value_parser(PossibleValuesParser::new(categories))
    } else if is_folder {
        arg.value_hint(ValueHint::DirPath)
    } else if arg.get_value_hint() == ValueHint::AnyPath {
        // Clap's own hint for a path makes Bash split names at spaces, and not open folders.
        arg.value_hint(ValueHint::FilePath)
    } else if arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown {
        arg.value_hint(ValueHint::Other)
    } else {
        arg
    }
}

/// A category's name in a form that `--category` accepts and that no shell needs quoted.
fn as_one_word(category: &str) -> String {
    let name = category.to_lowercase().replace('&', "and");
    name.trim_end_matches('?').replace([' ', '/'], "-")
}
