//! The terminal's size and modes, and the cleaning up after a signal.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use terminal_size::{Height, Width, terminal_size_of};

use crate::present::Palette;
use crate::present::terminal::Window;

#[cfg(not(unix))]
pub use portable::{Muted, handle_signals, has_typed_key};
#[cfg(unix)]
pub use unix::{Muted, child_group, handle_signals, has_typed_key};

static TEMPORARY_FILE: Mutex<Option<PathBuf>> = Mutex::new(None);

/// The file to remove if a signal ends the program. The signal waits while this guard is held.
pub fn temporary_file() -> MutexGuard<'static, Option<PathBuf>> {
    #[cfg(unix)]
    unix::WATCHING.call_once(unix::watch_signals);
    TEMPORARY_FILE
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
}

/// The window as it is now. If its size is unknown, it is taken to be 80 by 24.
pub fn window(palette: Palette) -> Window {
    let size = terminal_size_of(std::io::stdout());
    let (Width(columns), Height(rows)) = size.unwrap_or((Width(80), Height(24)));
    Window {
        columns: columns.into(),
        rows: rows.into(),
        colour: palette != Palette::None,
    }
}

/// How much of the terminal's own line handling is switched off.
#[derive(Clone, Copy, PartialEq)]
pub enum Muting {
    /// The terminal still edits lines, but does not show them.
    Echo,
    /// Keys wait unprocessed for the line editor, so nothing typed ahead is shown or lost.
    Everything,
}

#[cfg(unix)]
mod unix {
    use std::io::{IsTerminal, stderr, stdin, stdout};
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, LazyLock, Mutex, MutexGuard, Once, PoisonError};
    use std::{fs, process, thread};

    use rustix::process::{Pid, Signal, kill_process_group};
    use rustix::termios::{self, InputModes, LocalModes, OptionalActions, Termios};
    use signal_hook::consts::{SIGCONT, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
    use signal_hook::flag;
    use signal_hook::iterator::Signals;

    use super::Muting;
    use crate::cli::failure::INTERRUPTED;
    use crate::cli::output::tell_raw;

    struct Change {
        original: Termios,
        /// The modes to set again after Ctrl-Z and `fg`. The line editor restores its own.
        renewed: Option<Termios>,
    }

    pub static WATCHING: Once = Once::new();
    static CHANGE: Mutex<Option<Change>> = Mutex::new(None);
    /// Whether Ctrl-C may end the program at once, because there is nothing to clean up.
    static EXIT_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

    /// Ctrl-C exits with its status, and a file-size limit is an error rather than a kill.
    pub fn handle_signals() {
        // Without these the signals still end the program, only less tidily.
        _ = flag::register_conditional_shutdown(SIGINT, INTERRUPTED.into(), EXIT_AT_ONCE.clone());
        _ = flag::register(SIGXFSZ, Arc::default());
    }

    /// The process group to kill if a signal ends the program. The signal waits while this guard is held.
    pub fn child_group() -> MutexGuard<'static, Option<Pid>> {
        static GROUP: Mutex<Option<Pid>> = Mutex::new(None);
        WATCHING.call_once(watch_signals);
        GROUP.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether something has been typed and not yet read.
    pub fn has_typed_key() -> bool {
        rustix::io::ioctl_fionread(stdin()).is_ok_and(|bytes| bytes > 0)
    }

    /// Mutes the terminal until it is dropped or a signal ends the program.
    pub struct Muted(());

    impl Muted {
        pub fn new(muting: Muting) -> Option<Self> {
            let original = termios::tcgetattr(stdin()).ok()?;
            let mut modes = original.clone();
            modes.local_modes -= LocalModes::ECHO;
            if muting == Muting::Everything {
                modes.local_modes -= LocalModes::ICANON;
                modes.input_modes -= InputModes::ICRNL;
            }
            WATCHING.call_once(watch_signals);
            let renewed = (muting == Muting::Echo).then(|| modes.clone());
            *CHANGE.lock().ok()? = Some(Change { original, renewed });
            let muted = Self(());
            termios::tcsetattr(stdin(), OptionalActions::Now, &modes).ok()?;
            Some(muted)
        }
    }

    impl Drop for Muted {
        fn drop(&mut self) {
            restore();
        }
    }

    fn set(modes: &Termios) {
        // It fails only when the terminal is gone.
        _ = termios::tcsetattr(stdin(), OptionalActions::Now, modes);
    }

    fn restore() {
        if let Ok(Some(change)) = CHANGE.lock().map(|mut change| change.take()) {
            set(&change.original);
        }
    }

    fn renew() {
        if let Ok(Some(change)) = CHANGE.lock().as_deref() {
            change.renewed.iter().for_each(set);
        }
    }

    pub fn watch_signals() {
        let Ok(mut signals) = Signals::new([SIGCONT, SIGINT, SIGQUIT, SIGTERM]) else {
            return;
        };
        let watcher = thread::Builder::new().stack_size(64 * 1024).spawn(move || {
            for signal in signals.forever() {
                if signal == SIGCONT {
                    renew();
                    continue;
                }
                let child = child_group();
                _ = child.map(|group| kill_process_group(group, Signal::KILL));
                let temporary = super::temporary_file();
                _ = temporary.as_ref().map(fs::remove_file);
                // No frame may follow the last line break. A full pipe could hold this lock for ever.
                let _no_more_output = stdout().is_terminal().then(|| stdout().lock());
                if stderr().is_terminal() {
                    tell_raw("\n");
                }
                // Last, since the editor may still be changing the modes.
                restore();
                process::exit(128 + signal);
            }
        });
        EXIT_AT_ONCE.store(watcher.is_err(), Ordering::SeqCst);
    }
}

#[cfg(not(unix))]
mod portable {
    pub fn handle_signals() {}

    pub fn has_typed_key() -> bool {
        false
    }

    pub struct Muted(());

    impl Muted {
        pub fn new(_: super::Muting) -> Option<Self> {
            None
        }
    }
}
