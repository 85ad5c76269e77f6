//! The programs that are making sound, which must not outlive this one.

use std::process::Child;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Programs {
    pub player: Option<Child>,
    pub speaker: Option<Child>,
}

static PROGRAMS: Mutex<Programs> = Mutex::new(Programs {
    player: None,
    speaker: None,
});

/// A signal waits while this guard is held.
pub fn audio_programs() -> MutexGuard<'static, Programs> {
    PROGRAMS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops them, and lets no other start while the result is held.
pub(super) fn silence() -> MutexGuard<'static, Programs> {
    let mut programs = audio_programs();
    _ = programs.player.as_mut().map(Child::kill);
    _ = programs.speaker.as_mut().map(Child::kill);
    programs
}
