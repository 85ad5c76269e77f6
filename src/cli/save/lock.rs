//! Keeps two games from writing to one file.

use std::fs::{File, TryLockError};
use std::io;

/// Marks a file as this game's until it is closed. A file system without locks lets anyone have it.
pub fn claim(file: &File) -> io::Result<()> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another game is writing to it")),
        _ => Ok(()),
    }
}
