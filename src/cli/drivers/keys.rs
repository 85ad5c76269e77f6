//! The driver for a game with a clock or `--big`, which reads every key itself.

use std::time::Duration;

use super::outlet::Outlet;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::input::keyboard::Keyboard;
use crate::cli::terminal_modes::resumptions;
use crate::present::terminal::Window;
use crate::run::{Input, Key};
use crate::session::Session;

pub struct KeyDriver {
    keyboard: Keyboard,
    /// The window and the number of resumptions that the run knows of.
    window: Window,
    resumptions: u64,
    /// Keys that wait while the run is told of a change to the screen.
    held: Vec<Key>,
}

impl KeyDriver {
    pub fn new(console: &mut Console) -> Result<Self, Failure> {
        Ok(Self {
            window: console.window(),
            resumptions: resumptions(),
            keyboard: console.keyboard()?,
            held: Vec::new(),
        })
    }

    /// Waits for keys or a change to the screen, for no longer than `patience`.
    pub fn wait(
        &mut self,
        outlet: &mut Outlet<'_>,
        session: &Session,
        patience: Option<Duration>,
    ) -> Result<Input, Failure> {
        // Printed beside the run, a warning would be drawn over.
        if let Some(warning) = outlet.warning() {
            return Ok(Input::Warning(warning));
        }
        outlet.flush(session)?;
        let mut window = outlet.console.window();
        if self.held.is_empty() && (window, resumptions()) == (self.window, self.resumptions) {
            self.held = self.keyboard.listen(patience)?;
            window = outlet.console.window();
        }
        if std::mem::replace(&mut self.window, window) != window {
            return Ok(Input::Resize(window));
        }
        let resumed = resumptions();
        if std::mem::replace(&mut self.resumptions, resumed) != resumed {
            return Ok(Input::Resumed);
        }
        let lines = self.held.iter().filter(|&&key| key == Key::Enter).count();
        outlet.console.input.count_lines(lines as u64);
        Ok(Input::Keys(std::mem::take(&mut self.held)))
    }
}
