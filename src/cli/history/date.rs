//! The date and time that the history records.

use std::sync::Once;
use std::time::{SystemTime, UNIX_EPOCH};

use jiff::civil::{Date, DateTime, date};
use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime};

use crate::cli::output::warn;

/// The local date.
pub fn today() -> Date {
    now().date()
}

/// The last day that has begun anywhere on Earth.
pub fn latest_day() -> Date {
    const EARLIEST_ZONE: Offset = Offset::constant(14);
    match Timestamp::try_from(SystemTime::now()) {
        Ok(time) => EARLIEST_ZONE.to_datetime(time).date().max(today()),
        Err(_) => today(),
    }
}

/// The local date and time. A clock that is outside the calendar costs one warning.
pub fn now() -> DateTime {
    static WARNING: Once = Once::new();
    local(SystemTime::now()).unwrap_or_else(|nearest| {
        WARNING.call_once(|| {
            let day = nearest.date();
            warn(format_args!(
                "this computer's clock is outside the calendar, so today is taken to be {day}; check its date"
            ));
        });
        nearest
    })
}

/// Fails with the nearest day that is whole in every time zone.
fn local(time: SystemTime) -> Result<DateTime, DateTime> {
    match ZonedDateTime::try_from(time) {
        Ok(time) => Ok(time.datetime()),
        Err(_) if time < UNIX_EPOCH => Err(date(-9999, 1, 4).into()),
        Err(_) => Err(date(9999, 12, 28).into()),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::history::History;
    use crate::history::daily::DailyGame;
    use crate::history::stats::Stats;

    #[test]
    fn a_clock_at_the_end_of_the_calendar_gives_a_day_that_can_be_played() {
        let noon_on_9999_12_31 = UNIX_EPOCH + Duration::from_secs(253_402_257_600);
        let day = local(noon_on_9999_12_31).unwrap_err().date();
        assert_eq!(day.to_string(), "9999-12-28");
        assert!(
            DailyGame::ALL
                .iter()
                .all(|game| game.on(day).settings().is_some())
        );
        assert_eq!(Stats::of(&History::default(), day), Stats::default());
    }
}
