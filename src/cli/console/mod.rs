//! The console shows pages and reads lines at prompts.

mod palette;
mod questions;
mod unedited;
mod waiting;

use std::io::{self, IsTerminal};
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::input::completion::Choices;
use crate::cli::input::editor::{LineRead, ReadResult, Start};
use crate::cli::input::key_filter::Handling;
use crate::cli::input::stream::{LineKind, accept_typed};
use crate::cli::options::PlayOptions;
use crate::cli::output::{Output, tell_raw};
use crate::cli::terminal_modes::{self, Modes};
use crate::present::terminal::{self, Offer, Window};
use crate::present::{Page, Palette, paint};

pub use waiting::ERASE_LINE;

/// How often a wait looks at the window or the keyboard.
const GLANCE: Duration = Duration::from_millis(30);

/// Draws the whole window again, and leaves the cursor where the prompt goes.
pub type Redraw<'a> = &'a mut dyn FnMut(&mut Console) -> Result<(), Failure>;

pub struct Console {
    pub input: Input,
    pub out: Output,
    palette: Palette,
    /// Held while a terminal without the line editor must not show what is typed.
    hidden_typing: Option<Modes>,
}

impl Console {
    /// `earlier` is an input to reuse, since it may hold lines that were typed ahead.
    pub fn open(options: &PlayOptions, earlier: Option<Input>) -> Result<Self, Failure> {
        let input = Input::open(options.wants_editor(), earlier)?;
        Ok(Self {
            palette: palette::choose(options, input.edits()),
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

    /// Sets what the line editor, if there is one, completes and hints at.
    pub fn offer(&mut self, offer: impl FnOnce() -> Offer) {
        if let Input::Editor(editor) = &mut self.input {
            editor.choices = Choices::Offered(offer());
        }
    }

    /// Whether pending output should be written before the next line is read.
    pub fn needs_flush(&self) -> bool {
        self.input.may_wait() || self.input.is_terminal() || self.out.is_full()
    }

    /// Reads one line. A person is shown `prompt`. For a script this writes nothing, so the caller
    /// shows the prompt and the echo. `redraw` is called if the window changes in the meantime.
    pub fn read(
        &mut self,
        prompt: &Page,
        handling: Handling,
        redraw: Option<Redraw<'_>>,
        line: &mut String,
    ) -> Result<LineKind, Failure> {
        let unseen = matches!(handling, Handling::Secret(_));
        let typed = match &mut self.input {
            Input::Stream(stream) if !stream.is_terminal => return stream.read(line),
            Input::Stream(_) => return self.read_unedited(prompt, unseen, line),
            Input::Editor(_) if unseen => self.edit(&terminal::unseen(prompt), handling, redraw)?,
            Input::Editor(_) => self.edit(prompt, handling, redraw)?,
        };
        Ok(typed.map_or(LineKind::End, |typed| accept_typed(&typed, line)))
    }

    /// A line from the editor as it was typed, or `None` at the end of input.
    fn edit(
        &mut self,
        prompt: &Page,
        handling: Handling,
        redraw: Option<Redraw<'_>>,
    ) -> Result<Option<String>, Failure> {
        let last = self.show_first_lines(prompt)?;
        let Input::Editor(editor) = &mut self.input else {
            return Ok(None);
        };
        let outcome = match (editor.start(&last, self.palette, handling)?, redraw) {
            (Start::Typed(line), _) => return Ok(line),
            (Start::Read(reading), None) => reading.run(),
            (Start::Read(reading), Some(redraw)) => self.follow_window(reading, prompt, redraw)?,
        };
        match &mut self.input {
            Input::Editor(editor) => editor.finish(outcome),
            Input::Stream(_) => Ok(None),
        }
    }

    /// Folds a prompt to the window, and shows all but the last line, which it returns.
    fn show_first_lines(&mut self, prompt: &Page) -> Result<Page, Failure> {
        let (before, last) = terminal::fold(prompt, self.window());
        self.show(&before);
        self.out.flush()?;
        Ok(last)
    }

    fn follow_window(
        &mut self,
        reading: LineRead,
        prompt: &Page,
        redraw: Redraw<'_>,
    ) -> Result<ReadResult, Failure> {
        let mut drawn_for = (self.window(), terminal_modes::resumptions());
        let (outcome, mut redraw_typing) = reading.spawn()?;
        loop {
            match outcome.recv_timeout(GLANCE) {
                Ok(outcome) => return Ok(outcome),
                Err(RecvTimeoutError::Timeout) => {}
                Err(stopped) => return Err(Failure::unusable(stopped)),
            }
            let now = (self.window(), terminal_modes::resumptions());
            if std::mem::replace(&mut drawn_for, now) != now {
                redraw(self)?;
                self.show_first_lines(prompt)?;
                redraw_typing();
            }
        }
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
