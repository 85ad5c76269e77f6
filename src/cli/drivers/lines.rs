//! The driver for a person who plays line by line. It reads no key between prompts, so whatever is
//! typed ahead stays for the line editor.

use std::thread;
use std::time::Duration;

use super::outlet::Outlet;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::terminal_modes::{has_typed_key, suspensions, take_lone_key};
use crate::present::terminal::Window;
use crate::run::{Ask, Input, Key, Typed, computers_are_playing};
use crate::session::Session;

/// How often a pause looks at the keyboard.
const POLL_INTERVAL: Duration = Duration::from_millis(33);

pub struct LineDriver {
    /// The window and the number of suspensions that the run knows of.
    known: (Window, u64),
    /// A line that waits while the run is told of a resize.
    held: Option<Typed>,
}

impl LineDriver {
    pub fn new(console: &Console) -> Self {
        Self {
            known: (console.window(), suspensions()),
            held: None,
        }
    }

    pub fn read(
        &mut self,
        outlet: &mut Outlet<'_>,
        session: &Session,
        ask: Ask,
    ) -> Result<Input, Failure> {
        if let Some(typed) = self.held.take() {
            return Ok(Input::Typed(typed));
        }
        outlet.flush(session)?;
        let console = &mut *outlet.console;
        console.offer(|| ask.offer);
        let typed = console.read(&ask.prompt, ask.is_hidden)?;
        if let (Typed::Line(line), false) = (&typed, ask.is_hidden) {
            console.remember(line);
        }
        Ok(match self.screen_change(console) {
            Some(change) => {
                self.held = Some(typed);
                change
            }
            None => Input::Typed(typed),
        })
    }

    pub fn wait(
        &mut self,
        outlet: &mut Outlet<'_>,
        session: &Session,
        pause: Option<Duration>,
    ) -> Result<Input, Failure> {
        if session.settings().host {
            outlet.console.hide_typing_ahead();
        }
        outlet.flush(session)?;
        thread::sleep(pause.unwrap_or(POLL_INTERVAL).min(POLL_INTERVAL));
        let may_hurry = computers_are_playing(session) && !session.settings().host;
        Ok(match self.screen_change(outlet.console) {
            Some(change) => change,
            None if !outlet.console.input.edits() || !has_typed_key() => Input::Tick,
            // Any key will do, so it does not matter which it was.
            None if may_hurry && take_lone_key() => Input::Keys(vec![Key::Char(' ')]),
            None => Input::TypedAhead,
        })
    }

    fn screen_change(&mut self, console: &Console) -> Option<Input> {
        let now = (console.window(), suspensions());
        match std::mem::replace(&mut self.known, now) {
            (window, _) if window != now.0 => Some(Input::Resize(now.0)),
            (_, suspensions) => (suspensions != now.1).then_some(Input::Resumed),
        }
    }
}
