//! The options of `hangwheel mark`.

use std::path::PathBuf;
use std::time::Duration;

use super::values::seconds;
use crate::mark::BoardPattern;

const EXAMPLES: &str = "\
Examples:
  hangwheel mark --program \"java Hangman\"
  hangwheel mark --program \"python3 hangman.py\" --first 1 --first Ann
  hangwheel mark class/* --build \"javac *.java\" --program \"java Hangman\" --csv marks.csv

The commands run with your own rights, so read submitted code first, or use a container.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct MarkArgs {
    /// A folder for each program; without any, the current one
    #[arg(value_name = "FOLDER")]
    pub folders: Vec<PathBuf>,
    /// The command that starts the game in each folder; no shell is used, but * is expanded
    #[arg(long, value_name = "COMMAND")]
    pub program: String,
    /// A command to run first in each folder
    #[arg(long, value_name = "COMMAND")]
    pub build: Option<String>,
    /// A line to type before the game starts, as for a menu; repeat it for more
    #[arg(long, value_name = "LINE", allow_hyphen_values = true)]
    pub first: Vec<String>,
    /// Where the board is, if it is not found, as in "Word: {board}"
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    pub board: Option<BoardPattern>,
    /// Also write a sheet with a row for each folder
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Print one JSON object for each program
    #[arg(long)]
    pub json: bool,
    /// How long the program may take to reply; a build may take six times as long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
}
