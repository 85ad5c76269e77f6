//! Reads single keys, through crossterm.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::cli::failure::{Failure, INTERRUPTED};
use crate::run::{Edit, Key};

/// Crossterm does not look at the terminal if it is given no time at all.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);

/// The one reader of the keyboard for as long as it lives. It takes with it any keys that were
/// typed and not used, so that they cannot turn up in a later game.
pub struct Keyboard {
    /// The keys that are down, where the system reports releases.
    pressed: Vec<char>,
    /// Keys that arrived before the first wait.
    early: Vec<Key>,
}

impl Keyboard {
    pub fn open() -> Result<Self, Failure> {
        let mut keyboard = Self {
            pressed: Vec::new(),
            early: Vec::new(),
        };
        // Crossterm notices a resize only after its first poll.
        keyboard.early = keyboard.listen(Some(SHORTEST_WAIT))?;
        Ok(keyboard)
    }

    /// Waits for keys or a resize, for no longer than `patience`, and gives all the keys that came.
    ///
    /// # Errors
    ///
    /// Fails on Ctrl-C, or if the terminal cannot be read.
    pub fn listen(&mut self, mut patience: Option<Duration>) -> Result<Vec<Key>, Failure> {
        let mut keys = std::mem::take(&mut self.early);
        if !keys.is_empty() {
            patience = Some(SHORTEST_WAIT);
        }
        while patience.map_or(Ok(true), |time| {
            event::poll(time.max(SHORTEST_WAIT)).map_err(failed)
        })? {
            if let Event::Key(event) = event::read().map_err(failed)? {
                if (event.code, event.modifiers) == (KeyCode::Char('c'), KeyModifiers::CONTROL) {
                    return Err(Failure::Silent(INTERRUPTED));
                }
                keys.extend(self.key(event));
            }
            patience = Some(SHORTEST_WAIT);
        }
        Ok(keys)
    }

    fn key(&mut self, event: KeyEvent) -> Option<Key> {
        match (event.kind, event.code) {
            (KeyEventKind::Release, KeyCode::Char(c)) => {
                // A Windows Alt code is a release with no press. So is a dead key, which is no letter.
                let is_typed = self.pressed.pop().is_none() && !c.is_ascii();
                let is_text = c.is_lowercase() || c.is_uppercase() || matches!(c, '¡' | '¿');
                return (is_typed && is_text).then_some(Key::Char(c));
            }
            (KeyEventKind::Release, _) => return None,
            (_, KeyCode::Char(c)) if !self.pressed.contains(&c) => self.pressed.push(c),
            _ => {}
        }
        // Windows reports AltGr as Ctrl and Alt together.
        let is_control = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        Some(match event.code {
            KeyCode::Char(letter) if is_control => return Key::control(letter),
            KeyCode::Char(c) => Key::Char(c),
            KeyCode::Enter => Key::Enter,
            KeyCode::Esc => Key::Escape,
            KeyCode::Tab => Key::Tab,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left if is_control => Key::Edit(Edit::GoToPrevWord),
            KeyCode::Right if is_control => Key::Edit(Edit::GoToNextWord),
            KeyCode::Left => Key::Edit(Edit::GoToPrevChar),
            KeyCode::Right => Key::Edit(Edit::GoToNextChar),
            KeyCode::Home => Key::Edit(Edit::GoToStart),
            KeyCode::End => Key::Edit(Edit::GoToEnd),
            KeyCode::Backspace => Key::Edit(Edit::DeletePrevChar),
            KeyCode::Delete => Key::Edit(Edit::DeleteNextChar),
            _ => return None,
        })
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        // It fails only when the terminal is gone, and its keys with it.
        _ = self.listen(Some(SHORTEST_WAIT));
    }
}

fn failed(error: io::Error) -> Failure {
    Failure::unusable(format_args!("cannot read the keyboard: {error}"))
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release};

    use super::*;

    fn keys(events: &[(char, KeyModifiers, KeyEventKind)]) -> Vec<Key> {
        // Dropping it would read the real keyboard.
        let mut keyboard = std::mem::ManuallyDrop::new(Keyboard {
            pressed: Vec::new(),
            early: Vec::new(),
        });
        let key = |&(c, modifiers, kind): &(char, _, _)| {
            keyboard.key(KeyEvent::new_with_kind(KeyCode::Char(c), modifiers, kind))
        };
        events.iter().filter_map(key).collect()
    }

    #[test]
    fn altgr_types_and_ctrl_edits() {
        let (control, alt) = (KeyModifiers::CONTROL, KeyModifiers::ALT);
        assert_eq!(
            keys(&[('u', control, Press), ('ł', control | alt, Press)]),
            [Key::Edit(Edit::DeleteFromStart), Key::Char('ł')]
        );
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        let typed = |events: &[(char, KeyEventKind)]| {
            let events = events
                .iter()
                .map(|&(c, kind)| (c, KeyModifiers::NONE, kind));
            keys(&events.collect::<Vec<_>>())
        };
        let [a, n] = ['a', 'ñ'].map(Key::Char);
        assert_eq!(
            typed(&[('a', Press), ('a', Release), ('ñ', Release)]),
            [a, n]
        );
        assert_eq!(typed(&[('ñ', Press), ('ñ', Press), ('ñ', Release)]), [n, n]);
        // Shift is let go first, and then come a dead key and a key from before the game.
        assert_eq!(typed(&[('Ñ', Press), ('ñ', Release)]), [Key::Char('Ñ')]);
        assert_eq!(typed(&[('´', Release), ('y', Release)]), []);
    }
}
