//! The options of `hangwheel stats`.

use clap::{Args, ColorChoice};

#[derive(Args, Default)]
pub struct StatsArgs {
    /// Print one line of JSON
    #[arg(long, conflicts_with = "plain")]
    pub json: bool,
    /// Use plain text, as through a pipe
    #[arg(long)]
    pub plain: bool,
    /// Use sentences for a screen reader, with no charts
    #[arg(long, conflicts_with_all = ["json", "plain"])]
    pub screen_reader: bool,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value_t, ignore_case = true)]
    pub color: ColorChoice,
}
