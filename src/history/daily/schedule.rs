//! Which puzzles belong to which day.

use std::num::NonZeroU32;

use jiff::civil::Date;

use crate::engine::{Format, Money, Programme, Puzzle, Rules};
use crate::library::WORDS;
use crate::session::{HangmanPicture, PresetName, Seat, Settings};

pub const FIRST_DAY: Date = Date::constant(2026, 1, 1);
pub const LIVES: NonZeroU32 = NonZeroU32::new(6).unwrap();

/// Each has a line for each day from the first on, and then goes round again. They must never change.
const WORD_DAYS: &str = include_str!("../../../data/daily.txt");
/// A seed and a par, and then the category and the text of each puzzle.
const WHEEL_DAYS: &str = include_str!("../../../data/daily-wheel.tsv");

const WHEEL: &str = "loseATurn 800 350 450 700 300 600 5000 300 600 300 500 \
                     800 550 400 300 900 500 300 900 bankrupt 600 400 300";
/// Twice television's price, because a player alone gives nothing away to rivals by buying.
const VOWEL_COST: Money = 500;
/// How many days ahead other games keep clear of the daily puzzles.
const DAYS_RESERVED: usize = 56;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DailyGame {
    #[default]
    Word,
    Wheel,
}

/// One day of one daily game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPuzzle {
    pub game: DailyGame,
    pub day: Date,
}

impl DailyGame {
    pub const ALL: [Self; 2] = [Self::Word, Self::Wheel];

    pub fn on(self, day: Date) -> DailyPuzzle {
        DailyPuzzle { game: self, day }
    }

    /// The lines of the schedule, without end, from the one for `day`.
    fn lines_from(self, day: Date) -> Option<impl Iterator<Item = &'static str>> {
        let text = match self {
            Self::Word => WORD_DAYS,
            Self::Wheel => WHEEL_DAYS,
        };
        let days = usize::try_from(day.duration_since(FIRST_DAY).as_hours() / 24).ok()?;
        let ends = || memchr::memchr_iter(b'\n', text.as_bytes());
        let passed = ends().take(days % ends().count()).last();
        let rest = &text[passed.map_or(0, |end| end + 1)..];
        Some(rest.lines().chain(text.lines().cycle()))
    }
}

impl DailyPuzzle {
    /// The game, unless its day is before the first. It has no hints, because a hint names a letter
    /// that is certainly there, and scores could then not be compared.
    pub fn settings(self) -> Option<Settings> {
        let line = self.game.lines_from(self.day)?.next()?;
        let mut settings = match self.game {
            DailyGame::Word => word_settings(line)?,
            DailyGame::Wheel => wheel_settings(line)?,
        };
        (settings.rules.forgiving, settings.rules.hints) = (true, Some(0));
        settings.preset = Some(self.preset());
        Some(settings)
    }

    pub fn preset(self) -> PresetName {
        PresetName::Daily(match self.game {
            DailyGame::Word => self.day.to_string(),
            DailyGame::Wheel => format!("wheel {}", self.day),
        })
    }

    /// Which one a saved game is. One that was edited to other rules, puzzles or spins is none.
    pub fn of(saved: &Settings) -> Option<Self> {
        let Some(PresetName::Daily(name)) = &saved.preset else {
            return None;
        };
        let puzzle = match name.strip_prefix("wheel ") {
            Some(day) => DailyGame::Wheel.on(day.parse().ok()?),
            None => DailyGame::Word.on(name.parse().ok()?),
        };
        let real = puzzle.settings()?;
        let texts = [saved, &real].map(|own| Vec::from_iter(own.puzzles.iter().map(Puzzle::text)));
        let has_its_luck =
            puzzle.game == DailyGame::Word || saved.seed == real.seed && saved.spins.is_empty();
        let has_its_rules = saved.rules == real.rules && saved.seats == real.seats && !saved.host;
        (texts[0] == texts[1] && has_its_luck && has_its_rules).then_some(puzzle)
    }
}

/// The secrets of both games from yesterday, which may be unfinished, through the coming weeks.
pub fn reserved(today: Date) -> impl Iterator<Item = &'static str> {
    let first = today.yesterday().unwrap_or(today).max(FIRST_DAY);
    let coming = move |game: DailyGame| {
        let lines = game.lines_from(first).into_iter().flatten();
        lines.take(DAYS_RESERVED + 2)
    };
    let phrases = coming(DailyGame::Wheel).flat_map(|line| line.split('\t').skip(3).step_by(2));
    coming(DailyGame::Word).chain(phrases)
}

fn word_settings(word: &str) -> Option<Settings> {
    let row = (0..WORDS.rows()).find(|&row| WORDS.text(row) == Some(word));
    let described = row.and_then(|row| WORDS.puzzle(row));
    let format = Format::Hangman {
        lives: Some(LIVES),
        evil: None,
    };
    let puzzle = described.or_else(|| Puzzle::new(word).ok())?;
    Some(one_round(format, vec![puzzle]))
}

