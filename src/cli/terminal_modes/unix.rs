//! Terminal modes and signals on Unix.
//!
//! Between prompts the terminal must still turn Ctrl-C into a signal and start new lines at the
//! margin. Crossterm's raw mode gives up both, so the three flags that matter are set here.

use std::io::{IsTerminal, StdoutLock, stderr, stdin, stdout};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;
use std::{fs, process, thread};

use rustix::process::{self as os, Pid, Signal};
use rustix::termios::{self, InputModes, LocalModes, OptionalActions, Termios};
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ,
};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use super::{audio, screen};
use crate::cli::failure::INTERRUPTED;
use crate::cli::output::tell_raw;

struct Change {
    original: Termios,
    changed: Termios,
    /// The modes when Ctrl-Z was pressed, which may be the line editor's.
    suspended: Option<Termios>,
}

static CHANGE: Mutex<Option<Change>> = Mutex::new(None);
static SUSPENSIONS: AtomicU64 = AtomicU64::new(0);
static RESUMPTIONS: AtomicU64 = AtomicU64::new(0);
/// Whether Ctrl-C may end the program at once, because there is nothing to clean up.
static EXIT_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

/// Ctrl-C exits with its status, and a file-size limit is an error rather than a kill.
pub fn handle_signals() {
    // Without these the signals still end the program, only less tidily.
    _ = flag::register_conditional_shutdown(SIGINT, INTERRUPTED.into(), EXIT_AT_ONCE.clone());
    _ = flag::register(SIGXFSZ, Arc::default());
}

/// The file to remove if a signal ends the program. The signal waits while this guard is held.
pub fn temporary_file() -> MutexGuard<'static, Option<PathBuf>> {
    static FILE: Mutex<Option<PathBuf>> = Mutex::new(None);
    watch_signals();
    lock(&FILE)
}

/// The process group to kill if a signal ends the program. The signal waits while this guard is held.
pub fn child_group() -> MutexGuard<'static, Option<Pid>> {
    static GROUP: Mutex<Option<Pid>> = Mutex::new(None);
    watch_signals();
    lock(&GROUP)
}

/// Whether something has been typed and not yet read. Asking crossterm would take it from the
/// line editor.
pub fn has_typed_key() -> bool {
    rustix::io::ioctl_fionread(stdin()).is_ok_and(|bytes| bytes > 0)
}

/// Discards what has been typed if it is a single key, and says whether it was.
pub fn take_lone_key() -> bool {
    rustix::io::ioctl_fionread(stdin()) == Ok(1)
        && termios::tcflush(stdin(), termios::QueueSelector::IFlush).is_ok()
}

/// How many times Ctrl-Z has given the terminal to a shell. Unlike [`resumptions`], this has
/// already risen when the program runs again.
pub fn suspensions() -> u64 {
    SUSPENSIONS.load(Ordering::SeqCst)
}

/// How many times the program has been stopped and continued. A shell may have used the screen.
pub fn resumptions() -> u64 {
    RESUMPTIONS.load(Ordering::SeqCst)
}

/// Does what Ctrl-Z does when the terminal handles it, and returns after `fg`.
pub fn suspend() {
    if !has_job_control() || EXIT_AT_ONCE.load(Ordering::SeqCst) {
        return;
    }
    let before = resumptions();
    // A parent in this group may stop first, and its shell then takes the terminal.
    hand_back();
    if os::kill_current_process_group(Signal::TSTP).is_err() {
        return take_again();
    }
    while resumptions() == before {
        thread::sleep(Duration::from_millis(5));
    }
}

/// Keeps the terminal's modes changed until it is dropped.
pub struct Modes(());

impl Modes {
    /// The terminal still edits lines, but does not show them.
    pub fn without_echo() -> Option<Self> {
        Self::without(LocalModes::ECHO, InputModes::empty())
    }

    /// Keys wait unseen and unprocessed, so nothing that is typed ahead is shown or lost.
    pub fn key_by_key() -> Option<Self> {
        Self::without(LocalModes::ECHO | LocalModes::ICANON, InputModes::ICRNL)
    }

