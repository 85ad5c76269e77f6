//! Questions that are asked outside a game.

use std::collections::VecDeque;
use std::thread;
use std::time::Duration;

use super::{Console, Painter};
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::input::completion::Choices;
use crate::cli::input::paths::typed_or_dropped_path;
use crate::cli::terminal_modes::has_typed_key;
use crate::present::terminal::{self, Offer};
use crate::present::{Page, menu};
use crate::run::{Ask, Editor, Entered, Key, Live, Typed};
use crate::text::is_comment;

/// The rest of a paste comes within this time, and a person's next key does not.
const GAP_IN_A_PASTE: Duration = Duration::from_millis(60);

impl Console {
    /// Reads a line that is neither blank nor a script's comment, or `None` at the end of input.
    pub fn read_command(&mut self, prompt: &Page) -> Result<Option<String>, Failure> {
        if !self.input.is_terminal() {
            self.show(prompt);
        }
        self.out.flush()?;
        loop {
            match self.read(prompt, false)? {
                Typed::Line(line) if is_comment(&line) && !self.input.is_terminal() => {}
                Typed::Line(line) => return Ok(Some(line)),
                Typed::Blank => {}
                Typed::End => return Ok(None),
            }
        }
    }

    /// Asks a person one question. Enter alone gives an empty answer, and the end of input `None`.
    pub fn ask(&mut self, prompt: &Page) -> Result<Option<String>, Failure> {
        Ok(match self.read(prompt, false)? {
            Typed::Line(line) => Some(line),
            Typed::Blank => Some(String::new()),
            Typed::End => None,
        })
    }

    /// Asks for a path, which Tab completes. It may start with `~`, or be quoted as a terminal
    /// quotes a file that is dropped on it.
    pub fn ask_for_file(&mut self, prompt: &Page) -> Result<Option<String>, Failure> {
        if let Input::Editor(editor) = &mut self.input {
            editor.choices = Choices::Files;
        }
        let answer = self.ask(prompt);
        self.offer(Offer::default);
        Ok(answer?.map(|typed| typed_or_dropped_path(&typed).to_string_lossy().into_owned()))
    }

    /// Shows a secret until a key is pressed, on the screen that has no scrollback. A terminal that
    /// cannot be drawn on keeps it.
    pub fn show_briefly(&mut self, secret: &str) -> Result<(), Failure> {
        if !self.input.edits() {
            self.show(Page::default().plain(secret).plain("\n"));
            return Ok(());
        }
        let (mut keyboard, mut painter) = (self.keyboard()?, Painter::default());
        let live = Live {
            rows: menu::secret(secret, self.window()),
            cursor: None,
            fills_window: true,
        };
        painter.draw(self, live)?;
        self.out.flush()?;
        keyboard.listen(None)?;
        painter.erase(self)?;
        self.out.flush()
    }

    /// Asks for lines, typed or pasted, until an empty one. They are not cleaned, so they keep
    /// their tabs. An empty line with more right behind it is part of a paste, and is passed over.
    pub fn ask_for_lines(&mut self, prompt: &Page) -> Result<Vec<String>, Failure> {
        let mut lines = match self.input.edits() {
            true => self.edit_lines(prompt)?,
            false => self.read_lines_unedited(prompt)?,
        };
        lines.retain(|line| !line.trim().is_empty());
        Ok(lines)
    }

    /// Rustyline cannot say whether more keys follow a line, so these are read key by key.
    fn edit_lines(&mut self, prompt: &Page) -> Result<Vec<String>, Failure> {
        let ask = Ask {
            prompt: prompt.clone(),
            ..Ask::default()
        };
        let (mut keyboard, mut painter) = (self.keyboard()?, Painter::default());
        let (mut editor, mut keys, mut lines) = (Editor::default(), VecDeque::new(), Vec::new());
        let as_text = |key| {
            if key == Key::Tab {
                Key::Char('\t')
            } else {
                key
            }
        };
        loop {
            let patience = match editor.take(&mut keys, &ask) {
                Some(Entered::End) => break,
                Some(Entered::Line(line)) if line.trim().is_empty() => Some(GAP_IN_A_PASTE),
                Some(Entered::Line(line)) => {
                    let mut page = Page::default();
                    terminal::answered(&mut page, prompt, &line, self.window());
                    painter.erase(self)?;
                    self.show(&page);
                    lines.push(line);
                    continue;
                }
                None => {
                    let mut live = Live::default();
                    editor.draw(&mut live, &ask, self.window());
                    painter.draw(self, live)?;
                    None
                }
            };
            if keys.is_empty() {
                self.out.flush()?;
                keys.extend(keyboard.listen(patience)?.into_iter().map(as_text));
                if keys.is_empty() && patience.is_some() {
                    break;
                }
            }
        }
        painter.erase(self).map(|()| lines)
    }

    fn read_lines_unedited(&mut self, prompt: &Page) -> Result<Vec<String>, Failure> {
        let mut lines = Vec::new();
        loop {
            self.show(prompt);
            self.out.flush()?;
            let Input::Stream(stream) = &mut self.input else {
                return Ok(lines);
            };
            let Some(line) = stream.read_uncleaned()? else {
                return Ok(lines);
            };
            if line.trim().is_empty() && stream.may_wait() {
                thread::sleep(GAP_IN_A_PASTE);
                if !has_typed_key() {
                    return Ok(lines);
                }
            }
            lines.push(line);
        }
    }
}
