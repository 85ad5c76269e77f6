//! The history file.

use std::cell::LazyCell;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::Once;

use super::date::today;
use crate::cli::failure::{Failure, shown};
use crate::cli::files;
use crate::cli::output::warn;
use crate::cli::save::{folder, lock};
use crate::history::daily::schedule;
use crate::history::{History, Record, Seen};
use crate::setup::TimesSeen;
use crate::text::encode_like;

pub fn path() -> io::Result<PathBuf> {
    Ok(folder::data()?.join("history.txt"))
}

/// Reads the history, which is empty if there is no file.
///
/// # Errors
///
/// Fails if there is a file that cannot be read.
pub fn read() -> Result<History, Failure> {
    let path = path().map_err(Failure::unusable)?;
    match fs::read(&path) {
        Ok(bytes) => Ok(History::from_bytes(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(History::default()),
        Err(error) => Err(Failure::file(&path, error)),
    }
}

/// Reads the history for a game, which can go on without it.
pub fn load() -> History {
    read().unwrap_or_else(|failure| {
        if let Failure::Unusable(why) = failure {
            warn_once(format!("cannot read the history: {why}"));
        }
        History::default()
    })
}

/// The history is read only if the game draws a puzzle. A draw from the library also keeps clear of
/// the coming daily puzzles, which a user's own list may need.
pub fn times_seen(is_from_library: bool) -> TimesSeen {
    let seen = LazyCell::new(move || {
        Seen::of(&load()).avoiding(schedule::reserved(today()).filter(|_| is_from_library))
    });
    Box::new(move |text| seen.times(text))
}

pub fn append(record: &impl Record) {
    append_line(&record.line());
}

/// Adds a record's line to the file. A failure is only a warning, since the game can go on.
pub fn append_line(line: &str) {
    if let Err(error) = write(line) {
        let place = path().map(|path| format!(" {}", shown(&path)));
        warn_once(format!(
            "cannot write to the history{}: {error}; this game will not be remembered",
            place.unwrap_or_default()
        ));
    }
}

fn warn_once(message: String) {
    static WARNING: Once = Once::new();
    WARNING.call_once(|| warn(message));
}

fn write(line: &str) -> io::Result<()> {
    folder::create(&folder::data()?)?;
    // Appends can overwrite each other on a network drive and under wine.
    let mut options = folder::private_file();
    let mut file = lock::open_in_turn(&path()?, options.read(true).append(true).create(true))?;
    // An editor may have saved the file as UTF-16.
    let start = files::read_start(&file)?;
    let ends_line = start.is_empty() || ends_with(&mut file, &encode_like(&start, "\n"));
    let separator = if ends_line { "" } else { "\n" };
    file.write_all(&encode_like(&start, &[separator, line].concat()))
}

fn ends_with(file: &mut File, ending: &[u8]) -> bool {
    let mut last = vec![0; ending.len()];
    let sought = file.seek(SeekFrom::End(-(ending.len() as i64)));
    sought.and_then(|_| file.read_exact(&mut last)).is_ok() && last == ending
}
