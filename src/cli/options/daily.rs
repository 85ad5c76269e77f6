//! The options of `hangwheel daily`.

use clap::Args;
use jiff::civil::Date;

use super::play::PlayOptions;

#[derive(Args)]
pub struct DailyArgs {
    /// Play an earlier day's word, from 2026-01-01 on, outside the streak
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    pub date: Option<Date>,
    #[command(flatten)]
    pub options: PlayOptions,
}

fn date(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text).map_err(|_| "it must be a real date, such as 2026-01-31")
}
