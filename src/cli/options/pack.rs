//! How a user's file of puzzles is read.

use clap::Args;

use crate::pack::Columns;

// The command that includes these names its file `pack`.
#[derive(Args, Default)]
pub struct PackOptions {
    /// Name the pack's columns, such as puzzle,clue
    #[arg(
        long,
        value_name = "LIST",
        requires = "pack",
        allow_hyphen_values = true
    )]
    pub columns: Option<Columns>,
}
