//! Waiting for time to pass, or for a key.

use std::thread;
use std::time::{Duration, Instant};

use super::{Console, GLANCE};
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::input::keys::{Heard, Key, Keyboard};
use crate::present::Page;
use crate::present::terminal;
use crate::session::Verb;

pub const ERASE_LINE: &str = "\r\x1b[K";

impl Console {
    /// Whether a key has been typed since the last prompt. It is left for the next.
    pub fn has_typed_key(&mut self) -> bool {
        match &mut self.input {
            Input::Editor(editor) => editor.has_typed_key(),
            Input::Stream(_) => false,
        }
    }

    /// Shows the pending output and waits. Returns whether a key cut the wait short.
    pub fn pause(&mut self, length: Duration) -> Result<bool, Failure> {
        self.out.flush()?;
        let start = Instant::now();
        while !self.has_typed_key() {
            match length.checked_sub(start.elapsed()) {
                Some(left) => thread::sleep(left.min(GLANCE)),
                None => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Single keys, which can be read only where there is a line editor.
    pub fn keyboard(&mut self) -> Option<&mut Keyboard> {
        match &mut self.input {
            Input::Editor(editor) => Some(editor.keyboard()),
            Input::Stream(_) => None,
        }
    }

    /// Shows the pending output, and waits as [`Keyboard::listen`] does.
    pub fn listen(&mut self, time_left: &mut Duration) -> Result<Heard, Failure> {
        self.out.flush()?;
        match self.keyboard() {
            Some(keyboard) => keyboard.listen(time_left),
            None => Ok(Heard::TimeUp),
        }
    }

    /// Puts keys back, for the next prompt.
    pub fn put_back(&mut self, keys: impl DoubleEndedIterator<Item = Key>) {
        if let Some(keyboard) = self.keyboard() {
            keyboard.put_back(keys);
        }
    }

    /// Shows one line until Enter, and then erases it. Returns false if the window must be drawn
    /// again first. Other keys are dropped, unless they are `quit` or part of a paste.
    pub fn wait_for_enter(&mut self, prompt: &Page) -> Result<bool, Failure> {
        let (before, last) = terminal::fold(prompt, self.window());
        self.show(&before);
        self.show(&last);
        let (mut typed, mut for_ever) = (String::new(), Duration::MAX);
        let may_go_on = loop {
            match self.listen(&mut for_ever)? {
                Heard::Key(Key::Enter) => {
                    let is_meant = typed.trim().eq_ignore_ascii_case(Verb::Quit.name());
                    if is_meant || (!typed.trim().is_empty() && self.has_typed_key()) {
                        self.put_back(typed.chars().map(Key::Char).chain([Key::Enter]));
                    }
                    break true;
                }
                Heard::Key(Key::End) => {
                    self.put_back([Key::End].into_iter());
                    break true;
                }
                Heard::Key(key) => key.edit(&mut typed),
                Heard::Resize | Heard::Resumption => break false,
                Heard::TimeUp => break true,
            }
        };
        self.out.text.push_str(ERASE_LINE);
        Ok(may_go_on)
    }
}
