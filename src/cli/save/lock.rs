//! Keeps two games from writing to one file. Readers are never kept out.

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

const RETRY_AFTER: Duration = Duration::from_millis(1);
/// A game that was suspended while it had the lock must not stop the others.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

fn in_use() -> io::Error {
    io::Error::new(ErrorKind::ResourceBusy, "another game is writing to it")
}

/// Opens a file and locks it until it is closed. A file system without locks gives it unlocked.
#[cfg(not(windows))]
pub fn open_locked(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    let file = options.open(path)?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(in_use()),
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

/// Like [`open_locked`], but waits a moment for another game's lock, and then does without it.
pub fn open_in_turn(path: &Path, options: &OpenOptions) -> io::Result<File> {
    let start = Instant::now();
    while start.elapsed() < LONGEST_WAIT {
        match open_locked(path, &mut options.clone()) {
            Err(error) if error.kind() == ErrorKind::ResourceBusy => thread::sleep(RETRY_AFTER),
            opened => return opened,
        }
    }
    options.open(path)
}

/// Waits for the lock of a file that is replaced by renaming, which would defeat a lock on the file
/// itself. A hidden file beside it is locked instead, unless the file system has no locks.
pub fn lock_beside(target: &Path) -> io::Result<File> {
    let target = fs::canonicalize(target).unwrap_or_else(|_| target.to_owned());
    let mut name = OsString::from(".");
    name.extend([target.file_name().unwrap_or_default(), ".lock".as_ref()]);
    let path = target.with_file_name(name);
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    // Another user's lock file may be read-only, and can be locked all the same.
    let file = (options.open(&path)).or_else(|error| File::open(&path).or(Err(error)))?;
    _ = file.lock();
    Ok(file)
}
