//! `hangwheel puzzles`.

use std::path::PathBuf;

use super::output::{Output, tell};
use super::{Failure, args, files};
use crate::engine::Level;
use crate::library::pack::Columns;
use crate::library::{Filter, Shelf};

const EXAMPLES: &str = "\
Examples:
  hangwheel puzzles --categories
  hangwheel puzzles spelling.csv    see how a file is read before playing it";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A list, CSV, JSON or kvtml file [default: the built-in library]
    file: Option<PathBuf>,
    /// Name the file's columns, such as puzzle,clue
    #[arg(
        long,
        value_name = "LIST",
        requires = "file",
        allow_hyphen_values = true
    )]
    columns: Option<Columns>,
    /// List only this category
    #[arg(long, value_name = "NAME", value_parser = args::text)]
    category: Option<String>,
    /// List only puzzles of this level
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = args::level())]
    difficulty: Option<Level>,
    /// List the categories, each with its number of puzzles
    #[arg(long)]
    categories: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let shelf = match &args.file {
        Some(path) => Shelf::Pack(files::read_pack(path, args.columns.as_ref())?),
        None => Shelf::everything(),
    };
    let filter = Filter {
        category: args.category.clone(),
        difficulty: args.difficulty,
    };
    let puzzles = shelf
        .filtered(&filter)
        .map_err(Failure::unusable)?
        .into_puzzles();
    let mut out = Output::default();
    if args.categories {
        for (name, count) in Shelf::categories(&puzzles) {
            out.print(&format!("{name}\t{count}\n"))?;
        }
    } else {
        for puzzle in &puzzles {
            let (category, clue) = (puzzle.category().unwrap_or(""), puzzle.clue().unwrap_or(""));
            out.text.extend([category, "\t", puzzle.text(), "\t", clue]);
            out.print("\n")?;
        }
    }
    out.flush()?;
    let plural = if puzzles.len() == 1 { "" } else { "s" };
    tell(format_args!("{} puzzle{plural}", puzzles.len()));
    Ok(())
}
