//! The options of `hangwheel resume`.

use std::path::PathBuf;

use clap::Args;

use super::play::PlayOptions;

#[derive(Args)]
pub struct ResumeArgs {
    /// The saved game [default: the latest unfinished game at a terminal]
    pub file: Option<PathBuf>,
    /// Show the pictures of the game's own wheel
    #[arg(long, value_name = "DIR")]
    pub images: Option<PathBuf>,
    #[command(flatten)]
    pub options: PlayOptions,
}
