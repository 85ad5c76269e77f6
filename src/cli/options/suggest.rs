//! The options of `hangwheel suggest`.

use std::num::NonZeroU32;
use std::path::PathBuf;

use super::pack::PackOptions;
use super::values;

const EXAMPLES: &str = "\
With no PATTERN it reads lines of pattern, called letters and category, separated by tabs,
and writes a line of letter and answer for each.

Examples:
  hangwheel suggest \"_HEEL O_ _ORT_NE\" --called s --category Title
  hangwheel suggest h_l__on --called est --lives 6
  hangwheel suggest \"<- E L L - ,   - - - L ->\" --called k
  hangwheel suggest --pack spelling.txt < boards.tsv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SuggestArgs {
    /// The board, with _ for each hidden letter, or pasted from a game
    #[arg(allow_hyphen_values = true, value_parser = pattern)]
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
    #[arg(
        id = "pack",
        long = "pack",
        visible_alias = "words",
        value_name = "FILE"
    )]
    pub words: Option<PathBuf>,
    #[command(flatten)]
    pub reading: PackOptions,
}

/// A board may start with dashes, but `--word` is more likely to be a mistyped option.
fn pattern(text: &str) -> Result<String, String> {
    let name = text.strip_prefix("--").unwrap_or_default();
    if name.bytes().take_while(u8::is_ascii_lowercase).count() >= 4 && !name.contains(['_', '?']) {
        return Err("there is no such option; if it is a board, write _ for each dash".to_owned());
    }
    Ok(text.to_owned())
}
