//! The console shows pages and reads lines at prompts.

use std::env;
use std::io::{self, IsTerminal};

use anstream::AutoStream;
use clap::ColorChoice;

use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::input::stream::LineKind;
use crate::cli::options::PlayOptions;
use crate::cli::output::{Output, tell, tell_raw};
use crate::cli::terminal_modes::{self, Muted, Muting};
use crate::present::terminal::{self, Offer, Window};
use crate::present::{Page, Palette, paint};

pub struct Console {
    pub input: Input,
    pub out: Output,
    palette: Palette,
}

impl Console {
    /// `earlier` is an input to reuse, since it may hold lines that were typed ahead.
    pub fn open(options: &PlayOptions, earlier: Option<Input>) -> Result<Self, Failure> {
        let input = Input::open(options.wants_editor(), earlier)?;
        let colour = match options.color {
            _ if options.json => false,
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                let is_forced =
                    env::var_os("CLICOLOR_FORCE").is_some_and(|value| !value.is_empty());
                (input.edits() || is_forced)
                    && AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
        };
        let has_true_colour =
            || env::var("COLORTERM").is_ok_and(|depth| depth == "truecolor" || depth == "24bit");
        let palette = match (colour, input.edits()) {
            (false, _) => Palette::None,
            (true, false) => Palette::Basic,
            (true, true) if has_true_colour() => Palette::True,
            (true, true) => Palette::Indexed,
        };
        Ok(Self {
            input,
            out: Output::default(),
            palette,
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
            editor.offer(offer());
        }
    }

    /// Whether pending output should be written before the next line is read.
    pub fn needs_flush(&self) -> bool {
        self.input.may_wait() || self.input.is_terminal() || self.out.is_full()
    }

    /// Reads one line. A person is shown `prompt`. For a script this writes nothing, so the caller
    /// shows the prompt and the echo.
    pub fn read(
        &mut self,
        prompt: &Page,
        unseen: bool,
        line: &mut String,
    ) -> Result<LineKind, Failure> {
        let editor = match &mut self.input {
            Input::Stream(stream) if !stream.is_terminal => return stream.read(line),
            Input::Stream(_) => return self.read_unedited(prompt, unseen, line),
            Input::Editor(editor) => editor,
        };
        let prompt = if unseen {
            &terminal::unseen(prompt)
        } else {
            prompt
        };
        let (before, last) = terminal::fold(prompt, terminal_modes::window(self.palette));
        paint(&before, self.palette, &mut self.out.text);
        self.out.flush()?;
        match unseen {
            true => editor.read_unseen(&last, self.palette, line),
            false => editor.read(&last, self.palette, line),
        }
    }

    /// Reads a line that is not blank, outside a game. Returns false at the end of input.
    pub fn read_command(&mut self, prompt: &Page, line: &mut String) -> Result<bool, Failure> {
        if !self.input.is_terminal() {
            self.show(prompt);
        }
        self.out.flush()?;
        loop {
            line.clear();
            if let kind @ (LineKind::Text | LineKind::End) = self.read(prompt, false, line)? {
                return Ok(kind == LineKind::Text);
            }
        }
    }

    /// Asks a person one question. Enter alone gives an empty answer, and the end of input `None`.
    #[allow(dead_code)]
    pub fn ask(&mut self, prompt: &Page) -> Result<Option<String>, Failure> {
        let mut line = String::new();
        let kind = self.read(prompt, false, &mut line)?;
        Ok((kind != LineKind::End).then_some(line))
    }

    /// Reads at a terminal that does its own echoing and editing.
    fn read_unedited(
        &mut self,
        prompt: &Page,
        unseen: bool,
        line: &mut String,
    ) -> Result<LineKind, Failure> {
        let muted = unseen.then(|| Muted::new(Muting::Echo)).flatten();
        if muted.is_some() {
            tell("Typing is hidden at the next prompt.");
        }
        self.show(prompt);
        self.out.flush()?;
        let Input::Stream(stream) = &mut self.input else {
            return Ok(LineKind::End);
        };
        let kind = stream.read(line)?;
        if muted.is_some() && kind != LineKind::End && !prompt.text().is_empty() {
            self.out.text.push('\n');
        }
        Ok(kind)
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
