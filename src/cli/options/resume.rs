//! The options of `hangwheel resume`.

use std::path::PathBuf;

use clap::Args;

use super::headings::LOOK;
use super::play::PlayOptions;

#[derive(Args)]
pub struct ResumeArgs {
    /// A saved game, or a number from --list [default: the latest unfinished game]
    pub file: Option<PathBuf>,
    /// List the unfinished games that were saved automatically
    #[arg(long, conflicts_with_all = ["file", "images", "record", "json"])]
    pub list: bool,
    /// Show the pictures of the game's own wheel
    #[arg(long, value_name = "DIR")]
    #[arg(help_heading = LOOK)]
    pub images: Option<PathBuf>,
    #[command(flatten)]
    pub options: PlayOptions,
}
