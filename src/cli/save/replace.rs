//! The one way to replace a file whole.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::{NamedTempFile, TempPath};

use super::folder;
use super::sync::{if_offered, sync, sync_folder_of};
use crate::cli::terminal_modes::temporary_file;

/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;
const RETRY_AFTER: Duration = Duration::from_millis(5);
/// This is short, because a file that is open in a spreadsheet makes every write wait this long.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Replaces or creates the file at `path` with what `write` writes, and syncs it to the disk.
///
/// A symbolic link is followed, even if its target does not exist yet. The file keeps its mode.
/// Windows may refuse to rename over an open file, so open the old one inside `write` if at all.
///
/// # Errors
///
/// Fails if `write` does, if `path` is read-only or not a regular file, or if the system refuses.
/// The old file is then unchanged and no temporary file stays, as after Ctrl-C or SIGTERM.
pub fn replace<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    let target = follow_links(path)?;
    let old = replaceable(&target)?;
    let temporary = create_beside(&target, old.as_ref())?;
    let mut out = BufWriter::new(temporary.as_file());
    let value = write(&mut out)?;
    out.into_inner().map_err(io::Error::from)?;
    sync(temporary.as_file())?;
    rename(temporary.into_temp_path(), &target)?;
    sync_folder_of(&target);
    Ok(value)
}

/// Retries on Windows, which refuses the rename while any program has `target` open. Another game
/// or a virus scanner soon closes it again.
fn rename(mut temporary: TempPath, target: &Path) -> io::Result<()> {
    let start = Instant::now();
    while let Err(refused) = temporary.persist(target) {
        if !cfg!(windows) || start.elapsed() > LONGEST_WAIT {
            return Err(refused.error);
        }
        temporary = refused.path;
        thread::sleep(RETRY_AFTER);
    }
    Ok(())
}

fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path.set_file_name(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// The metadata of the file that is to be replaced, if there is one.
fn replaceable(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(old) if !old.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(old) if old.permissions().readonly() => Err(io::Error::new(
            ErrorKind::PermissionDenied,
            "it is read-only",
        )),
        Ok(old) => Ok(Some(old)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// A temporary file with the owner and mode of the `old` one, or else those of any new file.
fn create_beside(target: &Path, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    // Nobody else may open it before it has the old file's mode.
    let mut options = old.map_or_else(File::options, |_| folder::private_file());
    options.write(true).create_new(true);
    let mut removed_on_signal = temporary_file();
    let temporary = tempfile::Builder::new()
        .prefix(".hangwheel-")
        .make_in(target.with_file_name("."), |path| options.open(path))?;
    *removed_on_signal = Some(temporary.path().to_owned());
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, but anyone may keep one of their own groups.
            _ = fchown(&temporary, Some(old.uid()), None);
            _ = fchown(&temporary, None, Some(old.gid()));
        }
        if_offered(temporary.as_file().set_permissions(old.permissions()))?;
    }
    Ok(temporary)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_although_someone_is_reading_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("report.csv");
        fs::write(&path, "old").unwrap();
        let reader = File::open(&path).unwrap();
        let replaced = replace(&path, |out| {
            thread::spawn(move || {
                thread::sleep(10 * RETRY_AFTER);
                drop(reader);
            });
            out.write_all(b"new")
        });
        replaced.unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    }
}
