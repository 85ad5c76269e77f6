//! The line editor at a real terminal.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex};

use rustyline::config::BellStyle;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{
    Cmd, ColorMode, CompletionType, ConditionalEventHandler, Config, Event, EventContext,
    EventHandler, KeyCode, KeyEvent, Modifiers, RepeatCount,
};

use crate::cli::failure::{Failure, INTERRUPTED};
use crate::cli::input::completion::Completion;
use crate::cli::input::stream::{LineKind, accept};
use crate::cli::output::warn;
use crate::cli::terminal_modes::{Muted, Muting};
use crate::present::terminal::Offer;
use crate::present::{Page, Palette, paint};
use crate::session::MAX_LINE;
use crate::text::clean;

pub struct Editor {
    editor: rustyline::Editor<Completion, MemHistory>,
    offer: Offer,
    pub lines_read: u64,
    _muted: Option<Muted>,
}

impl Editor {
    pub fn open() -> Result<Self, Failure> {
        // A bracketed paste would be shown whole, secret and all. Without it a paste is typed ahead.
        let config = Config::builder()
            .bracketed_paste(false)
            .color_mode(ColorMode::Forced)
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .bell_style(BellStyle::None)
            .build();
        Ok(Self {
            editor: rustyline::Editor::with_history(config, MemHistory::new()).map_err(failed)?,
            offer: Offer::default(),
            lines_read: 0,
            _muted: Muted::new(Muting::Everything),
        })
    }

    /// Sets what the next prompt completes and hints at.
    pub fn offer(&mut self, offer: Offer) {
        self.offer = offer;
    }

    /// `prompt` is one line.
    pub fn read(
        &mut self,
        prompt: &Page,
        palette: Palette,
        line: &mut String,
    ) -> Result<LineKind, Failure> {
        let typed = self.edit(prompt, palette);
        self.accept_typed(typed, line)
    }

    fn edit(&mut self, prompt: &Page, palette: Palette) -> rustyline::Result<String> {
        let mut styled = String::new();
        paint(prompt, palette, &mut styled);
        self.editor.set_helper(Some(Completion {
            offer: self.offer.clone(),
            prompt: prompt.text().to_owned(),
            palette,
        }));
        self.editor.readline(&(prompt.text(), styled))
    }

    pub fn remember(&mut self, line: &str) {
        // History in memory cannot fail.
        _ = self.editor.add_history_entry(line);
    }

    /// Reads a secret. The editor must do it, because it holds what was typed ahead. Each key is
    /// intercepted, so that none reaches the screen, the history or the kill ring.
    pub fn read_unseen(
        &mut self,
        prompt: &Page,
        palette: Palette,
        line: &mut String,
    ) -> Result<LineKind, Failure> {
        let secret = Arc::new(Mutex::new(String::new()));
        let collector = EventHandler::Conditional(Box::new(SecretCollector(secret.clone())));
        self.editor.bind_sequence(Event::Any, collector);
        let ended = self.edit(prompt, palette);
        self.editor.unbind_sequence(Event::Any);
        let typed = secret
            .lock()
            .map(|secret| secret.clone())
            .unwrap_or_default();
        self.accept_typed(ended.map(|_| typed), line)
    }

    fn accept_typed(
        &mut self,
        typed: rustyline::Result<String>,
        line: &mut String,
    ) -> Result<LineKind, Failure> {
        match typed {
            Ok(text) => {
                self.lines_read += 1;
                Ok(accept(&clean(&text), line))
            }
            Err(ReadlineError::Eof) => Ok(LineKind::End),
            Err(ReadlineError::Interrupted) => Err(Failure::Silent(INTERRUPTED)),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                warn("the terminal sent text that is not UTF-8; please type that line again");
                Ok(LineKind::Blank)
            }
            Err(error) => Err(failed(error)),
        }
    }
}

fn failed(error: ReadlineError) -> Failure {
    Failure::unusable(format_args!("cannot use the terminal: {error}"))
}

struct SecretCollector(Arc<Mutex<String>>);

impl ConditionalEventHandler for SecretCollector {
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
