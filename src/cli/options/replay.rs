//! The options of `hangwheel replay`.

use std::path::PathBuf;
use std::time::Duration;

use super::headings::OTHER_PROGRAM;
use super::values::seconds;

const EXAMPLES: &str = "\
Examples:
  hangwheel replay transcripts                     check every *.transcript below a folder
  hangwheel replay --bless new.transcript          fill in or rewrite the dialogue
  hangwheel replay --strict --junit out.xml cases  check them in CI
  hangwheel replay cases --program \"java Hangman\"  test your own version of a game";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReplayArgs {
    /// Transcripts, and folders to search for *.transcript
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Rewrite the output lines, keeping the inputs and the comments
    #[arg(long, conflicts_with = "show")]
    pub bless: bool,
    /// Print the dialogue instead of comparing it
    #[arg(long)]
    pub show: bool,
    /// Fail on a wrongly marked input, a game with no accepted move, or unused spins
    #[arg(long)]
    pub strict: bool,
    /// Ask the solver and the bots again instead of following the @ lines
    #[arg(long)]
    pub redecide: bool,
    /// Also write a JUnit XML report
    #[arg(long, value_name = "FILE", conflicts_with = "show")]
    pub junit: Option<PathBuf>,
    /// Test this command instead; no shell is used, and {seed} and {puzzle} come from the transcript
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["show", "redecide"])]
    #[arg(help_heading = OTHER_PROGRAM)]
    pub program: Option<String>,
    /// How long the program may take to print each line
    #[arg(long, value_name = "SECONDS", default_value = "10", requires = "program", value_parser = seconds)]
    #[arg(help_heading = OTHER_PROGRAM)]
    pub timeout: Duration,
}
