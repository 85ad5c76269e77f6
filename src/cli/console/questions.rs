//! Questions that are asked outside a game.

use std::path::Path;

use super::Console;
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::input::completion::Choices;
use crate::cli::input::key_filter::Handling;
use crate::cli::input::paths::typed_path;
use crate::cli::input::stream::LineKind;
use crate::present::Page;
use crate::present::terminal::Offer;

impl Console {
    /// Reads a line that is not blank. Returns false at the end of input.
    pub fn read_command(&mut self, prompt: &Page, line: &mut String) -> Result<bool, Failure> {
        if !self.input.is_terminal() {
            self.show(prompt);
        }
        self.out.flush()?;
        loop {
            line.clear();
            let kind = self.read(prompt, Handling::Edit, None, line)?;
            if let LineKind::Text | LineKind::End = kind {
                return Ok(kind == LineKind::Text);
            }
        }
    }

    /// Asks a person one question. Enter alone gives an empty answer, and the end of input `None`.
    pub fn ask(&mut self, prompt: &Page) -> Result<Option<String>, Failure> {
        let mut line = String::new();
        let kind = self.read(prompt, Handling::Edit, None, &mut line)?;
        Ok((kind != LineKind::End).then_some(line))
    }

    /// Asks for a path, which Tab completes. It may start with `~`, or be quoted as a terminal
    /// quotes a file that is dropped on it.
    pub fn ask_for_file(&mut self, prompt: &Page) -> Result<Option<String>, Failure> {
        if let Input::Editor(editor) = &mut self.input {
            editor.choices = Choices::Files;
        }
        let answer = self.ask(prompt);
        self.offer(Offer::default);
        Ok(answer?.map(|typed| {
            let path = match shlex::split(&typed).as_deref() {
                Some([word]) if cfg!(unix) && Path::new(word).exists() => word.into(),
                _ => typed_path(&typed),
            };
            path.to_string_lossy().into_owned()
        }))
    }

    /// Asks for lines, typed or pasted, until an empty one. They are not cleaned, so they keep
    /// their tabs. An empty line within a paste does not end the list.
    pub fn ask_for_lines(&mut self, prompt: &Page) -> Result<Vec<String>, Failure> {
        self.offer(Offer::default);
        let mut lines = Vec::new();
        loop {
            let text = match self.input.edits() {
                true => self.edit(prompt, Handling::KeepTabs, None)?,
                false => self.ask_unedited(prompt)?,
            };
            let Some(text) = text.filter(|text| !text.trim().is_empty()) else {
                return Ok(lines);
            };
            let filled = text.lines().filter(|line| !line.trim().is_empty());
            lines.extend(filled.map(str::to_owned));
        }
    }

    fn ask_unedited(&mut self, prompt: &Page) -> Result<Option<String>, Failure> {
        if self.input.is_terminal() {
            self.show(prompt);
        }
        self.out.flush()?;
        match &mut self.input {
            Input::Stream(stream) => stream.read_uncleaned(),
            Input::Editor(_) => Ok(None),
        }
    }
}
