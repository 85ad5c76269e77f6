//! The folder of unfinished games.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::time::{SystemTime, UNIX_EPOCH};

use etcetera::BaseStrategy;

use super::lock::claim;
use crate::cli::failure::shown;
use crate::session::Settings;
use crate::transcript::SavedGame;

const MOST_KEPT: usize = 20;
const PREFIX: &str = "auto-";

/// A file in the folder, locked so that no other game resumes or clears it.
pub struct Claimed {
    pub path: PathBuf,
    pub file: File,
}

/// One game's file. It is made at the first move, so that starting costs nothing.
#[derive(Default)]
pub struct Autosave {
    own: Option<Claimed>,
    /// The bytes of the game's moves that the file has.
    written: usize,
    /// The file that the game was resumed from, kept until its own is whole.
    earlier: Option<Claimed>,
}

impl Autosave {
    pub fn continuing(earlier: Option<Claimed>) -> Self {
        Self {
            earlier,
            ..Self::default()
        }
    }

    pub fn is_started(&self) -> bool {
        self.own.is_some()
    }

    pub fn update(&mut self, settings: &Settings, saved: &SavedGame) -> Result<(), String> {
        let written = match &mut self.own {
            Some(own) => own
                .file
                .write_all(&saved.moves().as_bytes()[self.written..]),
            None => self.start(&(SavedGame::header(settings) + saved.moves())),
        };
        self.written = saved.moves().len();
        written.map_err(|error| {
            let place =
                folder().map_or_else(|_| String::new(), |path| format!(" in {}", shown(&path)));
            format!("cannot save automatically{place}: {error}")
        })
    }

    fn start(&mut self, transcript: &str) -> io::Result<()> {
        let folder = folder()?;
        fs::create_dir_all(&folder)?;
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        let path = folder.join(format!(
            "{PREFIX}{}-{}.transcript",
            now.as_micros(),
            process::id()
        ));
        let mut own = Claimed {
            file: File::create_new(&path)?,
            path,
        };
        if let Err(error) =
            claim(&own.file).and_then(|()| own.file.write_all(transcript.as_bytes()))
        {
            own.remove();
            return Err(error);
        }
        self.own = Some(own);
        self.earlier.take().into_iter().for_each(Claimed::remove);
        let surplus = newest_first(&folder).into_iter().skip(MOST_KEPT);
        surplus.filter_map(Claimed::open).for_each(Claimed::remove);
        Ok(())
    }

    /// Clears a finished game away.
    pub fn clear(self) {
        self.own
            .into_iter()
            .chain(self.earlier)
            .for_each(Claimed::remove);
    }
}

impl Claimed {
    fn open(path: PathBuf) -> Option<Self> {
        let file = File::open(&path).ok()?;
        claim(&file).ok().map(|()| Self { path, file })
    }

    fn remove(self) {
        // What cannot be removed now is tried again when it is surplus.
        _ = fs::remove_file(&self.path);
    }
}

/// The games that nobody is playing now, the latest first.
pub fn waiting_games() -> impl Iterator<Item = Claimed> {
    let paths = folder().map(|folder| newest_first(&folder));
    paths
        .unwrap_or_default()
        .into_iter()
        .filter_map(Claimed::open)
}

fn folder() -> io::Result<PathBuf> {
    let base = etcetera::choose_base_strategy().map_err(io::Error::other)?;
    Ok(base
        .state_dir()
        .unwrap_or_else(|| base.data_dir())
        .join("hangwheel"))
}

fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let own = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PREFIX));
    let dated =
        own.filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())));
    let mut dated: Vec<_> = dated.map(Reverse).collect();
    dated.sort();
    dated.into_iter().map(|Reverse((_, path))| path).collect()
}
