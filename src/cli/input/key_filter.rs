//! Sees each key before the line editor does, and changes what some of them do.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustyline::{
    Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use crate::cli::terminal_modes;
use crate::run::{Ask, Edit, Editor, Key};
use crate::session::MAX_LINE;

/// A hidden line is kept here, so that it reaches neither screen, history nor kill ring.
#[derive(Clone, Default)]
pub struct KeyFilter {
    secret: Arc<Mutex<Option<Editor>>>,
    follows_enter: Arc<AtomicBool>,
}

impl KeyFilter {
    pub fn start(&self, is_hidden: bool) {
        *self.secret() = is_hidden.then(Editor::default);
    }

    pub fn take_secret(&self) -> Option<String> {
        Some(self.secret().take()?.text().to_owned())
    }

    fn secret(&self) -> MutexGuard<'_, Option<Editor>> {
        self.secret.lock().unwrap_or_else(PoisonError::into_inner)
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
        let event = *event.get(0)?;
        let follows_enter = (self.follows_enter).swap(event.0 == KeyCode::Enter, Ordering::Relaxed);
        match (&mut *self.secret(), event) {
            // In a paste with CRLF, the LF would be an empty line, and that spins.
            (_, KeyEvent(KeyCode::Char('J'), Modifiers::CTRL)) if follows_enter => Some(Cmd::Noop),
            (_, KeyEvent(KeyCode::Char('Z'), Modifiers::CTRL)) => {
                // The editor's own way would leave the echo off.
                terminal_modes::suspend();
                Some(Cmd::Repaint)
            }
            (Some(secret), event) => keep_secret(event, secret),
            (None, event) => edit(event, context.line()),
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

fn keep_secret(event: KeyEvent, secret: &mut Editor) -> Option<Cmd> {
    let key = match (event.0, event.1) {
        (KeyCode::Char('C' | '\\'), Modifiers::CTRL) => return None,
        (KeyCode::Char(letter), Modifiers::CTRL) => Key::control(letter),
        (KeyCode::Char(c), _) => Some(Key::Char(c)),
        (KeyCode::Tab, _) => Some(Key::Tab),
        (KeyCode::Enter, _) => Some(Key::Enter),
        (KeyCode::Backspace, _) => Some(Key::Edit(Edit::DeletePrevChar)),
        _ => None,
    };
    match key {
        Some(Key::Enter) => return Some(Cmd::AcceptLine),
        Some(Key::End) if secret.text().is_empty() => return Some(Cmd::EndOfFile),
        Some(key) => _ = secret.press(key, &Ask::hidden()),
        None => {}
    }
    Some(Cmd::Noop)
}
