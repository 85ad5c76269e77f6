//! The options of `hangwheel practice`.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::Args;

use super::headings::{PUZZLES, RULES};
use super::pack::PackOptions;
use super::play::PlayOptions;
use super::values::{LanguageParser, level, lives, picture, text};
use crate::engine::{Language, Level};
use crate::history::lesson::LIVES;
use crate::session::{HangmanPicture, MAX_NAME_CHARS, Seat};
use crate::setup::Rounds;
use crate::text::clean;

pub const PRACTICE_EXAMPLES: &str = "\
Examples:
  hangwheel practice spelling.txt --spell --player Ann
  hangwheel practice spelling.txt --progress
  hangwheel practice spelling.txt --player Owls --player Foxes --big
  hangwheel practice vocabulario.csv --language es --report results.csv";

#[derive(Args, Default)]
pub struct PracticeArgs {
    /// The words: a list, a spreadsheet or a deck of flash cards
    #[arg(value_name = "FILE")]
    pub pack: PathBuf,
    /// Keep a separate record for this learner; repeat it for teams
    #[arg(long, value_name = "NAME", value_parser = learner)]
    pub player: Vec<Seat>,
    /// Test recall: type each word whole, and repeat those that are wrong
    #[arg(long)]
    pub spell: bool,
    /// Ask for the other side of a list in two languages
    #[arg(long)]
    pub reverse: bool,
    /// Play nothing, but show how each learner stands with each word
    #[arg(long, conflicts_with_all = ["spell", "rounds", "report", "record", "big"])]
    pub progress: bool,
    /// How many words; all plays each once [default: 10, or all of a shorter list]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub rounds: Option<Rounds>,
    /// Add the results to this CSV file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
    /// Play by this language's alphabet, such as es, de or uk [default: the one that the file declares]
    #[arg(long, value_name = "CODE", value_parser = LanguageParser, hide_possible_values = true)]
    #[arg(help_heading = RULES)]
    pub language: Option<Language>,
    #[command(flatten)]
    pub rules: PracticeRules,
    #[command(flatten)]
    pub words: PracticeWords,
    #[command(flatten)]
    pub reading: PackOptions,
    #[command(flatten)]
    pub options: PlayOptions,
}

impl PracticeArgs {
    /// A lesson from this list, with every option left out.
    pub fn of_list(pack: PathBuf) -> Self {
        Self {
            pack,
            ..Self::default()
        }
    }
}

#[derive(Args)]
pub struct PracticeRules {
    /// Lose the word on the Nth wrong guess
    #[arg(long, value_name = "N", default_value_t = LIVES, value_parser = lives)]
    #[arg(allow_negative_numbers = true)]
    #[arg(help_heading = RULES)]
    pub lives: NonZeroU32,
    /// Allow each player N hints a word; 0 switches them off [default: no limit]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(help_heading = RULES)]
    pub hints: Option<u32>,
    /// What to draw as lives are lost
    #[arg(long, value_name = "NAME", default_value = "snowman", ignore_case = true, value_parser = picture())]
    #[arg(help_heading = RULES)]
    pub picture: HangmanPicture,
}

impl Default for PracticeRules {
    fn default() -> Self {
        Self {
            lives: LIVES,
            hints: None,
            picture: HangmanPicture::Snowman,
        }
    }
}

#[derive(Args, Default)]
pub struct PracticeWords {
    /// Practise only this category of the file
    #[arg(long, value_name = "NAME", value_parser = text)]
    pub category: Option<String>,
    /// Practise only the words of this level
    #[arg(long, value_name = "LEVEL", ignore_case = true, value_parser = level())]
    #[arg(help_heading = PUZZLES)]
    pub difficulty: Option<Level>,
    /// Keep the list's order, after the words that were missed or misspelt
    #[arg(long)]
    #[arg(help_heading = PUZZLES)]
    pub in_order: bool,
    /// Fix the shuffle [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(help_heading = PUZZLES)]
    pub seed: Option<i64>,
}

fn learner(name: &str) -> Result<Seat, String> {
    match Seat::named(&clean(name)) {
        Some(Seat::Bot(_)) => Err("that name means a computer, which does not practise".to_owned()),
        Some(person) => Ok(person),
        None => Err(format!("a name has 1 to {MAX_NAME_CHARS} characters")),
    }
}
