//! The options for input and output, which every game takes.

use std::path::PathBuf;

use clap::{Args, ColorChoice};

use super::headings::{LOOK, SCRIPTS};
use crate::present::Look;
use crate::present::terminal::Window;

// What belongs to one run of the program rather than to the game. Clap would show a doc comment
// here as the description of each command that includes it.
#[derive(Args, Clone, Default)]
pub struct PlayOptions {
    /// Fill the window with large letters, for a projector or a television
    #[arg(long, conflicts_with_all = ["json", "plain", "screen_reader"])]
    pub big: bool,
    /// Describe the game in sentences for a screen reader, with no animation and no clock
    #[arg(long, conflicts_with_all = ["json", "plain"])]
    pub screen_reader: bool,
    /// Play sounds, and in practice speak each word
    #[arg(long)]
    #[arg(help_heading = LOOK)]
    pub sound: bool,
    /// Use the plain dialogue, as through a pipe
    #[arg(long)]
    #[arg(help_heading = LOOK)]
    pub plain: bool,
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value_t, ignore_case = true)]
    #[arg(help_heading = LOOK)]
    pub color: ColorChoice,
    /// Skip animations and pauses, and play without a clock
    #[arg(long, visible_alias = "no-animation")]
    #[arg(help_heading = LOOK)]
    pub fast: bool,
    /// Write the game to this transcript while playing
    #[arg(long, value_name = "FILE")]
    #[arg(help_heading = SCRIPTS)]
    pub record: Option<PathBuf>,
    /// Stop with status 1 at a refused line or a failed save, or if input ends early or is left over
    #[arg(long)]
    #[arg(help_heading = SCRIPTS)]
    pub strict: bool,
    /// Answer each line with one line of JSON
    #[arg(long, conflicts_with = "plain")]
    #[arg(help_heading = SCRIPTS)]
    pub json: bool,
    /// Print this file's lines first, as a header for coursework
    #[arg(long, value_name = "FILE")]
    #[arg(help_heading = SCRIPTS)]
    pub student_info: Option<PathBuf>,
}

impl PlayOptions {
    /// The look, given the window of a terminal that can be drawn on.
    pub fn look(&self, window: Option<Window>) -> Look {
        match window {
            _ if self.json => Look::Json,
            _ if self.screen_reader => Look::Spoken,
            Some(window) if self.big => Look::Big(window),
            Some(window) => Look::Drawn(window),
            None => Look::Plain,
        }
    }

    /// Whether the game is drawn and lines are edited, if the terminal allows it.
    pub fn wants_editor(&self) -> bool {
        !(self.plain || self.json || self.screen_reader)
    }

    /// Whether a person may be asked how their file is to be read.
    pub fn allows_questions(&self) -> bool {
        !(self.plain || self.json)
    }

    /// Whether animations, pauses and clocks are wanted, if there is a terminal.
    pub fn wants_pacing(&self) -> bool {
        !(self.fast || self.json || self.screen_reader)
    }
}
