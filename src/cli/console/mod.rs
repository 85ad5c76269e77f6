//! The console shows pages and reads lines at prompts.

mod painter;
mod palette;
mod questions;
mod unedited;

use std::io::{self, IsTerminal};

use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::input::completion::Choices;
use crate::cli::input::keyboard::Keyboard;
use crate::cli::options::PlayOptions;
use crate::cli::output::{Output, tell_raw};
use crate::cli::terminal_modes::{self, Modes};
use crate::present::terminal::{self, Offer, Window};
use crate::present::{Look, Page, Palette, paint};
use crate::run::Typed;

pub use painter::Painter;

pub struct Console {
    pub input: Input,
    pub out: Output,
    look: Look,
    palette: Palette,
    /// Held while a terminal without the line editor must not show what is typed.
    hidden_typing: Option<Modes>,
}

impl Console {
    /// `earlier` is an input to reuse, since it may hold lines that were typed ahead.
    pub fn open(options: &PlayOptions, earlier: Option<Input>) -> Result<Self, Failure> {
        let input = Input::open(options.wants_editor(), earlier)?;
        let palette = palette::choose(options, input.edits());
        Ok(Self {
            look: options.look(input.edits().then(|| terminal_modes::window(palette))),
            palette,
            input,
            out: Output::default(),
            hidden_typing: None,
        })
    }

    pub fn show(&mut self, page: &Page) {
        paint(page, self.palette, &mut self.out.text);
    }

    pub fn window(&self) -> Window {
        terminal_modes::window(self.palette)
    }

    /// With the window as it is now.
    pub fn look(&self) -> Look {
        self.look.resized(self.window())
    }

    /// Sets what the line editor, if there is one, completes and hints at.
    pub fn offer(&mut self, offer: impl FnOnce() -> Offer) {
        if let Input::Editor(editor) = &mut self.input {
            editor.choices = Choices::Offered(offer());
        }
    }

    /// Reads one line. A person is shown `prompt`. For a script this writes nothing, so the caller
    /// shows the prompt and the echo.
    pub fn read(&mut self, prompt: &Page, is_hidden: bool) -> Result<Typed, Failure> {
        let window = self.window();
        match &mut self.input {
            Input::Stream(stream) if !stream.is_terminal => stream.read(),
            Input::Stream(_) => self.read_unedited(prompt, is_hidden),
            Input::Editor(editor) => {
                let (before, last) = terminal::fold(prompt, window);
                paint(&before, self.palette, &mut self.out.text);
                self.out.flush()?;
                editor.read(&last, self.palette, is_hidden)
            }
        }
    }

    /// Takes the keyboard from the line editor, which has it back when the result is dropped.
    pub fn keyboard(&mut self) -> Result<Keyboard, Failure> {
        if let Input::Editor(editor) = &mut self.input {
            editor.forget_typing_ahead()?;
        }
        Keyboard::open()
    }

    /// Ends the line of an unanswered prompt, on standard error so that the dialogue is unchanged.
    pub fn leave_prompt(&self) {
        if !self.input.edits() && io::stderr().is_terminal() {
            tell_raw("\n");
        }
    }

    pub fn remember(&mut self, line: &str) {
        if let Input::Editor(editor) = &mut self.input {
            editor.remember(line);
        }
    }
}
