//! Both ends of the conversation: it shows pages, and reads lines at prompts.

use std::io::{self, IsTerminal};

use anstream::AutoStream;
use clap::ColorChoice;

use super::Failure;
use super::args::Sitting;
use super::keyboard::Keyboard;
use super::output::{Output, tell, tell_raw};
use super::script::Heard;
use super::tty::{Muted, Muting};
use crate::present::{Page, paint};

pub struct Console {
    pub keyboard: Keyboard,
    pub out: Output,
    colour: bool,
}

impl Console {
    pub fn open(sitting: &Sitting, earlier: Option<Keyboard>) -> Result<Self, Failure> {
        let keyboard = Keyboard::open(!sitting.plain && !sitting.json, earlier)?;
        let colour = match sitting.color {
            _ if sitting.json => false,
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                keyboard.edits()
                    && AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
        };
        Ok(Self {
            keyboard,
            out: Output::default(),
            colour,
        })
    }

    pub fn show(&mut self, page: &Page) {
        match self.colour {
            true => paint(page, &mut self.out.text),
            false => self.out.text.push_str(page.text()),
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
        let is_terminal = self.keyboard.is_terminal();
        if !is_terminal {
            self.show(prompt);
        }
        loop {
            let waits = !matches!(&self.keyboard, Keyboard::Script(script) if !script.may_wait());
            if waits || is_terminal || self.out.is_full() {
                before_flush();
                self.out.flush()?;
            }
            let heard = match &mut self.keyboard {
                Keyboard::Editor(editor) if unseen => editor.read_unseen(prompt, line)?,
                Keyboard::Editor(editor) => editor.read(prompt, self.colour, line)?,
                Keyboard::Script(script) if !is_terminal => script.read(line)?,
                Keyboard::Script(_) => self.read_unedited(prompt, unseen, line)?,
            };
            if heard != Heard::Nothing {
                return Ok(heard == Heard::Line);
            }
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
        let Keyboard::Script(script) = &mut self.keyboard else {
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
        if !self.keyboard.edits() && io::stderr().is_terminal() {
            tell_raw("\n");
        }
    }

    pub fn remember(&mut self, line: &str) {
        if let Keyboard::Editor(editor) = &mut self.keyboard {
            editor.remember(line);
        }
    }
}
