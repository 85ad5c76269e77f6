//! The options for input and output, which every game takes.

use std::path::PathBuf;

use clap::{Args, ColorChoice};

// What belongs to one run of the program rather than to the game. Clap would show a doc comment
// here as the description of each command that includes it.
#[derive(Args, Default)]
#[command(next_help_heading = "Input and output")]
pub struct PlayOptions {
    /// Write the transcript while playing
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Stop with status 1 at a refused line or a failed save, or if input ends early or is left over
    #[arg(long)]
    pub strict: bool,
    /// Answer each line with one line of JSON
    #[arg(long, conflicts_with = "plain")]
    pub json: bool,
    /// Use the plain dialogue, for screen readers
    #[arg(long)]
    pub plain: bool,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value_t, ignore_case = true)]
    pub color: ColorChoice,
    /// Skip the spin animation and the pauses before computers' moves
    #[arg(long, visible_alias = "no-animation")]
    pub fast: bool,
    /// Print this file's lines first
    #[arg(long, value_name = "FILE")]
    pub student_info: Option<PathBuf>,
}
