//! Writes a whole game to a file that the user names.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::lock::open_locked;
use super::replace::replace;
use crate::session::Settings;
use crate::transcript::{SavedGame, is_transcript};

/// Writes the game to `path`, which must be new, empty or a transcript that no game is writing.
pub fn write(path: &Path, saved: &SavedGame, settings: &Settings) -> io::Result<()> {
    replace(path, |out| {
        if fs::exists(path)? {
            let old = open_locked(path, File::options().read(true))?;
            if old.metadata()?.len() > 0 && !is_transcript(&old) {
                let why = "it is not a transcript, so it is left as it is";
                return Err(io::Error::other(why));
            }
        }
        saved.write(settings, out)
    })
}
