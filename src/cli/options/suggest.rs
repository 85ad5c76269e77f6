//! The options of `hangwheel suggest`.

use std::num::NonZeroU32;
use std::path::PathBuf;

use super::values;

const EXAMPLES: &str = "\
With no PATTERN it reads lines of pattern, called letters and category, parted by tabs,
and writes a line of letter and answer for each.

Examples:
  hangwheel suggest '_HEEL O_ _ORT_NE' --called s --category Title
  hangwheel suggest h_l__on --called est --lives 6
  hangwheel suggest --words spelling.txt < boards.tsv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SuggestArgs {
    /// The board, with _ for each hidden letter
    pub pattern: Option<String>,
    /// Letters that were called; those that show need not be named
    #[arg(
        long,
        value_name = "LETTERS",
        default_value = "",
        hide_default_value = true
    )]
    pub called: String,
    /// The puzzle's category
    #[arg(
        long,
        value_name = "NAME",
        default_value = "",
        hide_default_value = true
    )]
    pub category: String,
    /// Choose the letter to survive a round that the Nth wrong guess loses
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::lives)]
    pub lives: Option<NonZeroU32>,
    /// Know only the words or phrases in this file
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
}
