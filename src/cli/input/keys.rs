//! Single keys, for the moments when a clock runs and the line editor cannot be used.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::cli::failure::{Failure, INTERRUPTED};
use crate::cli::terminal_modes;
use crate::present::Palette;
use crate::present::terminal::Window;
use crate::session::MAX_LINE;

/// The longest single wait. A longer one means that the program was stopped, and does not count.
const SLICE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Enter,
    Escape,
    Backspace,
    EraseWord,
    EraseLine,
    /// Ctrl-D.
    End,
    /// Ctrl-C, where the terminal does not make it a signal.
    Interrupt,
}

impl Key {
    /// What Ctrl and this letter mean.
    pub fn control(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_lowercase() {
            'c' => Self::Interrupt,
            'd' => Self::End,
            'h' => Self::Backspace,
            'j' | 'm' => Self::Enter,
            'u' => Self::EraseLine,
            'w' => Self::EraseWord,
            _ => return None,
        })
    }

    fn from_event(event: KeyEvent) -> Option<Self> {
        // Windows reports AltGr as Ctrl and Alt together, and also reports releases.
        let is_control = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        match event.code {
            _ if event.kind == KeyEventKind::Release => None,
            KeyCode::Char(letter) if is_control => Self::control(letter),
            KeyCode::Char(c) => Some(Self::Char(c)),
            KeyCode::Tab => Some(Self::Char(' ')),
            KeyCode::Enter => Some(Self::Enter),
            KeyCode::Esc => Some(Self::Escape),
            KeyCode::Backspace => Some(Self::Backspace),
            _ => None,
        }
    }

    /// Applies the key to a line that is edited only at its end. The line stops growing once it is
    /// too long to be accepted.
    pub fn edit(self, line: &mut String) {
        match self {
            Self::Char(c) if line.len() <= MAX_LINE && !c.is_control() => line.push(c),
            Self::Backspace => _ = line.pop(),
            Self::EraseWord => line.truncate(line.trim_end().trim_end_matches(|c| c != ' ').len()),
            Self::EraseLine => line.clear(),
            _ => {}
        }
    }
}

/// What ended a wait for a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard {
    Key(Key),
    Resize,
    /// The program was stopped and continued, so the cursor may be anywhere.
    Resumption,
    TimeUp,
}

/// The keys that have been read from the terminal and not yet used.
pub struct Keyboard {
    pub waiting: VecDeque<Key>,
    /// The window as it was last dealt with. Crossterm loses a resize that comes before its first
    /// poll or together with a key, so sizes are compared instead.
    window: Window,
    /// How many resumptions have been dealt with. One may come between a drawing and its wait.
    resumptions: u64,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self {
            waiting: VecDeque::new(),
            window: window(),
            resumptions: terminal_modes::resumptions(),
        }
    }
}

impl Keyboard {
    /// Waits for at most `time_left`, and takes from it the time that has passed. A key that is
    /// already there comes before the end of the time.
    ///
    /// # Errors
    ///
    /// Fails on Ctrl-C, or if the terminal cannot be read.
    pub fn listen(&mut self, time_left: &mut Duration) -> Result<Heard, Failure> {
        loop {
            if self.waiting.is_empty() {
                let start = Instant::now();
                self.receive(SLICE.min(*time_left))?;
                *time_left = time_left.saturating_sub(start.elapsed().min(SLICE * 2));
            }
            let resumptions = terminal_modes::resumptions();
            if std::mem::replace(&mut self.resumptions, resumptions) != resumptions {
                return Ok(Heard::Resumption);
            }
            match self.waiting.pop_front() {
                Some(Key::Interrupt) => return Err(Failure::Silent(INTERRUPTED)),
                Some(key) => return Ok(Heard::Key(key)),
                None if self.notice_resize() => return Ok(Heard::Resize),
                None if time_left.is_zero() => return Ok(Heard::TimeUp),
                None => {}
            }
        }
    }

    /// Forgets what has happened to the screen, once the line editor has dealt with it.
    pub fn forget_screen_changes(&mut self) {
        (self.window, self.resumptions) = (window(), terminal_modes::resumptions());
    }

    fn notice_resize(&mut self) -> bool {
        let now = window();
        std::mem::replace(&mut self.window, now) != now
    }

    /// Whether a key has been typed and not yet used.
    pub fn has_key(&mut self) -> bool {
        #[cfg(unix)]
        let has_more = terminal_modes::has_typed_key();
        #[cfg(not(unix))]
        let has_more = self.receive(Duration::ZERO).is_err();
        has_more || !self.waiting.is_empty()
    }

    /// Puts keys back, to be read before any others.
    pub fn put_back(&mut self, keys: impl DoubleEndedIterator<Item = Key>) {
        keys.rev().for_each(|key| self.waiting.push_front(key));
    }

    /// Takes every event that crossterm holds, since the line editor could not reach them there.
    fn receive(&mut self, mut patience: Duration) -> Result<(), Failure> {
        while event::poll(patience).map_err(failed)? {
            if let Event::Key(event) = event::read().map_err(failed)? {
                self.waiting.extend(Key::from_event(event));
            }
            patience = Duration::ZERO;
        }
        Ok(())
    }
}

/// Only its size matters here.
fn window() -> Window {
    terminal_modes::window(Palette::None)
}

fn failed(error: io::Error) -> Failure {
    Failure::unusable(format_args!("cannot read the keyboard: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_read_as_windows_reports_them() {
        let key = |c, modifiers, kind| {
            Key::from_event(KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, kind))
        };
        let (control, press) = (KeyModifiers::CONTROL, KeyEventKind::Press);
        assert_eq!(key('u', control, press), Some(Key::EraseLine));
        assert_eq!(
            key('ł', control | KeyModifiers::ALT, press),
            Some(Key::Char('ł'))
        );
        assert_eq!(key('1', KeyModifiers::NONE, KeyEventKind::Release), None);
    }
}
