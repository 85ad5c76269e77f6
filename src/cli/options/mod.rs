//! The command line.

mod daily;
mod game;
mod pack;
mod play;
mod puzzles;
mod replay;
mod resume;
mod seats;
mod stats;
mod suggest;
mod values;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

pub use daily::DailyArgs;
pub use game::{GameArgs, HangmanArgs, ShowArgs, WheelArgs, WheelOptions};
use game::{HANGMAN_EXAMPLES, SHOW_EXAMPLES, WHEEL_EXAMPLES};
pub use pack::PackOptions;
pub use play::PlayOptions;
pub use puzzles::PuzzlesArgs;
pub use replay::ReplayArgs;
pub use resume::ResumeArgs;
pub use stats::StatsArgs;
pub use suggest::SuggestArgs;

const EXAMPLES: &str = "\
Examples:
  hangwheel                                       ask which game
  hangwheel hangman --lives 6                     three words, with a gallows
  hangwheel wheel --tv --player Ann --bot medium  the whole show, against a computer
  hangwheel hangman --classic < moves.txt         play from a script
  hangwheel resume                                go on with the last game

In a game, type help for the commands.";

/// Hangman and Wheel of Fortune, at a prompt or from a script
#[derive(Parser)]
#[command(name = "hangwheel", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Use the plain dialogue, for screen readers
    #[arg(long)]
    pub plain: bool,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Play today's word, the same for everyone
    Daily(DailyArgs),
    /// Play Hangman
    #[command(after_help = HANGMAN_EXAMPLES)]
    Hangman(Box<HangmanArgs>),
    /// Play Wheel of Fortune
    #[command(after_help = WHEEL_EXAMPLES)]
    Wheel(Box<WheelArgs>),
    /// Play the whole television show, from toss-ups to the bonus round
    #[command(after_help = SHOW_EXAMPLES)]
    Show(Box<ShowArgs>),
    /// Go on with a saved game
    Resume(ResumeArgs),
    /// Show your wins, streaks and best scores
    Stats(StatsArgs),
    /// Check that transcripts still play the same
    Replay(ReplayArgs),
    /// List the built-in puzzles, or those in a file
    Puzzles(PuzzlesArgs),
    /// Suggest a letter and answers for a board
    Suggest(SuggestArgs),
    /// Print a completion script for a shell
    Completions { shell: Shell },
    /// Print the manual page
    Man,
    /// Print the licences of the program and its data
    Licenses,
}

impl Command {
    pub fn play_options(&mut self) -> Option<&mut PlayOptions> {
        match self {
            Self::Daily(args) => Some(&mut args.options),
            Self::Hangman(args) => Some(&mut args.game.options),
            Self::Wheel(args) => Some(&mut args.game.options),
            Self::Show(args) => Some(&mut args.game.options),
            Self::Resume(args) => Some(&mut args.options),
            _ => None,
        }
    }
}
