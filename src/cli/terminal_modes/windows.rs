//! Terminal modes and Ctrl-C on Windows, where a console shows keys only while a line is being read.

use std::io::{IsTerminal, stderr, stdout};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, process};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode};
use crossterm_winapi::{Console, Handle};

use super::{audio, screen};
use crate::cli::failure::INTERRUPTED;
use crate::cli::output::tell_raw;

/// Ctrl-C tidies up, and exits with its status.
pub fn handle_signals() {
    // Without this it still ends the program, only less tidily.
    _ = ctrlc::set_handler(|| exit());
}

/// The file to remove if Ctrl-C ends the program. Ctrl-C waits while this guard is held.
pub fn temporary_file() -> MutexGuard<'static, Option<PathBuf>> {
    static FILE: Mutex<Option<PathBuf>> = Mutex::new(None);
    FILE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Whether something has been typed and not yet read. The release of the last Enter is no key.
pub fn has_typed_key() -> bool {
    let console = Handle::current_in_handle().map(Console::from);
    let events = console.and_then(|console| console.number_of_console_input_events());
    events.is_ok_and(|events| events > 1)
}

/// A console does not say what its waiting events are, so the key stays for the next prompt.
pub fn take_lone_key() -> bool {
    false
}

/// Ctrl-C is always watched for.
pub fn watch_signals() {}

/// Windows cannot suspend a program.
pub fn suspend() {}

pub fn suspensions() -> u64 {
    0
}

pub fn resumptions() -> u64 {
    0
}

/// Keeps the console's modes changed until it is dropped.
pub struct Modes {
    is_raw: bool,
}

impl Modes {
    /// The console has no way to edit a line unseen, so the caller reads it key by key.
    pub fn without_echo() -> Option<Self> {
        enable_raw_mode().ok().map(|()| Self { is_raw: true })
    }

    /// Keys can be read one by one in any mode, and Ctrl-C keeps working in this one.
    pub fn key_by_key() -> Option<Self> {
        Some(Self { is_raw: false })
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        screen::reset();
        if self.is_raw {
            // It fails only when the console is gone.
            _ = disable_raw_mode();
        }
    }
}

fn exit() -> ! {
    let _no_more_sound = audio::silence();
    let temporary = temporary_file();
    _ = temporary.as_ref().map(fs::remove_file);
    // No frame may follow the last line break. A full pipe could hold this lock for ever.
    let no_more_output = stdout().is_terminal().then(|| stdout().lock());
    if no_more_output.is_some() {
        screen::restore();
    }
    if stderr().is_terminal() {
        tell_raw("\n");
    }
    process::exit(INTERRUPTED.into());
}
