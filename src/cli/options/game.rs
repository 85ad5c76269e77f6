//! The options that set up a game of Hangman or the Wheel.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::{Args, value_parser};

use super::pack::PackOptions;
use super::play::PlayOptions;
use super::seats::Seats;
use super::values::{level, lives, text};
use crate::engine::{Level, MAX_AMOUNT, Money, Puzzle, Space, VOWEL_COST};
use crate::setup::Rounds;

pub const HANGMAN_EXAMPLES: &str = "\
Examples:
  hangwheel hangman --category animals --difficulty easy --lives 8
  hangwheel hangman --pack spelling.txt --rounds all --in-order
  hangwheel hangman --host --bot hard    you choose, the computer guesses
  hangwheel hangman --evil";

pub const WHEEL_EXAMPLES: &str = "\
Examples:
  hangwheel wheel                        asks who plays, and for a puzzle
  hangwheel wheel --draw --rounds 3 --player Ann --bot easy
  hangwheel wheel --tv --player Ann --player Bob
  hangwheel wheel --seed 100 --player Red --puzzle 'Hello, World!' --record hello.transcript";

#[derive(Args)]
pub struct HangmanArgs {
    /// Lose the round on the Nth wrong guess
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = lives)]
    pub lives: Option<NonZeroU32>,
    /// Play the three fixed secrets
    #[arg(long, conflicts_with_all = ["puzzle", "host", "drawing"])]
    pub classic: bool,
    /// Let the secret dodge the guesses
    #[arg(long, conflicts_with_all = ["puzzle", "host", "classic"])]
    pub evil: bool,
    /// Let the computer guess
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = level())]
    pub bot: Option<Level>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args)]
pub struct WheelArgs {
    #[command(flatten)]
    pub seats: Seats,
    /// Play the television format: a toss-up, three rounds and a bonus round
    #[arg(long)]
    pub tv: bool,
    /// The price of a vowel
    #[arg(long, value_name = "N", default_value_t = VOWEL_COST, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(Money).range(..=MAX_AMOUNT))]
    pub vowel_cost: Money,
    /// Take the wheel from 24 images named like 1_loseATurn.jpg, 2_800.jpg or 21_bankrupt.jpg
    #[arg(long, value_name = "DIR")]
    pub images: Option<PathBuf>,
    /// Make the first spins stop on these spaces, such as 900,bankrupt,lose_a_turn
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = Space::from_spin)]
    pub spins: Vec<Space>,
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args)]
pub struct GameArgs {
    /// How many rounds; all plays each puzzle once [default: one for each --puzzle, else 3 in hangman or on --tv, and 1 in wheel]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub rounds: Option<Rounds>,
    /// Fix the spins and the draw [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<i64>,
    /// The secret; repeat it for more rounds
    #[arg(long, value_name = "TEXT", value_parser = Puzzle::new, help_heading = "Puzzles")]
    #[arg(conflicts_with_all = ["host", "drawing"])]
    pub puzzle: Vec<Puzzle>,
    /// Have a non-player type each secret, unseen (the default in wheel)
    #[arg(long, conflicts_with = "drawing", help_heading = "Puzzles")]
    pub host: bool,
    #[command(flatten)]
    pub drawing: Drawing,
    #[command(flatten)]
    pub reading: PackOptions,
    #[command(flatten)]
    pub options: PlayOptions,
}

#[derive(Args)]
#[group(id = "drawing")]
#[command(next_help_heading = "Puzzles")]
pub struct Drawing {
    /// Draw secrets from the library (the default in hangman)
    #[arg(long)]
    pub draw: bool,
    /// Draw from this category; hangwheel puzzles --categories lists them
    #[arg(long, value_name = "NAME", value_parser = text)]
    pub category: Option<String>,
    /// Draw puzzles of this level
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = level())]
    pub difficulty: Option<Level>,
    /// Draw from this file: a list, CSV, JSON or kvtml
    #[arg(long, value_name = "FILE")]
    pub pack: Option<PathBuf>,
    /// Keep the list's order
    #[arg(long)]
    pub in_order: bool,
}
