//! The command line.

mod daily;
mod game;
mod headings;
mod look;
mod mark;
mod pack;
mod play;
mod practice;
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
pub use look::LookOptions;
pub use mark::MarkArgs;
pub use pack::PackOptions;
pub use play::PlayOptions;
use practice::PRACTICE_EXAMPLES;
pub use practice::PracticeArgs;
pub use puzzles::PuzzlesArgs;
pub use replay::ReplayArgs;
pub use resume::ResumeArgs;
pub use stats::StatsArgs;
pub use suggest::SuggestArgs;

const EXAMPLES: &str = "\
Examples:
  hangwheel                                     open the menu
  hangwheel hangman --lives 6 --forgiving       three words, with a gallows
  hangwheel show --player Ann                   the show, against two computers
  hangwheel practice spelling.txt --player Ann  learn a list of words
  hangwheel hangman --classic < moves.txt       play from a script

In a game, type help for the commands.
With a screen reader, use --screen-reader.";

/// Hangman and Wheel of Fortune, at a prompt or from a script
#[derive(Parser)]
#[command(name = "hangwheel", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub look: LookOptions,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Play today's word or today's Wheel, the same for everyone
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
    /// Practise a word list, starting with the words that went wrong last time
    #[command(after_help = PRACTICE_EXAMPLES)]
    Practice(Box<PracticeArgs>),
    /// Go on with a saved game
    Resume(ResumeArgs),
    /// Show your wins, streaks and best scores
    Stats(StatsArgs),
    /// Check that transcripts still play the same
    Replay(ReplayArgs),
    /// Check Hangman programs against the rules, whatever their wording
    Mark(MarkArgs),
    /// List the built-in puzzles, or those in a file
    Puzzles(PuzzlesArgs),
    /// Suggest a letter and answers for a board
    Suggest(SuggestArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the manual page
    Man,
    /// Print the licences of the program and its data
    Licenses,
}
