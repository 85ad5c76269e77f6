//! The history file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::sync::Once;

use jiff::ZonedDateTime;
use jiff::civil::Date;

use crate::cli::failure::{Failure, shown};
use crate::cli::output::warn;
use crate::cli::save::folder;
use crate::history::{History, Record};

/// The local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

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

/// Adds a record to the file. A failure is only a warning, since the game can go on.
pub fn append(record: &impl Record) {
    if let Err(error) = write(&record.line()) {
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

/// Each line is one write to a file that is open for appending. Unix and Windows both put such a
/// write at the end in one piece, so two games need no lock.
fn write(line: &str) -> io::Result<()> {
    folder::create(&folder::data()?)?;
    let mut file = (folder::private_file().read(true).append(true).create(true)).open(path()?)?;
    let mut mark = Vec::new();
    (&file).take(2).read_to_end(&mut mark)?;
    // An editor may have saved the file as UTF-16.
    let encode = |text: &str| -> Vec<u8> {
        match mark[..] {
            [0xff, 0xfe] => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            [0xfe, 0xff] => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.into(),
        }
    };
    let mut bytes = encode("\n");
    if mark.is_empty() || ends_with(&mut file, &bytes) {
        bytes.clear();
    }
    bytes.extend(encode(line));
    file.write_all(&bytes)
}

fn ends_with(file: &mut File, ending: &[u8]) -> bool {
    let mut last = vec![0; ending.len()];
    let sought = file.seek(SeekFrom::End(-(ending.len() as i64)));
    sought.and_then(|_| file.read_exact(&mut last)).is_ok() && last == ending
}
