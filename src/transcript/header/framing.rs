//! The keys that say how a game is shown, and which command plays it.

use crate::session::Settings;
use crate::setup::{GameKind, GameRequest};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum TranscriptLook {
    #[default]
    Plain,
    ScreenReader,
    Json,
}

/// A command that says more before and after its game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Daily,
    Practice,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Framing {
    pub look: TranscriptLook,
    pub command: Option<Command>,
}

impl TranscriptLook {
    pub fn named(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "plain" => Some(Self::Plain),
            "screen-reader" => Some(Self::ScreenReader),
            "json" => Some(Self::Json),
            _ => None,
        }
    }
}

impl Command {
    pub fn named(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "daily" => Some(Self::Daily),
            "practice" => Some(Self::Practice),
            _ => None,
        }
    }
}

pub use commands::{complete_lesson, daily, is_false_daily};

#[cfg(feature = "cli")]
mod commands {
    use super::*;
    use crate::history::daily::schedule::FIRST_DAY;
    use crate::history::daily::{DailyGame, DailyPuzzle};
    use crate::history::lesson::LIVES;
    use crate::session::{HangmanPicture, PresetName};
    use crate::vocabulary;

    pub fn daily(game: GameKind, date: &str) -> Result<Settings, String> {
        let game = match game {
            GameKind::Hangman => DailyGame::Word,
            GameKind::Wheel => DailyGame::Wheel,
        };
        let settings = date.parse().ok().and_then(|day| game.on(day).settings());
        settings
            .ok_or_else(|| format!("date must be a day from {FIRST_DAY} on, written in that way"))
    }

    /// Whether the game is labelled as a day's puzzle, and is not that.
    pub fn is_false_daily(settings: &Settings) -> bool {
        matches!(settings.preset, Some(PresetName::Daily(_))) && DailyPuzzle::of(settings).is_none()
    }

    /// Gives each key that is not given the value that `practice` would.
    pub fn complete_lesson(request: &mut GameRequest, is_given: impl Fn(&str) -> bool) {
        let lesson = request.lesson.get_or_insert_default();
        if lesson.cards.is_empty() {
            lesson.cards = vocabulary::cards(&request.given, &request.given, request.language);
        }
        if !is_given("capitals") {
            lesson.marks_capitals =
                lesson.tests_spelling && vocabulary::capitals_matter(&request.given);
        }
        if !is_given("picture") {
            request.picture = HangmanPicture::Snowman;
        }
        request.shows_clues |= !is_given("clues");
        request.lives.get_or_insert(LIVES);
        request.preset = Some(PresetName::Practice);
    }
}

/// A header that would need these is refused first.
#[cfg(not(feature = "cli"))]
mod commands {
    use super::*;

    pub fn daily(_: GameKind, _: &str) -> Result<Settings, String> {
        Err(String::new())
    }

    pub fn is_false_daily(_: &Settings) -> bool {
        false
    }

    pub fn complete_lesson(_: &mut GameRequest, _: impl Fn(&str) -> bool) {}
}
