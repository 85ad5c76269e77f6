//! Keeps a game in every file that wants it: `--record`, the automatic save, and `save`.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::autosave::Autosave;
use super::recording::Recording;
use super::{folder, save_file};
use crate::cli::failure::{Failure, quoted, shown};
use crate::cli::input::paths::typed_path;
use crate::session::{Entry, Reply, Session};
use crate::transcript::SavedGame;

/// How many bytes of the recording may wait in memory.
const MAX_BUFFERED: usize = 256 * 1024;

pub struct Journal {
    saved: SavedGame,
    recording: Option<Recording>,
    autosave: Autosave,
    /// False for a script's game, and after the automatic save has failed.
    saves_automatically: bool,
    /// Whether a recording was asked for and is incomplete.
    pub recording_failed: bool,
    /// Failures that have not been reported yet.
    pub warnings: Vec<String>,
}

impl Journal {
    pub fn new(saved: SavedGame, autosave: Autosave, saves_automatically: bool) -> Self {
        Self {
            saved,
            recording: None,
            autosave,
            saves_automatically,
            recording_failed: false,
            warnings: Vec::new(),
        }
    }

    /// Starts the recording with the game so far. A wrong path is an error, but a full or read-only
    /// disk is only a warning.
    pub fn record(&mut self, path: &Path, session: &Session) -> Result<(), Failure> {
        use ErrorKind::*;
        match Recording::start(path, &self.saved, session.settings()) {
            Ok(recording) => self.recording = Some(recording),
            Err(error) => match error.kind() {
                StorageFull | QuotaExceeded | FileTooLarge | ReadOnlyFilesystem
                | PermissionDenied => self.abandon_recording(path, &error),
                _ => return Err(Failure::file(path, format_args!("cannot record: {error}"))),
            },
        }
        Ok(())
    }

    /// Adds a line and its reply, in memory until the next [`Journal::write`].
    pub fn add(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) {
        self.saved.keep(entry, reply);
        if let Some(recording) = &mut self.recording {
            recording.pending.step(session, entry, reply);
            if recording.pending.text.len() > MAX_BUFFERED {
                self.write(session);
            }
        }
    }

    /// Adds a script's comment to the recording, if there is one.
    pub fn add_comment(&mut self, comment: &str) {
        if let Some(recording) = &mut self.recording {
            recording.pending.text.extend([comment, "\n"]);
            self.saved.keep_comment(comment);
        }
    }

    /// Hands what has been added to the system. A failure joins the warnings.
    pub fn write(&mut self, session: &Session) {
        if let Some(recording) = self.recording.take() {
            let path = recording.path.clone();
            match recording.update(&mut self.saved, session.settings()) {
                Ok(recording) => self.recording = Some(recording),
                Err(error) => self.abandon_recording(&path, &error),
            }
        }
        if self.saves_automatically
            && let Err(error) = self.autosave.update(session.settings(), &self.saved)
        {
            self.abandon_autosave(&error);
        }
    }

    /// Ends the run. The automatic save is removed if the game is over, and otherwise synced.
    pub fn close(&mut self, session: &Session) {
        if session.is_over() {
            self.saves_automatically = false;
            self.autosave.clear();
        }
        self.write(session);
        if self.saves_automatically
            && let Err(error) = self.autosave.sync()
        {
            self.abandon_autosave(&error);
        }
    }

    /// Whether the automatic save has the whole game.
    pub fn is_resumable(&self) -> bool {
        self.saves_automatically && self.autosave.exists()
    }

    /// Carries out `save FILE`, and returns the message for its success or failure.
    pub fn save(&mut self, typed: &str, session: &Session) -> Result<String, String> {
        self.write(session);
        let path = typed_path(typed);
        let written = match &self.recording {
            Some(recording) if recording.is_at(&path) => recording.sync(),
            _ => save_file::write(&path, &self.saved, session.settings()),
        };
        written.map_err(|error| format!("cannot save to {}: {error}", shown(&path)))?;
        let path = quoted(&path);
        Ok(format!("Saved. To go on later: hangwheel resume {path}"))
    }

    fn abandon_autosave(&mut self, error: &io::Error) {
        let place = folder::state().map(|path| format!(" in {}", shown(&path)));
        self.warnings.push(format!(
            "cannot save automatically{}: {error}; the game goes on, and save FILE can keep it elsewhere",
            place.unwrap_or_default()
        ));
        self.saves_automatically = false;
    }

    fn abandon_recording(&mut self, path: &Path, error: &io::Error) {
        let path = shown(path);
        self.warnings.push(format!(
            "cannot record to {path}: {error}; the game goes on"
        ));
        self.recording_failed = true;
    }
}
