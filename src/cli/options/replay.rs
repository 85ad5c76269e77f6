//! The options of `hangwheel replay`.

use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  hangwheel replay transcripts            check every *.transcript below a folder
  hangwheel replay --bless new.transcript fill in or rewrite the dialogue";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReplayArgs {
    /// Transcripts, and folders to search for *.transcript
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Rewrite the output lines, keeping the inputs and the comments
    #[arg(long, conflicts_with = "show")]
    pub bless: bool,
    /// Print the plain dialogue instead of comparing it
    #[arg(long)]
    pub show: bool,
}
