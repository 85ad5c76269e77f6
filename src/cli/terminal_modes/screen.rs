//! The modes that escape sequences switch. Each call writes at once, ahead of any buffered output.

use std::io::stdout;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::cursor::{Hide, Show};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};

#[derive(Clone, Copy, PartialEq)]
struct Switches {
    alternate_screen: bool,
    hidden_cursor: bool,
}

const AS_FOUND: Switches = Switches {
    alternate_screen: false,
    hidden_cursor: false,
};

static WANTED: Mutex<Switches> = Mutex::new(AS_FOUND);

/// Moves to the screen that has no scrollback, or back from it.
pub fn alternate_screen(on: bool) {
    change(|switches| switches.alternate_screen = on);
}

pub fn hide_cursor(hidden: bool) {
    change(|switches| switches.hidden_cursor = hidden);
}

/// Puts the screen back as it was found, and remembers what to [`renew`].
pub(super) fn restore() {
    let _stdout = stdout().lock();
    switch(*wanted(), AS_FOUND);
}

#[cfg(unix)]
pub(super) fn renew() {
    let _stdout = stdout().lock();
    switch(AS_FOUND, *wanted());
}

pub(super) fn reset() {
    change(|switches| *switches = AS_FOUND);
}

fn change(edit: impl FnOnce(&mut Switches)) {
    // Every thread takes the two locks in this order.
    let _stdout = stdout().lock();
    let mut switches = wanted();
    let before = *switches;
    edit(&mut switches);
    switch(before, *switches);
}

fn wanted() -> MutexGuard<'static, Switches> {
    WANTED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A failure is ignored here, since the next ordinary output reports it.
fn switch(from: Switches, to: Switches) {
    _ = match (from.alternate_screen, to.alternate_screen) {
        (false, true) => execute!(stdout(), EnterAlternateScreen),
        (true, false) => execute!(stdout(), ResetColor, LeaveAlternateScreen),
        _ => Ok(()),
    };
    _ = match (from.hidden_cursor, to.hidden_cursor) {
        (false, true) => execute!(stdout(), Hide),
        (true, false) => execute!(stdout(), Show),
        _ => Ok(()),
    };
}
