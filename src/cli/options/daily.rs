//! The options of `hangwheel daily`.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::civil::Date;

use super::play::PlayOptions;
use crate::history::daily::DailyGame;

#[derive(Args)]
pub struct DailyArgs {
    /// One word of Hangman, or three puzzles of the Wheel
    #[arg(default_value = "word", value_parser = game(), ignore_case = true)]
    pub game: DailyGame,
    /// Play another day, from 2026-01-01 on; an earlier one is outside the streak
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    pub date: Option<Date>,
    #[command(flatten)]
    pub options: PlayOptions,
}

fn game() -> impl TypedValueParser<Value = DailyGame> {
    PossibleValuesParser::new(["word", "wheel"]).map(|name| {
        match name.eq_ignore_ascii_case("wheel") {
            true => DailyGame::Wheel,
            false => DailyGame::Word,
        }
    })
}

fn date(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text).map_err(|_| "it must be a real date, such as 2026-01-31")
}
