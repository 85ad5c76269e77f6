//! The file of `--record`, which grows as the game is played.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{self, Component, Path, PathBuf, Prefix};

use super::lock::open_locked;
use super::save_file;
use super::sync::sync;
use crate::session::Settings;
use crate::transcript::{DialogueWriter, SavedGame};

pub struct Recording {
    pub path: PathBuf,
    /// The dialogue that is not in the file yet.
    pub pending: DialogueWriter,
    file: File,
    /// How long the file is unless another program has changed it. A device or a pipe has no length.
    length: Option<u64>,
}

impl Recording {
    /// Writes the game so far to `path`, and keeps the file open for the rest.
    pub fn start(path: &Path, saved: &SavedGame, settings: &Settings) -> io::Result<Self> {
        let (file, length) = if is_device_or_pipe(path) {
            let mut file = File::options().write(true).open(path)?;
            saved.write(settings, &mut file)?;
            (file, None)
        } else {
            save_file::write(path, saved, settings)?;
            let file = open_locked(path, File::options().append(true))?;
            let length = file.metadata()?.len();
            (file, Some(length))
        };
        Ok(Self {
            path: path.to_owned(),
            pending: DialogueWriter::default(),
            file,
            length,
        })
    }

    /// Appends the pending dialogue. If another program has replaced or edited the file, this
    /// writes the whole game again, with the comments that the file now has.
    pub fn update(mut self, saved: &mut SavedGame, settings: &Settings) -> io::Result<Self> {
        if !self.was_changed() {
            self.length = (self.length).map(|length| length + self.pending.text.len() as u64);
            return self.pending.drain(&mut self.file).map(|()| self);
        }
        drop(self.file);
        if fs::metadata(&self.path)?.len() > 0 {
            let edited = SavedGame::restore(File::open(&self.path)?).ok();
            let edited = edited
                .filter(|edited| edited.has_settings(settings) && edited.saved.leads_to(saved));
            let edited = edited.ok_or_else(|| io::Error::other("it no longer holds this game"))?;
            saved.take_comments_from(edited.saved);
        }
        Self::start(&self.path, saved, settings)
    }

    /// Whether `path` names the file that is being written.
    pub fn is_at(&self, path: &Path) -> bool {
        let resolved = |path| fs::canonicalize(path).ok();
        resolved(path).is_some_and(|path| Some(path) == resolved(&self.path))
    }

    pub fn sync(&self) -> io::Result<()> {
        sync(&self.file)
    }

    /// A file that has only been moved away is still ours, so a missing one is no change.
    fn was_changed(&self) -> bool {
        self.length.is_some_and(|length| {
            fs::metadata(&self.path)
                .is_ok_and(|now| now.len() != length || !is_same_file(&now, &self.file))
        })
    }
}

#[cfg(unix)]
fn is_same_file(named: &Metadata, open: &File) -> bool {
    use std::os::unix::fs::MetadataExt;
    (open.metadata()).is_ok_and(|open| (open.dev(), open.ino()) == (named.dev(), named.ino()))
}

/// Stable Rust gives no file identity here. A replaced file stops growing, which shows it instead.
#[cfg(not(unix))]
fn is_same_file(named: &Metadata, open: &File) -> bool {
    open.metadata().is_ok_and(|open| open.len() == named.len())
}

fn is_device_or_pipe(path: &Path) -> bool {
    // Windows expands `NUL` to `\\.\NUL`, and has no metadata for it.
    let is_windows_device = path::absolute(path).is_ok_and(|path| {
        matches!(path.components().next(),
            Some(Component::Prefix(prefix)) if matches!(prefix.kind(), Prefix::DeviceNS(_)))
    });
    is_windows_device || fs::metadata(path).is_ok_and(|about| !about.is_file() && !about.is_dir())
}
