//! Everything that keeps a game: `--record`, the automatic save, and `save`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::lock::claim;
use crate::cli::failure::{Failure, quoted, shown};
use crate::cli::save::autosave::Autosave;
use crate::session::{Entry, Reply, Session};
use crate::text::inside_quotes;
use crate::transcript::{DialogueWriter, SavedGame, is_transcript};

const MAX_BUFFERED: usize = 256 * 1024;

pub struct Journal {
    saved: SavedGame,
    recording: Option<Recording>,
    autosave: Option<Autosave>,
    /// A recording that was asked for is not whole.
    pub recording_failed: bool,
    /// Failures that have not been reported yet.
    pub warnings: Vec<String>,
}

struct Recording {
    path: PathBuf,
    file: File,
    dialogue: DialogueWriter,
}

impl Journal {
    pub fn new(saved: SavedGame, autosave: Option<Autosave>) -> Self {
        Self {
            saved,
            recording: None,
            autosave,
            recording_failed: false,
            warnings: Vec::new(),
        }
    }

    /// Starts the recording with the game so far. A wrong path is an error; a disk that will not
    /// take the file costs a warning.
    pub fn record(&mut self, path: &Path, session: &Session) -> Result<(), Failure> {
        use ErrorKind::*;
        match open_recording(path, &|out| self.saved.write(session.settings(), out)) {
            Ok(file) => {
                let (path, dialogue) = (path.to_owned(), DialogueWriter::default());
                self.recording = Some(Recording {
                    path,
                    file,
                    dialogue,
                });
            }
            Err(error) => match error.kind() {
                StorageFull | QuotaExceeded | FileTooLarge | ReadOnlyFilesystem
                | PermissionDenied => self.abandon_recording(path, &error),
                _ => return Err(Failure::file(path, format_args!("cannot record: {error}"))),
            },
        }
        Ok(())
    }

    pub fn note(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) {
        self.saved.keep(entry, reply);
        if let Some(recording) = &mut self.recording {
            recording.dialogue.step(session, entry, reply);
            if recording.dialogue.text.len() > MAX_BUFFERED {
                self.write(session);
            }
        }
    }

    /// Hands the noted moves to the system. A failure is added to the warnings.
    pub fn write(&mut self, session: &Session) {
        if let Some(mut recording) = self.recording.take() {
            match recording.dialogue.drain(&mut recording.file) {
                Ok(()) => self.recording = Some(recording),
                Err(error) => self.abandon_recording(&recording.path, &error),
            }
        }
        if !self.saved.moves().is_empty() {
            self.autosave(session);
        }
    }

    /// Ends the sitting, and returns whether a bare `resume` will find the game.
    pub fn close(&mut self, session: &Session) -> bool {
        if session.is_over() {
            self.autosave.take().into_iter().for_each(Autosave::clear);
        }
        self.write(session);
        if session.view().is_some() {
            self.autosave(session);
        }
        self.autosave.as_ref().is_some_and(Autosave::is_started)
    }

    /// Carries out `save FILE`, and says how it went.
    pub fn save(&self, typed: &str, session: &Session) -> Result<String, String> {
        let path = typed_path(typed);
        let name = shown(&path);
        let is_recording = |recording: &Recording| {
            fs::canonicalize(&path)
                .is_ok_and(|own| fs::canonicalize(&recording.path).is_ok_and(|other| own == other))
        };
        if !self.recording.as_ref().is_some_and(is_recording) {
            let written = replace(&path, &|out| self.saved.write(session.settings(), out));
            written.map_err(|error| format!("cannot save to {name}: {error}"))?;
        }
        Ok(format!(
            "Saved. To go on later: hangwheel resume {}",
            quoted(&path)
        ))
    }

    fn autosave(&mut self, session: &Session) {
        if let Some(Err(error)) = self
            .autosave
            .as_mut()
            .map(|own| own.update(session.settings(), &self.saved))
        {
            self.warnings.push(format!(
                "{error}; the game goes on, and save FILE can keep it elsewhere"
            ));
            self.autosave = None;
        }
    }

    fn abandon_recording(&mut self, path: &Path, error: &io::Error) {
        self.warnings.push(format!(
            "cannot record to {}: {error}; the game goes on",
            shown(path)
        ));
        self.recording_failed = true;
    }
}

/// No shell has seen the name, so what people type from habit is undone here.
fn typed_path(typed: &str) -> PathBuf {
    let name = inside_quotes(typed).unwrap_or(typed);
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

/// Writes a transcript.
type Content<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

fn open_recording(path: &Path, start: Content<'_>) -> io::Result<File> {
    // A device or a pipe holds nothing that could be overwritten.
    let is_stream = fs::metadata(path).is_ok_and(|about| !about.is_file() && !about.is_dir());
    if !is_stream {
        replace(path, start)?;
    }
    let mut file = File::options().append(true).open(path)?;
    if is_stream {
        start(&mut file)
    } else {
        claim(&file)
    }?;
    Ok(file)
}

/// Writes a whole transcript, or leaves what was there.
fn replace(path: &Path, transcript: Content<'_>) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|about| about.is_file()) {
        let old = File::open(path)?;
        if old.metadata()?.len() > 0 && !is_transcript(&old) {
            return Err(io::Error::other(
                "it is not a transcript, so it is left as it is",
            ));
        }
        claim(&old)?;
    }
    super::replace::replace(path, transcript)
}