    fn without(local: LocalModes, input: InputModes) -> Option<Self> {
        let original = termios::tcgetattr(stdin()).ok()?;
        let mut changed = original.clone();
        changed.local_modes -= local;
        changed.input_modes -= input;
        watch_signals();
        let mut change = lock(&CHANGE);
        termios::tcsetattr(stdin(), OptionalActions::Now, &changed).ok()?;
        *change = Some(Change {
            original,
            changed,
            suspended: None,
        });
        Some(Self(()))
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        screen::reset();
        restore();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps other threads from drawing. A pipe is not held, since a full one could block for ever.
fn hold_output() -> Option<StdoutLock<'static>> {
    stdout().is_terminal().then(|| stdout().lock())
}

fn set(modes: &Termios) {
    // It fails only when the terminal is gone.
    _ = termios::tcsetattr(stdin(), OptionalActions::Now, modes);
}

fn restore() {
    if let Some(change) = lock(&CHANGE).take() {
        set(&change.original);
    }
}

/// Gives the terminal back as it was found, until [`take_again`].
fn hand_back() {
    let output = hold_output();
    if let Some(change) = lock(&CHANGE).as_mut()
        && change.suspended.is_none()
    {
        change.suspended = termios::tcgetattr(stdin()).ok();
        if output.is_some() {
            screen::restore();
        }
        set(&change.original);
    }
}

fn take_again() {
    let output = hold_output();
    if let Some(change) = lock(&CHANGE).as_mut() {
        match change.suspended.take() {
            Some(modes) => {
                set(&modes);
                if output.is_some() {
                    screen::renew();
                }
            }
            // SIGSTOP gives no warning, and the shell may then have set its own modes.
            None if echoes() => set(&change.changed),
            None => {}
        }
    }
}

fn echoes() -> bool {
    termios::tcgetattr(stdin()).is_ok_and(|modes| modes.local_modes.contains(LocalModes::ECHO))
}

/// Without a shell to continue it, as under `xterm -e`, a stopped program would stay stopped.
fn has_job_control() -> bool {
    os::getsid(None).is_ok_and(|session| session != os::getpgrp())
}

/// Starts the thread that tidies up after a signal, if it is not running.
pub fn watch_signals() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        // Without a terminal these two keep their own meaning, which `nohup` relies on.
        let of_terminal = [SIGHUP, SIGTSTP].into_iter();
        let of_terminal = of_terminal.filter(|_| stdin().is_terminal());
        let Ok(mut signals) = Signals::new(of_terminal.chain([SIGCONT, SIGINT, SIGQUIT, SIGTERM]))
        else {
            return;
        };
        let watcher = thread::Builder::new()
            .stack_size(64 * 1024)
            .spawn(move || signals.forever().for_each(on_signal));
        EXIT_AT_ONCE.store(watcher.is_err(), Ordering::SeqCst);
    });
}

fn on_signal(signal: i32) {
    match signal {
        SIGCONT => {
            take_again();
            RESUMPTIONS.fetch_add(1, Ordering::SeqCst);
            // The window must be drawn again, and this wakes whatever is waiting for a key.
            _ = low_level::raise(SIGWINCH);
        }
        SIGTSTP if has_job_control() => {
            let _no_more_output = hold_output();
            hand_back();
            SUSPENSIONS.fetch_add(1, Ordering::SeqCst);
            _ = low_level::raise(SIGSTOP);
        }
        SIGTSTP => {}
        _ => exit(128 + signal),
    }
}

fn exit(status: i32) -> ! {
    let _no_more_sound = audio::silence();
    let child = child_group();
    _ = child.map(|group| os::kill_process_group(group, Signal::KILL));
    let temporary = temporary_file();
    _ = temporary.as_ref().map(fs::remove_file);
    // No frame may follow the last line break.
    let no_more_output = hold_output();
    // After Ctrl-Z the terminal is already restored, and belongs to the shell.
    let is_suspended = (lock(&CHANGE).as_ref()).is_some_and(|change| change.suspended.is_some());
    if !is_suspended {
        if no_more_output.is_some() {
            screen::restore();
        }
        if stderr().is_terminal() {
            tell_raw("\n");
        }
        // Last, since the editor may still be changing the modes.
        restore();
    }
    process::exit(status);
}
