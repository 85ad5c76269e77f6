//! The line editor at a real terminal.

use std::sync::{Arc, Mutex};

use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{
    Cmd, ColorMode, ConditionalEventHandler, Config, Event, EventContext, EventHandler, KeyCode,
    KeyEvent, Modifiers, RepeatCount,
};

use super::Failure;
use super::failure::INTERRUPTED;
use super::script::{Heard, accept};
use super::tty::{Muted, Muting};
use crate::present::{Page, paint};
use crate::session::MAX_LINE;
use crate::text::clean;

pub struct Editor {
    editor: rustyline::Editor<(), MemHistory>,
    pub lines_read: u64,
    _muted: Option<Muted>,
}

impl Editor {
    pub fn open() -> Result<Self, Failure> {
        // A bracketed paste would be shown whole, secret and all. Without it a paste is typed ahead.
        let config = Config::builder()
            .bracketed_paste(false)
            .color_mode(ColorMode::Forced)
            .build();
        let mut editor =
            rustyline::Editor::with_history(config, MemHistory::new()).map_err(failed)?;
        editor.set_helper(Some(()));
        Ok(Self {
            editor,
            lines_read: 0,
            _muted: Muted::new(Muting::Everything),
        })
    }

    pub fn read(
        &mut self,
        prompt: &Page,
        colour: bool,
        line: &mut String,
    ) -> Result<Heard, Failure> {
        let mut styled = String::new();
        match colour {
            true => paint(prompt, &mut styled),
            false => styled.push_str(prompt.text()),
        }
        let typed = self.editor.readline(&(prompt.text(), styled));
        self.hear(typed, line)
    }

    pub fn remember(&mut self, line: &str) {
        // History in memory cannot fail.
        _ = self.editor.add_history_entry(line);
    }

    /// Reads through the editor, which holds what was typed ahead, but takes each key before the
    /// editor sees it, so none reaches the screen, the history or the kill ring.
    pub fn read_unseen(&mut self, prompt: &Page, line: &mut String) -> Result<Heard, Failure> {
        let secret = Arc::new(Mutex::new(String::new()));
        let catcher = EventHandler::Conditional(Box::new(Catcher(secret.clone())));
        self.editor.bind_sequence(Event::Any, catcher);
        let ended = self
            .editor
            .readline(&format!("{}(typing is hidden) ", prompt.text()));
        self.editor.unbind_sequence(Event::Any);
        let caught = secret
            .lock()
            .map(|secret| secret.clone())
            .unwrap_or_default();
        self.hear(ended.map(|_| caught), line)
    }

    fn hear(
        &mut self,
        typed: rustyline::Result<String>,
        line: &mut String,
    ) -> Result<Heard, Failure> {
        match typed {
            Ok(text) => {
                self.lines_read += 1;
                Ok(accept(&clean(&text), line))
            }
            Err(ReadlineError::Eof) => Ok(Heard::End),
            Err(ReadlineError::Interrupted) => Err(Failure::Silent(INTERRUPTED)),
            Err(error) => Err(failed(error)),
        }
    }
}

fn failed(error: ReadlineError) -> Failure {
    Failure::unusable(format_args!("cannot use the terminal: {error}"))
}

struct Catcher(Arc<Mutex<String>>);

impl ConditionalEventHandler for Catcher {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, _: &EventContext<'_>) -> Option<Cmd> {
        let (Some(&KeyEvent(code, modifiers)), Ok(mut secret)) = (event.get(0), self.0.lock())
        else {
            return Some(Cmd::Noop);
        };
        match (code, modifiers) {
            (KeyCode::Enter, _) | (KeyCode::Char('J' | 'M'), Modifiers::CTRL) => {
                return Some(Cmd::AcceptLine);
            }
            (KeyCode::Char('C' | 'Z' | '\\'), Modifiers::CTRL) => return None,
            (KeyCode::Char('D'), Modifiers::CTRL) if secret.is_empty() => {
                return Some(Cmd::EndOfFile);
            }
            (KeyCode::Char('U'), Modifiers::CTRL) => secret.clear(),
            (KeyCode::Char('W'), Modifiers::CTRL) => {
                let kept = secret.trim_end().trim_end_matches(|c| c != ' ').len();
                secret.truncate(kept);
            }
            (KeyCode::Backspace, _) | (KeyCode::Char('H'), Modifiers::CTRL) => _ = secret.pop(),
            _ if secret.len() > MAX_LINE => {}
            (KeyCode::Tab, _) => secret.push(' '),
            (KeyCode::Char(c), Modifiers::NONE) => secret.push(c),
            _ => {}
        }
        Some(Cmd::Noop)
    }
}
