//! Both ends of the conversation: it shows pages, and reads lines at prompts.

use std::env;
use std::io::{self, IsTerminal};

use anstream::AutoStream;
use clap::ColorChoice;

use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::input::script::Heard;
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
    pub fn open(options: &PlayOptions, earlier: Option<Input>) -> Result<Self, Failure> {
        let input = Input::open(!options.plain && !options.json, earlier)?;
        let colour = match options.color {
            _ if options.json => false,
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                input.edits() && AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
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

    /// Reads a line that is not blank, or returns false at the end of input. `before_flush` runs
    /// before anything is shown. A script's line is not echoed here.
    pub fn read(
        &mut self,
        prompt: &Page,
        unseen: bool,
        line: &mut String,
        before_flush: &mut dyn FnMut(),
    ) -> Result<bool, Failure> {
        let is_terminal = self.input.is_terminal();
        if !is_terminal {
            self.show(prompt);
        }
        loop {
            let waits = !matches!(&self.input, Input::Script(script) if !script.may_wait());
            if waits || is_terminal || self.out.is_full() {
                before_flush();
                self.out.flush()?;
            }
            let heard = match &mut self.input {
                Input::Script(script) if !is_terminal => script.read(line)?,
                _ => self.read_typed(prompt, unseen, line)?,
            };
            if heard != Heard::Nothing {
                return Ok(heard == Heard::Line);
            }
        }
    }

    /// Asks a person one question. Enter alone gives an empty answer, and the end of input `None`.
    #[allow(dead_code)]
    pub fn ask(&mut self, prompt: &Page) -> Result<Option<String>, Failure> {
        let mut line = String::new();
        let heard = self.read_typed(prompt, false, &mut line)?;
        Ok((heard != Heard::End).then_some(line))
    }

    /// Prompts a person, and reads one line.
    fn read_typed(
        &mut self,
        prompt: &Page,
        unseen: bool,
        line: &mut String,
    ) -> Result<Heard, Failure> {
        let Input::Editor(editor) = &mut self.input else {
            return self.read_unedited(prompt, unseen, line);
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

    /// Reads at a terminal that does its own echoing and editing.
    fn read_unedited(
        &mut self,
        prompt: &Page,
        unseen: bool,
        line: &mut String,
    ) -> Result<Heard, Failure> {
        let muted = unseen.then(|| Muted::new(Muting::Echo)).flatten();
        if muted.is_some() {
            tell("Typing is hidden at the next prompt.");
        }
        self.show(prompt);
        self.out.flush()?;
        let Input::Script(script) = &mut self.input else {
            return Ok(Heard::End);
        };
        let heard = script.read(line)?;
        if muted.is_some() && heard != Heard::End && !prompt.text().is_empty() {
            self.out.text.push('\n');
        }
        Ok(heard)
    }

    /// Leaves the shell a line of its own after a prompt that got no answer. The dialogue's own
    /// bytes end with the prompt.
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
