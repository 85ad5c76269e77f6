//! The one way to replace a file whole.
//!
//! The new content goes to a temporary file beside the old one, which is then renamed over it. This
//! module names that file itself, so that it can be removed after a failed rename or a signal.

use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process;

use crate::cli::terminal_modes::temporary_file;

/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;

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
    let (temporary, file) = Temporary::create(&target, old.as_ref())?;
    let mut out = BufWriter::new(file);
    let value = write(&mut out)?;
    out.flush()?;
    out.get_ref().sync_all()?;
    drop(out);
    temporary.rename(&target)?;
    sync_folder_of(&target);
    Ok(value)
}

/// Makes a file's name survive a power cut, on the systems that can sync a folder.
pub fn sync_folder_of(path: &Path) {
    _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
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

/// A file that is removed when this is dropped, unless it has been renamed.
struct Temporary(PathBuf);

impl Temporary {
    fn create(target: &Path, old: Option<&Metadata>) -> io::Result<(Self, File)> {
        let mut options = File::options();
        options.write(true).create_new(true);
        #[cfg(unix)]
        if old.is_some() {
            // Nobody else may open it before it has the old file's mode.
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        }
        let mut registered = temporary_file();
        let mut attempt = 0;
        let (path, file) = loop {
            let path = target.with_file_name(format!(".hangwheel-{}-{attempt}", process::id()));
            match options.open(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
                opened => break (path, opened?),
            }
        };
        *registered = Some(path.clone());
        drop(registered);
        let temporary = Self(path);
        if let Some(old) = old {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only root may give a file away, but anyone may keep one of their own groups.
                _ = fchown(&file, Some(old.uid()), None);
                _ = fchown(&file, None, Some(old.gid()));
            }
            file.set_permissions(old.permissions())?;
        }
        Ok((temporary, file))
    }

    fn rename(self, target: &Path) -> io::Result<()> {
        let mut registered = temporary_file();
        fs::rename(&self.0, target).map(|()| *registered = None)
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        if let Some(path) = temporary_file().take_if(|path| *path == self.0) {
            _ = fs::remove_file(path);
        }
    }
}
