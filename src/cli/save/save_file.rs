//! Writes a whole game to a file that the user names.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};

use super::lock::open_locked;
use super::replace::replace;
use crate::session::Settings;
use crate::text::inside_quotes;
use crate::transcript::{SavedGame, is_transcript};

/// The path in `save FILE`. No shell has seen it, so its quotes and its `~` are handled here.
pub fn typed_path(typed: &str) -> PathBuf {
    let name = inside_quotes(typed).unwrap_or(typed);
    let in_home = (name.strip_prefix('~')).and_then(|rest| rest.strip_prefix(path::is_separator));
    match (in_home, std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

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
