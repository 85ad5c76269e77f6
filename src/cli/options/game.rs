//! The options that set up a game of Hangman or the Wheel.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::{Args, value_parser};

use super::headings::{PUZZLES, RULES, SCRIPTS};
use super::pack::PackOptions;
use super::play::PlayOptions;
use super::seats::Seats;
use super::values::{LanguageParser, level, library, lives, picture, text};
use crate::engine::{Language, Level, MAX_AMOUNT, Money, Puzzle, Space, VOWEL_COST};
use crate::library::Library;
use crate::session::HangmanPicture;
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
  hangwheel wheel --seed 100 --player Red --puzzle \"Hello, World\" --record hello.transcript";

pub const SHOW_EXAMPLES: &str = "\
Examples:
  hangwheel show --player Ann                  against two computer contestants
  hangwheel show --player Ann --player Bob --pack family.csv";

#[derive(Args)]
pub struct HangmanArgs {
    /// Lose the round on the Nth wrong guess
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = lives)]
    pub lives: Option<NonZeroU32>,
    /// Let the secret dodge the guesses
    #[arg(long, conflicts_with_all = ["puzzle", "host", "classic"])]
    #[arg(help_heading = RULES)]
    pub evil: bool,
    /// What to draw as lives are lost [default: gallows]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = picture())]
    #[arg(help_heading = RULES)]
    pub picture: Option<HangmanPicture>,
    /// Play the three fixed secrets
    #[arg(long, conflicts_with_all = ["puzzle", "host", "drawing"])]
    #[arg(help_heading = PUZZLES)]
    pub classic: bool,
    #[command(flatten)]
    pub seats: Seats,
    #[command(flatten)]
    pub format: FormatArgs,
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
    #[command(flatten)]
    pub format: FormatArgs,
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub wheel: WheelOptions,
}

#[derive(Args)]
pub struct ShowArgs {
    #[command(flatten)]
    pub seats: Seats,
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub wheel: WheelOptions,
}

// What the show fixes, and the other games leave open.
#[derive(Args)]
pub struct FormatArgs {
    /// How many rounds, or all [default: 3, or 1 in wheel without --tv, or one for each --puzzle]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub rounds: Option<Rounds>,
    /// Ignore punctuation in answers, and charge nothing for one that cannot fit the board
    #[arg(long)]
    pub forgiving: bool,
}

#[derive(Args)]
pub struct WheelOptions {
    /// The price of a vowel
    #[arg(long, value_name = "N", default_value_t = VOWEL_COST, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(Money).range(..=MAX_AMOUNT))]
    #[arg(help_heading = RULES)]
    pub vowel_cost: Money,
    /// Take the wheel from 24 images named like 1_loseATurn.jpg, 2_800.jpg or 21_bankrupt.jpg
    #[arg(long, value_name = "DIR")]
    #[arg(help_heading = RULES)]
    pub images: Option<PathBuf>,
    /// Make the first spins stop on these spaces, such as 900,bankrupt,lose_a_turn
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = Space::from_spin)]
    #[arg(help_heading = SCRIPTS)]
    pub spins: Vec<Space>,
}

#[derive(Args)]
pub struct GameArgs {
    /// Allow undo and skip, and top a short pack up from the library [default in show at a terminal, without --seed]
    #[arg(long)]
    #[arg(help_heading = RULES)]
    pub house_rules: bool,
    /// Allow each player N hints a round; 0 switches them off [default: 0 in show, else no limit]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(help_heading = RULES)]
    pub hints: Option<u32>,
    /// Play your own puzzles by this language's alphabet, such as es, de or uk
    #[arg(long, value_name = "CODE", value_parser = LanguageParser, hide_possible_values = true)]
    #[arg(help_heading = RULES)]
    pub language: Option<Language>,
    /// The secret; repeat it for more rounds
    #[arg(long, value_name = "TEXT", value_parser = Puzzle::new)]
    #[arg(conflicts_with_all = ["host", "drawing"])]
    #[arg(help_heading = PUZZLES)]
    pub puzzle: Vec<Puzzle>,
    /// Have someone who is not playing type each secret, unseen (the default in wheel)
    #[arg(long, conflicts_with = "drawing")]
    #[arg(help_heading = PUZZLES)]
    pub host: bool,
    /// Draw from these phrases; 2 has more, and longer [default: 2, or 1 with --seed or a pipe]
    #[arg(long, value_name = "N", value_parser = library())]
    #[arg(help_heading = PUZZLES)]
    pub library: Option<Library>,
    #[command(flatten)]
    pub drawing: Drawing,
    #[command(flatten)]
    pub reading: PackOptions,
    #[command(flatten)]
    pub options: PlayOptions,
    /// Fix the spins and the draw [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(help_heading = SCRIPTS)]
    pub seed: Option<i64>,
}

#[derive(Args)]
#[group(id = "drawing")]
pub struct Drawing {
    /// Draw secrets from the library (the default in hangman)
    #[arg(long)]
    #[arg(help_heading = PUZZLES)]
    pub draw: bool,
    /// Draw from this category; hangwheel puzzles --categories lists them
    #[arg(long, value_name = "NAME", value_parser = text)]
    pub category: Option<String>,
    /// Draw puzzles of this level
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = level())]
    #[arg(help_heading = PUZZLES)]
    pub difficulty: Option<Level>,
    /// Draw from your own file: a list, a spreadsheet or a deck of flash cards
    #[arg(long, value_name = "FILE")]
    pub pack: Option<PathBuf>,
    /// Keep the list's order
    #[arg(long)]
    #[arg(help_heading = PUZZLES)]
    pub in_order: bool,
}
