//! Keeps two games from writing to one file. Readers are never kept out.

use std::fs::{File, OpenOptions};
use std::io;
use std::path::Path;

fn in_use() -> io::Error {
    io::Error::new(io::ErrorKind::ResourceBusy, "another game is writing to it")
}

/// Opens a file and locks it until it is closed. A file system without locks gives it unlocked.
#[cfg(not(windows))]
pub fn open_locked(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    let file = options.open(path)?;
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Err(in_use()),
        _ => Ok(file),
    }
}

/// Opens a file for writing, and keeps other writers out until it is closed. `File::lock` would also
/// block readers here, and fails on a file that is open only for appending.
#[cfg(windows)]
pub fn open_locked(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_DELETE: u32 = 4;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    let options = options
        .append(true)
        .share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE);
    options
        .open(path)
        .map_err(|error| match error.raw_os_error() {
            Some(ERROR_SHARING_VIOLATION) => in_use(),
            _ => error,
        })
}
