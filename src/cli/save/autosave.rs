//! One game's automatic save.

use std::io::{self, Write};
use std::process;
use std::time::{SystemTime, UNIX_EPOCH};

use super::folder;
use super::lock::open_locked;
use super::sync::{sync, sync_folder_of};
use super::unfinished::{self, LockedSave, PREFIX, UnfinishedGame};
use crate::session::Settings;
use crate::transcript::SavedGame;

const MAX_KEPT: usize = 20;

/// The file is made at the first move, so a game with no move leaves nothing.
#[derive(Default)]
pub struct Autosave {
    own: Option<LockedSave>,
    /// How many bytes of the game's moves the file has.
    written: usize,
    /// Saves of this game that it has caught up with. They go once its own file is on the disk.
    earlier: Vec<LockedSave>,
    /// Saves of this game that have further moves. They go only when it is finished.
    later: Vec<LockedSave>,
}

impl Autosave {
    /// For a game that is resumed from an automatic save.
    pub fn continuing(save: LockedSave) -> Self {
        Self {
            earlier: vec![save],
            ..Self::default()
        }
    }

    /// For a game that is resumed from a user's file, and may have been saved automatically too.
    pub fn matching(settings: &Settings, resumed: &SavedGame) -> Self {
        let mut autosave = Self::default();
        let same = (unfinished::games().flatten()).filter(|own| own.game.has_settings(settings));
        for UnfinishedGame { game, save, .. } in same {
            if game.saved.leads_to(resumed) {
                autosave.earlier.push(save);
            } else if resumed.leads_to(&game.saved) {
                autosave.later.push(save);
            }
        }
        autosave
    }

    /// Appends the moves that the file lacks.
    pub fn update(&mut self, settings: &Settings, saved: &SavedGame) -> io::Result<()> {
        let moves = saved.moves();
        match &mut self.own {
            Some(own) => own.file.write_all(&moves.as_bytes()[self.written..])?,
            None if moves.is_empty() => {}
            None => self.start(&(SavedGame::header(settings) + moves))?,
        }
        self.written = moves.len();
        Ok(())
    }

    pub fn exists(&self) -> bool {
        self.own.is_some()
    }

    /// Makes the file, if there is one, survive a power cut.
    pub fn sync(&self) -> io::Result<()> {
        if let Some(own) = &self.own {
            sync(&own.file)?;
            sync_folder_of(&own.path);
        }
        Ok(())
    }

    /// Removes every automatic save of a finished game.
    pub fn clear(&mut self) {
        let others = self.earlier.drain(..).chain(self.later.drain(..));
        others.chain(self.own.take()).for_each(LockedSave::remove);
    }

    fn start(&mut self, transcript: &str) -> io::Result<()> {
        let mut own = create_private()?;
        if let Err(error) = own.file.write_all(transcript.as_bytes()) {
            own.remove();
            return Err(error);
        }
        self.own = Some(own);
        if !self.earlier.is_empty() {
            self.sync()?;
            self.earlier.drain(..).for_each(LockedSave::remove);
        }
        unfinished::keep_latest(MAX_KEPT);
        Ok(())
    }
}

/// A save holds the secrets, so only its owner may read it.
fn create_private() -> io::Result<LockedSave> {
    let folder = folder::state()?;
    #[cfg(unix)]
    if folder.ends_with("hangwheel") {
        use std::os::unix::fs::PermissionsExt;
        // An earlier release left the folder and its saves open to others.
        _ = std::fs::set_permissions(&folder, PermissionsExt::from_mode(0o700));
    }
    folder::create(&folder)?;
    let now = SystemTime::now()
        .duration_since(UNIX_EPOCH)
        .unwrap_or_default();
    let name = format!("{PREFIX}{}-{}.transcript", now.as_micros(), process::id());
    let path = folder.join(name);
    let file = open_locked(&path, folder::private_file().append(true).create_new(true))?;
    Ok(LockedSave { path, file })
}
