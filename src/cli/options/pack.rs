//! How a user's file of puzzles is read.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;

use super::headings::READING;
use crate::pack::{Columns, Separator};

// The command that includes these names its file `pack`.
#[derive(Args, Default)]
pub struct PackOptions {
    /// Name the file's columns, such as puzzle,clue
    #[arg(
        long,
        value_name = "LIST",
        requires = "pack",
        allow_hyphen_values = true
    )]
    #[arg(help_heading = READING)]
    pub columns: Option<Columns>,
    /// What separates the file's columns: any text, or tab, space, newline or none
    #[arg(
        long,
        value_name = "TEXT",
        requires = "pack",
        allow_hyphen_values = true
    )]
    #[arg(help_heading = READING)]
    pub separator: Option<Separator>,
    /// Whether the file starts with a header or a title
    #[arg(long, value_name = "WHETHER", requires = "pack", value_parser = yes_or_no())]
    #[arg(help_heading = READING)]
    pub header: Option<bool>,
    /// The file's encoding, such as windows-1250
    #[arg(long, value_name = "NAME", requires = "pack", value_parser = encoding)]
    #[arg(help_heading = READING)]
    pub encoding: Option<&'static Encoding>,
    /// Show again how the file is read, and let you correct it
    #[arg(long, requires = "pack")]
    #[arg(help_heading = READING)]
    pub choose: bool,
}

fn yes_or_no() -> impl TypedValueParser<Value = bool> {
    PossibleValuesParser::new(["yes", "no"]).map(|answer| answer == "yes")
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    let labels = [
        name.to_owned(),
        format!("windows-{name}"),
        name.replace(['-', '_'], ""),
    ];
    (labels
        .iter()
        .find_map(|label| Encoding::for_label_no_replacement(label.as_bytes())))
    .ok_or("use a name such as utf-8, windows-1250, iso-8859-2, koi8-r or macintosh")
}
