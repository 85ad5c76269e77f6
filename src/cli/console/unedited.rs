//! Reading at a terminal that does its own echoing and editing.

use std::collections::VecDeque;
use std::io;

use crossterm::tty::IsTty;

use super::Console;
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::input::keyboard::Keyboard;
use crate::cli::output::tell;
use crate::cli::terminal_modes::{Modes, has_typed_key};
use crate::present::Page;
use crate::run::{Ask, Editor, Entered, Typed};

impl Console {
    /// Hides what is typed until the next prompt, which may be for a secret. The line editor
    /// always does, and so does Windows.
    pub fn hide_typing_ahead(&mut self) {
        if cfg!(unix) && !self.input.edits() && self.hidden_typing.is_none() {
            self.hidden_typing = Modes::without_echo();
        }
    }

    pub(super) fn read_unedited(&mut self, prompt: &Page, unseen: bool) -> Result<Typed, Failure> {
        let earlier = self.hidden_typing.take();
        let was_typed_unseen = earlier.is_some() && has_typed_key();
        let hidden = match unseen && io::stdin().is_tty() {
            true => earlier.or_else(Modes::without_echo),
            false => {
                // The echo must be back before the prompt.
                drop(earlier);
                None
            }
        };
        if hidden.is_some() {
            tell("Typing is hidden at the next prompt.");
        }
        self.show(prompt);
        self.out.flush()?;
        let typed = match &mut self.input {
            Input::Stream(_) if cfg!(windows) && hidden.is_some() => read_by_key()?,
            Input::Stream(stream) => stream.read()?,
            Input::Editor(_) => Typed::End,
        };
        if (hidden.is_some() || was_typed_unseen) && !prompt.text().is_empty() {
            match &typed {
                Typed::Line(line) if !unseen => self.out.text.extend([line, "\n"]),
                Typed::Line(_) | Typed::Blank => self.out.text.push('\n'),
                Typed::End => {}
            }
        }
        Ok(typed)
    }
}

/// A Windows console has no way to edit a line unseen.
fn read_by_key() -> Result<Typed, Failure> {
    let (mut keyboard, mut editor) = (Keyboard::open()?, Editor::default());
    loop {
        let mut keys = VecDeque::from(keyboard.listen(None)?);
        match editor.take(&mut keys, &Ask::hidden()) {
            Some(Entered::Line(text)) => return Ok(Typed::from_raw(&text)),
            Some(Entered::End) => return Ok(Typed::End),
            None => {}
        }
    }
}
