//! The folder of automatic saves, and the unfinished games in it.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::SystemTime;

use super::folder;
use super::lock::open_locked;
use crate::cli::failure::Failure;
use crate::transcript::{Restored, SavedGame};

pub const PREFIX: &str = "auto-";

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
