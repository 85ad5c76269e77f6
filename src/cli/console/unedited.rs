//! Reading at a terminal that does its own echoing and editing.

use std::io;
use std::time::Duration;

use crossterm::tty::IsTty;

use super::Console;
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::input::keys::{Heard, Key, Keyboard};
use crate::cli::input::stream::{LineKind, accept_typed};
use crate::cli::output::tell;
use crate::cli::terminal_modes::Modes;
use crate::present::Page;

impl Console {
    /// Hides what is typed until the next prompt, which may be for a secret. The line editor
    /// always does, and so does Windows.
    pub fn hide_typing_ahead(&mut self) {
        if cfg!(unix) && !self.input.edits() && self.hidden_typing.is_none() {
            self.hidden_typing = Modes::without_echo();
        }
    }

    pub(super) fn read_unedited(
        &mut self,
        prompt: &Page,
        unseen: bool,
        line: &mut String,
    ) -> Result<LineKind, Failure> {
        let earlier = self.hidden_typing.take();
        let was_typed_unseen = earlier.is_some() && Keyboard::default().has_key();
        let hidden = match unseen && io::stdin().is_tty() {
            true => earlier.or_else(Modes::without_echo),
            false => earlier.filter(|_| false),
        };
        if hidden.is_some() {
            tell("Typing is hidden at the next prompt.");
        }
        self.show(prompt);
        self.out.flush()?;
        let kind = match &mut self.input {
            Input::Stream(_) if cfg!(windows) && hidden.is_some() => read_by_key(line)?,
            Input::Stream(stream) => stream.read(line)?,
            Input::Editor(_) => LineKind::End,
        };
        if (hidden.is_some() || was_typed_unseen)
            && kind != LineKind::End
            && !prompt.text().is_empty()
        {
            self.out.text.extend([if unseen { "" } else { line }, "\n"]);
        }
        Ok(kind)
    }
}

fn read_by_key(line: &mut String) -> Result<LineKind, Failure> {
    let (mut keyboard, mut typed) = (Keyboard::default(), String::new());
    let mut for_ever = Duration::MAX;
    loop {
        match keyboard.listen(&mut for_ever)? {
            Heard::Key(Key::Enter) => return Ok(accept_typed(&typed, line)),
            Heard::Key(Key::End) if typed.is_empty() => return Ok(LineKind::End),
            Heard::Key(key) => key.edit(&mut typed),
            Heard::Resize | Heard::Resumption | Heard::TimeUp => {}
        }
    }
}