fn wheel_settings(line: &str) -> Option<Settings> {
    let cells: Vec<&str> = line.split('\t').collect();
    let [seed, par, described @ ..] = &cells[..] else {
        return None;
    };
    let puzzles = (described.as_chunks().0.iter())
        .map(|[category, text]| Puzzle::described(text, category, "").ok());
    let format = Format::Wheel {
        wheel: WHEEL.parse().ok()?,
        vowel_cost: VOWEL_COST,
        programme: Programme::Solo,
    };
    let mut settings = one_round(format, puzzles.collect::<Option<_>>()?);
    settings.seed = seed.parse().ok()?;
    settings.rules.par = Some(par.parse().ok()?);
    settings.seats = vec![Seat::Person("Player".to_owned())];
    Some(settings)
}

fn one_round(format: Format, puzzles: Vec<Puzzle>) -> Settings {
    Settings {
        seed: 0,
        rules: Rules::new(1, format),
        seats: Vec::new(),
        host: false,
        puzzles,
        spins: Vec::new(),
        picture: HangmanPicture::default(),
        preset: None,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::civil::date;

    use super::*;
    use crate::history::line::fingerprint;
    use crate::history::{History, Seen};
    use crate::library::Library;
    use crate::setup::{GameKind, GameRequest, Rounds};

    fn word(day: Date) -> Option<&'static str> {
        DailyGame::Word.lines_from(day)?.next()
    }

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
        assert_eq!(fingerprint(WORD_DAYS.lines()), 0xfaab_fca9_8352_af81);
        assert_eq!(fingerprint(WHEEL_DAYS.lines()), 0x5a46_0545_f97e_9da2);
    }

    #[test]
    fn no_word_is_short_or_returns_within_seven_years() {
        let words: HashSet<&str> = WORD_DAYS.lines().collect();
        assert_eq!(words.len(), WORD_DAYS.lines().count());
        assert!(words.len() > 7 * 366);
        assert!(words.iter().all(|word| word.len() >= 5));
    }

    #[test]
    fn the_library_has_a_category_and_a_clue_for_every_word() {
        let described: HashSet<String> = (WORDS.puzzles())
            .filter(|puzzle| puzzle.category().and(puzzle.clue()).is_some())
            .map(|puzzle| puzzle.text().to_owned())
            .collect();
        let missing = WORD_DAYS.lines().find(|word| !described.contains(*word));
        assert_eq!(missing, None);
    }

    #[test]
    fn each_day_of_the_wheel_has_three_fitting_puzzles_and_none_returns_within_two_years() {
        let mut seen = HashSet::new();
        for line in WHEEL_DAYS.lines() {
            let puzzles = wheel_settings(line).unwrap().puzzles;
            assert_eq!(puzzles.len(), 3, "{line}");
            for (puzzle, fitting) in puzzles.iter().zip([11..=24, 20..=36, 9..=18]) {
                let letters = puzzle
                    .text()
                    .to_lowercase()
                    .replace(|c: char| !c.is_alphabetic(), "");
                assert!(fitting.contains(&letters.len()), "{line}");
                assert!(
                    puzzle.category().is_some() && seen.insert(letters),
                    "{line}"
                );
            }
        }
        assert!(WHEEL_DAYS.lines().count() > 2 * 366);
    }

    #[test]
    fn the_coming_weeks_are_reserved() {
        let reserved: HashSet<&str> = reserved(date(2026, 3, 1)).collect();
        for (month, day, is_reserved) in
            [(2, 27, false), (2, 28, true), (4, 26, true), (4, 27, false)]
        {
            for game in DailyGame::ALL {
                for puzzle in game.on(date(2026, month, day)).settings().unwrap().puzzles {
                    assert_eq!(reserved.contains(puzzle.text()), is_reserved, "{puzzle:?}");
                }
            }
        }
    }

    #[test]
    fn a_long_game_keeps_clear_of_the_reserved_puzzles() {
        let today = date(2026, 3, 1);
        let spoils = |seen: Seen| {
            let request = GameRequest {
                game: GameKind::Wheel,
                library: Some(Library::Second),
                rounds: Some(Rounds::Count(300)),
                times_seen: Some(Box::new(move |text| seen.times(text))),
                ..GameRequest::default()
            };
            let drawn = request.resolve().unwrap().puzzles;
            reserved(today).any(|text| drawn.iter().any(|puzzle| puzzle.text() == text))
        };
        let unseen = || Seen::of(&History::default());
        assert!(spoils(unseen()));
        assert!(!spoils(unseen().avoiding(reserved(today))));
    }

    #[test]
    fn only_the_real_game_is_that_days_puzzle() {
        for puzzle in DailyGame::ALL.map(|game| game.on(date(2026, 3, 1))) {
            let real = puzzle.settings().unwrap();
            assert_eq!(DailyPuzzle::of(&real), Some(puzzle));
            let (mut easier, mut other) = (real.clone(), real);
            easier.rules.hints = None;
            other.puzzles[0] = Puzzle::new("a").unwrap();
            assert_eq!([&easier, &other].map(DailyPuzzle::of), [None, None]);
        }
        let real = DailyGame::Wheel.on(date(2026, 3, 1)).settings().unwrap();
        let (mut luckier, mut rigged) = (real.clone(), real);
        luckier.seed += 1;
        rigged.spins = vec![7];
        assert_eq!([&luckier, &rigged].map(DailyPuzzle::of), [None, None]);
    }
}
