//! The driver for a script.

use std::thread;
use std::time::Duration;

use super::outlet::Outlet;
use crate::cli::failure::Failure;
use crate::cli::input::stream::is_input_coming;
use crate::cli::options::PlayOptions;
use crate::run::{Input, Typed};
use crate::session::Session;
use crate::text::is_comment;

/// Waits out a pause, or else reads the next line.
pub fn wait(
    outlet: &mut Outlet<'_>,
    session: &Session,
    pause: Option<Duration>,
) -> Result<Input, Failure> {
    if let Some(pause) = pause {
        outlet.flush(session)?;
        thread::sleep(pause);
        return Ok(Input::Tick);
    }
    loop {
        if let Some(typed) = read(outlet, session)? {
            return Ok(Input::Typed(typed));
        }
    }
}

/// Records the comments that follow a script's last move. Only `--strict` waits for them, and it
/// fails if a line follows.
pub fn read_to_end(
    outlet: &mut Outlet<'_>,
    session: &Session,
    options: &PlayOptions,
) -> Result<(), Failure> {
    // A program that converses in JSON may keep the input open, and wait for the exit.
    let is_left_open = || options.json && outlet.console.input.may_wait() && !is_input_coming();
    let is_strict = options.strict && !is_left_open();
    let mut next = None;
    while next.is_none() && (is_strict || !outlet.console.input.may_wait()) {
        next = read(outlet, session)?;
    }
    outlet.flush(session)?;
    match next {
        Some(Typed::Line(_)) if is_strict => {
            Err(outlet.strict_failure("input is left over after the game"))
        }
        _ => Ok(()),
    }
}

/// `None` for a comment, and for a blank line unless that covers a word.
fn read(outlet: &mut Outlet<'_>, session: &Session) -> Result<Option<Typed>, Failure> {
    if outlet.console.input.may_wait() {
        outlet.flush(session)?;
    }
    Ok(match outlet.console.input.read_script()? {
        Typed::Line(comment) if is_comment(&comment) => {
            outlet.journal.add_comment(&comment);
            None
        }
        Typed::Blank if !session.is_studying() => None,
        typed => Some(typed),
    })
}
