//! Sees each key before the line editor does, and changes what some of them do.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use crate::cli::input::keys::Key;
use crate::cli::terminal_modes;
use crate::session::MAX_LINE;

/// What is done with the keys of one line.
#[derive(Default)]
pub enum Handling {
    #[default]
    Edit,
    /// As `Edit`, but without the buzzer keys that are still being pressed.
    IgnoreStrays(Strays),
    /// As `Edit`, but Tab is a character, as between a spreadsheet's columns.
    KeepTabs,
    /// The line is kept here, so that it reaches neither screen, history nor kill ring.
    Secret(String),
    /// Every key is collected, for another reader.
    #[cfg(unix)]
    Collect(Vec<Key>),
}

/// The keys that can only be late presses of a buzzer.
pub struct Strays(Vec<char>);

impl Strays {
    /// The digits that cannot belong to an answer, since `board` shows any that do.
    pub fn for_board(board: &str) -> Self {
        Self(
            ('0'..='9')
                .filter(|&digit| !board.contains(digit))
                .collect(),
        )
    }

    /// Whether `c` is to be dropped, after `line`. A file's name may have any character.
    pub fn include(&self, c: char, line: &str) -> bool {
        let is_file_name = (line.get(..5)).is_some_and(|verb| verb.eq_ignore_ascii_case("save "));
        (c == ' ' && line.is_empty()) || (self.0.contains(&c) && !is_file_name)
    }
}

#[derive(Clone, Default)]
pub struct KeyFilter(Arc<Mutex<Handling>>);

impl KeyFilter {
    /// Sets the handling, and returns the earlier one with whatever it has kept.
    pub fn replace(&self, handling: Handling) -> Handling {
        std::mem::replace(&mut self.handling(), handling)
    }

    fn handling(&self) -> MutexGuard<'_, Handling> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ConditionalEventHandler for KeyFilter {
    fn handle(
        &self,
        event: &Event,
        _: RepeatCount,
        _: bool,
        context: &EventContext<'_>,
    ) -> Option<Cmd> {
        let (&event, line) = (event.get(0)?, context.line());
        match (&mut *self.handling(), event) {
            #[cfg(unix)]
            (Handling::Collect(keys), _) => {
                keys.extend(key(event));
                Some(Cmd::Noop)
            }
            (_, KeyEvent(KeyCode::Char('Z'), Modifiers::CTRL)) => {
                // The editor's own way would leave the echo off.
                terminal_modes::suspend();
                Some(Cmd::Repaint)
            }
            (Handling::Secret(secret), _) => keep_secret(event, secret),
            (Handling::IgnoreStrays(strays), KeyEvent(KeyCode::Char(c), Modifiers::NONE))
                if strays.include(c, line) =>
            {
                Some(Cmd::Noop)
            }
            (Handling::KeepTabs, KeyEvent(KeyCode::Tab, _)) => Some(Cmd::SelfInsert(1, '\t')),
            // A paste arrives here whole, and may be longer than any one line.
            (Handling::KeepTabs, _) => None,
            _ => edit(event, line),
        }
    }
}

fn edit(event: KeyEvent, line: &str) -> Option<Cmd> {
    match (event.0, event.1) {
        // Such a line will be refused, and drawing more of it takes ever longer.
        (KeyCode::Char(_) | KeyCode::Tab, Modifiers::NONE) if line.len() > MAX_LINE => {
            Some(Cmd::Noop)
        }
        // Esc and then a key, if typed ahead, look like Alt and that key.
        (KeyCode::Char('b' | 'd' | 'f'), Modifiers::ALT) if !line.is_empty() => None,
        (KeyCode::Char(c), Modifiers::ALT) => Some(Cmd::SelfInsert(1, c)),
        (KeyCode::Enter, Modifiers::ALT) => Some(Cmd::AcceptLine),
        _ => None,
    }
}

fn keep_secret(event: KeyEvent, secret: &mut String) -> Option<Cmd> {
    match key(event) {
        _ if event == KeyEvent::ctrl('\\') => return None,
        Some(Key::Interrupt) => return None,
        Some(Key::Enter) => return Some(Cmd::AcceptLine),
        Some(Key::End) if secret.is_empty() => return Some(Cmd::EndOfFile),
        Some(key) => key.edit(secret),
        None => {}
    }
    Some(Cmd::Noop)
}

fn key(KeyEvent(code, modifiers): KeyEvent) -> Option<Key> {
    match code {
        KeyCode::Char(letter) if modifiers == Modifiers::CTRL => Key::control(letter),
        KeyCode::Char(c) => Some(Key::Char(c)),
        KeyCode::Tab => Some(Key::Char(' ')),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Backspace => Some(Key::Backspace),
        _ => None,
    }
}
