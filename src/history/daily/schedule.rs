//! Which word belongs to which day.

use std::num::NonZeroU32;

use jiff::civil::Date;

use crate::engine::{Format, Puzzle, Rules};
use crate::library::WORDS;
use crate::session::{HangmanPicture, PresetName, Settings};

pub const FIRST_DAY: Date = Date::constant(2026, 1, 1);
pub const LIVES: NonZeroU32 = NonZeroU32::new(6).unwrap();

/// One word for each day from the first on, and then round again. It must never change.
const SCHEDULE: &str = include_str!("../../../data/daily.txt");

fn word(day: Date) -> Option<&'static str> {
    let days = usize::try_from(day.duration_since(FIRST_DAY).as_hours() / 24).ok()?;
    SCHEDULE.lines().nth(days % SCHEDULE.lines().count())
}

/// The game of `day`, unless that is before the first. It has no hints, because a hint names a
/// letter that is certainly there, and scores could then not be compared.
pub fn settings(day: Date) -> Option<Settings> {
    let word = word(day)?;
    let row = (0..WORDS.rows()).find(|&row| WORDS.text(row) == Some(word));
    let described = row.and_then(|row| WORDS.puzzle(row));
    let format = Format::Hangman {
        lives: Some(LIVES),
        evil: None,
    };
    Some(Settings {
        seed: 0,
        rules: Rules {
            forgiving: true,
            hints: Some(0),
            ..Rules::new(1, format)
        },
        seats: Vec::new(),
        host: false,
        puzzles: vec![described.or_else(|| Puzzle::new(word).ok())?],
        spins: Vec::new(),
        picture: HangmanPicture::default(),
        preset: Some(PresetName::Daily(day.to_string())),
    })
}

/// The day whose puzzle a saved game is. One that was edited to other rules or another word has none.
pub fn day_of(saved: &Settings) -> Option<Date> {
    let Some(PresetName::Daily(day)) = &saved.preset else {
        return None;
    };
    let day = day.parse().ok()?;
    let real = settings(day)?;
    let has_word = saved.puzzles.iter().map(Puzzle::text).eq(word(day));
    (has_word && saved.rules == real.rules && saved.seats == real.seats && !saved.host)
        .then_some(day)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::civil::date;

    use super::*;
    use crate::history::line::fingerprint;

    #[test]
    fn the_schedule_is_fixed_for_good() {
        assert_eq!(word(date(2025, 12, 31)), None);
        for (day, wanted) in [
            (date(2026, 1, 1), "marigold"),
            (date(2026, 3, 1), "prism"),
            (date(2028, 2, 29), "pentagon"),
            (date(2030, 12, 31), "bracelet"),
            (date(2033, 4, 9), "marigold"),
            (date(9999, 12, 31), "crane"),
        ] {
            assert_eq!(word(day), Some(wanted), "{day}");
        }
        assert_eq!(fingerprint(SCHEDULE.lines()), 0xfaab_fca9_8352_af81);
    }

    #[test]
    fn no_word_is_short_or_returns_within_seven_years() {
        let words: HashSet<&str> = SCHEDULE.lines().collect();
        assert_eq!(words.len(), SCHEDULE.lines().count());
        assert!(words.len() > 7 * 366);
        assert!(words.iter().all(|word| word.len() >= 5));
    }

    #[test]
    fn the_library_has_a_category_and_a_clue_for_every_word() {
        let described: HashSet<String> = (WORDS.puzzles())
            .filter(|puzzle| puzzle.category().and(puzzle.clue()).is_some())
            .map(|puzzle| puzzle.text().to_owned())
            .collect();
        let missing = SCHEDULE.lines().find(|word| !described.contains(*word));
        assert_eq!(missing, None);
    }

    #[test]
    fn only_the_real_game_is_that_days_puzzle() {
        let day = date(2026, 3, 1);
        let real = settings(day).unwrap();
        assert_eq!(day_of(&real), Some(day));
        let (mut easier, mut other) = (real.clone(), real);
        easier.rules.hints = None;
        other.puzzles = vec![Puzzle::new("a").unwrap()];
        assert_eq!([day_of(&easier), day_of(&other)], [None, None]);
    }
}
