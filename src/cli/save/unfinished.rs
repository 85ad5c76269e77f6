//! The folder of automatic saves, and the unfinished games in it.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;

use super::folder;
use super::lock::open_locked;
use crate::cli::failure::Failure;
use crate::engine::{Pattern, Segment};
use crate::history::daily::DailyPuzzle;
use crate::present::daily::noun;
use crate::present::words::programme_name;
use crate::session::PresetName;
use crate::transcript::{Restored, SavedGame};

pub const PREFIX: &str = "auto-";
const MAX_NAMES_SHOWN: usize = 3;
const MAX_BOARD_SHOWN: usize = 32;

/// An automatic save, locked so that no other game resumes or removes it.
pub struct LockedSave {
    pub path: PathBuf,
    pub file: File,
}

impl LockedSave {
    fn open(path: PathBuf) -> Option<Self> {
        let file = open_locked(&path, File::options().read(true)).ok()?;
        Some(Self { path, file })
    }

    pub fn remove(self) {
        // A file that cannot be removed now is tried again when it is among the oldest.
        _ = fs::remove_file(&self.path);
    }
}

/// A game that can be resumed. No other process can resume it until this is dropped.
pub struct UnfinishedGame {
    pub game: Restored,
    pub save: LockedSave,
    pub last_played: SystemTime,
}

impl UnfinishedGame {
    /// One line that gives no secret away, such as `Hangman, round 2 of 3: _a_____`.
    pub fn description(&self) -> String {
        let state = self.game.session.public();
        let settings = self.game.session.settings();
        let is_practice = settings.preset == Some(PresetName::Practice);
        let daily = DailyPuzzle::of(settings);
        let mut text = match daily {
            Some(DailyPuzzle { game, day }) => format!("The daily {} for {day}", noun(game)),
            None if is_practice => "Practice".to_owned(),
            None if state.has_wheel => programme_name(settings.rules.programme()).to_owned(),
            None => "Hangman".to_owned(),
        };
        if !state.players.is_empty()
            && daily.is_none()
            && (state.has_wheel || is_practice && !settings.seats.is_empty())
        {
            let names = state.players.iter().map(|player| player.name.as_str());
            text += " with ";
            text += &names.take(MAX_NAMES_SHOWN).collect::<Vec<_>>().join(", ");
            if state.players.len() > MAX_NAMES_SHOWN {
                text += &format!(" and {} more", state.players.len() - MAX_NAMES_SHOWN);
            }
        }
        let Some(view) = state.view else {
            return text + ", waiting for players or a secret";
        };
        match view.segment {
            Segment::Hangman(_) | Segment::Wheel(_, _) if view.rounds == 1 => {}
            Segment::Hangman(number) | Segment::Wheel(number, _) => {
                let unit = if is_practice { "word" } else { "round" };
                text += &format!(", {unit} {number} of {}", view.rounds);
            }
            // The board may show a word that is about to be covered.
            Segment::Spelling { word, .. } => {
                return format!("{text}, word {word} of {}", view.rounds);
            }
            Segment::TossUp(_) => text += ", toss-up",
            Segment::FinalSpin => text += ", Final Spin",
            Segment::Bonus => text += ", bonus round",
        }
        let board = view.pattern.text().replace(Pattern::HIDDEN, "_");
        match board.char_indices().nth(MAX_BOARD_SHOWN) {
            Some((end, _)) => format!("{text}: {}…", &board[..end]),
            None => format!("{text}: {board}"),
        }
    }
}

/// The unfinished games that nobody is playing now, the latest first. A damaged file is an error
/// in its place, so that it hides no other game.
pub fn games() -> impl Iterator<Item = Result<UnfinishedGame, Failure>> {
    newest_first().filter_map(|(last_played, path)| {
        let save = LockedSave::open(path)?;
        match SavedGame::restore(&save.file) {
            Ok(game) if game.session.is_over() || game.saved.moves().is_empty() => None,
            Ok(game) => Some(Ok(UnfinishedGame {
                game,
                save,
                last_played,
            })),
            Err(error) => Some(Err(Failure::file(&save.path, error))),
        }
    })
}

/// Removes the saves that are older than the latest `kept`, unless they are being played.
pub fn keep_latest(kept: usize) {
    let oldest = newest_first().skip(kept);
    oldest
        .filter_map(|(_, path)| LockedSave::open(path))
        .for_each(LockedSave::remove);
}

fn newest_first() -> impl Iterator<Item = (SystemTime, PathBuf)> {
    let entries = folder::state()
        .and_then(fs::read_dir)
        .into_iter()
        .flatten()
        .flatten();
    let saves = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
    let dated = saves.filter_map(|entry| {
        let about = entry.metadata().ok().filter(|about| about.is_file())?;
        Some(Reverse((about.modified().ok()?, entry.path())))
    });
    let mut dated: Vec<_> = dated.collect();
    dated.sort();
    dated.into_iter().map(|Reverse(save)| save)
}
