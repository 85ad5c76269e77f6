//! The command line.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, Args, ColorChoice, FromArgMatches, Parser, Subcommand, value_parser};
use clap_complete::Shell;

use super::{puzzles, replay, suggest};
use crate::engine::{Level, MAX_AMOUNT, Money, Puzzle, VOWEL_COST};
use crate::library::Rounds;
use crate::library::pack::Columns;
use crate::session::{MAX_NAME_CHARS, Seat};
use crate::text::clean;

const EXAMPLES: &str = "\
Examples:
  hangwheel                                       ask which game
  hangwheel hangman --lives 6                     three words, with a gallows
  hangwheel wheel --tv --player Ann --bot medium  the whole show, against a computer
  hangwheel hangman --classic < moves.txt         play from a script
  hangwheel resume                                go on with the last game

In a game, type help for the commands.";

const HANGMAN_EXAMPLES: &str = "\
Examples:
  hangwheel hangman --category animals --difficulty easy --lives 8
  hangwheel hangman --pack spelling.txt --rounds all --in-order
  hangwheel hangman --host --bot hard    you choose, the computer guesses
  hangwheel hangman --evil";

const WHEEL_EXAMPLES: &str = "\
Examples:
  hangwheel wheel                        asks who plays, and for a puzzle
  hangwheel wheel --draw --rounds 3 --player Ann --bot easy
  hangwheel wheel --tv --player Ann --player Bob
  hangwheel wheel --seed 100 --player Red --puzzle 'Hello, World!' --record hello.transcript";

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
    /// Play Hangman
    #[command(after_help = HANGMAN_EXAMPLES)]
    Hangman(Box<HangmanArgs>),
    /// Play Wheel of Fortune
    #[command(after_help = WHEEL_EXAMPLES)]
    Wheel(Box<WheelArgs>),
    /// Go on with a saved game
    Resume(ResumeArgs),
    /// Check that transcripts still play the same
    Replay(replay::Args),
    /// List the built-in puzzles, or those in a file
    Puzzles(puzzles::Args),
    /// Suggest a letter and answers for a board
    Suggest(suggest::Args),
    /// Print a completion script for a shell
    Completions { shell: Shell },
    /// Print the manual page
    Man,
    /// Print the licences of the program and its data
    Licenses,
}

impl Command {
    pub fn sitting(&mut self) -> Option<&mut Sitting> {
        match self {
            Self::Hangman(args) => Some(&mut args.game.sitting),
            Self::Wheel(args) => Some(&mut args.game.sitting),
            Self::Resume(args) => Some(&mut args.sitting),
            _ => None,
        }
    }
}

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
    #[command(flatten)]
    pub game: GameArgs,
}

#[derive(Args)]
pub struct ResumeArgs {
    /// The saved game [default: the latest unfinished game at a terminal]
    pub file: Option<PathBuf>,
    /// Show the pictures of the game's own wheel
    #[arg(long, value_name = "DIR")]
    pub images: Option<PathBuf>,
    #[command(flatten)]
    pub sitting: Sitting,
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
    pub sitting: Sitting,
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
    /// Name the pack's columns, such as puzzle,clue
    #[arg(
        long,
        value_name = "LIST",
        requires = "pack",
        allow_hyphen_values = true
    )]
    pub columns: Option<Columns>,
    /// Keep the list's order
    #[arg(long)]
    pub in_order: bool,
}

// What belongs to one run of the program rather than to the game. Clap would show a doc comment
// here as the description of each command that includes it.
#[derive(Args, Default)]
#[command(next_help_heading = "Input and output")]
pub struct Sitting {
    /// Write the transcript while playing
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Stop with status 1 at a refused line, or if input ends early or is left over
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

/// `--player` and `--bot` together, in the order given, which a derived parser would lose.
pub struct Seats(pub Vec<Seat>);

#[derive(Args)]
struct SeatArgs {
    /// Seat a player and skip the questions about players; repeat it for more
    #[arg(long, value_name = "NAME", value_parser = person)]
    player: Vec<Seat>,
    /// Seat a computer player; repeat it for more
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = level().map(Seat::Bot))]
    bot: Vec<Seat>,
}

impl Args for Seats {
    fn augment_args(command: clap::Command) -> clap::Command {
        SeatArgs::augment_args(command)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        SeatArgs::augment_args_for_update(command)
    }
}

impl FromArgMatches for Seats {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let SeatArgs { player, bot } = SeatArgs::from_arg_matches(matches)?;
        let places = ["player", "bot"]
            .into_iter()
            .filter_map(|id| matches.indices_of(id));
        let mut seats: Vec<_> = places
            .flatten()
            .zip(player.into_iter().chain(bot))
            .collect();
        seats.sort_by_key(|&(place, _)| place);
        Ok(Self(seats.into_iter().map(|(_, seat)| seat).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|seats| *self = seats)
    }
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    let names = PossibleValuesParser::new(Level::ALL.map(Level::name));
    names.try_map(|name| Level::named(&name).ok_or("unknown level"))
}

pub fn lives(value: &str) -> Result<NonZeroU32, String> {
    value
        .parse()
        .map_err(|_| format!("lives must be a number from 1 to {}", u32::MAX))
}

/// Clean text that is not empty.
pub fn text(value: &str) -> Result<String, &'static str> {
    Some(clean(value).into_owned())
        .filter(|text| !text.is_empty())
        .ok_or("it is empty")
}

fn person(name: &str) -> Result<Seat, String> {
    Seat::named(&clean(name)).ok_or_else(|| format!("a name has 1 to {MAX_NAME_CHARS} characters"))
}
