//! The options of `hangwheel puzzles`.

use std::path::PathBuf;

use super::headings::READING;
use super::pack::PackOptions;
use super::values;
use crate::engine::{Language, Level};
use crate::library::Library;

const EXAMPLES: &str = "\
Examples:
  hangwheel puzzles --categories
  hangwheel puzzles spelling.csv    see how a file is read before playing it
  hangwheel puzzles --category animals --csv > animals.csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PuzzlesArgs {
    /// A list, a spreadsheet or a deck of flash cards [default: the built-in library]
    #[arg(value_name = "FILE")]
    pub pack: Option<PathBuf>,
    #[command(flatten)]
    pub reading: PackOptions,
    /// The file's language, such as pl, as a hint for its encoding
    #[arg(long, value_name = "CODE", requires = "pack", value_parser = values::LanguageParser, hide_possible_values = true)]
    #[arg(help_heading = READING)]
    pub language: Option<Language>,
    /// List these built-in phrases [default: 2, or 1 into a pipe or a file]
    #[arg(long, value_name = "N", conflicts_with = "pack", value_parser = values::library())]
    pub library: Option<Library>,
    /// List only this category
    #[arg(long, value_name = "NAME", value_parser = values::text)]
    pub category: Option<String>,
    /// List only puzzles of this level
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = values::level())]
    pub difficulty: Option<Level>,
    /// List the categories, each with its number of puzzles
    #[arg(long)]
    pub categories: bool,
    /// Write CSV with a header, for a spreadsheet
    #[arg(long)]
    pub csv: bool,
}
