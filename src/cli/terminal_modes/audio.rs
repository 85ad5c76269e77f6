//! The programs that are making sound, which must not outlive this one.

use std::process::Child;
use std::sync::{Mutex, MutexGuard, PoisonError};

type Programs = MutexGuard<'static, [Option<Child>; 2]>;

/// The player and the speaker. A signal waits while this guard is held.
pub fn audio_programs() -> Programs {
    static PROGRAMS: Mutex<[Option<Child>; 2]> = Mutex::new([None, None]);
    PROGRAMS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops them, and lets no other start while the result is held.
pub(super) fn silence() -> Programs {
    let mut programs = audio_programs();
    (programs.iter_mut().flatten()).for_each(|program| _ = program.kill());
    programs
}
