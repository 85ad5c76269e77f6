//! The waits of a running toss-up: for the start, for the next letter, and for a computer's answer.

use std::time::{Duration, Instant};

use super::buzzers::Typing;
use crate::cli::failure::Failure;
use crate::cli::input::keys::{Heard, Key};
use crate::cli::live::presenter::Presenter;
use crate::engine::View;
use crate::present::terminal::clock::{LiveTossUp, Status};
use crate::session::Session;

/// Between a computer's buzz and its answer.
const SUSPENSE: Duration = Duration::from_millis(1200);

/// What ended a wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaitEnd {
    TimeUp,
    Buzz(usize),
    Pause,
    /// A command has been begun, and its keys are left for the prompt.
    Command,
}

pub struct Race<'a, 'p> {
    pub presenter: &'a mut Presenter<'p>,
    pub session: &'a Session,
    pub view: &'a View,
    /// Each seat's buzzer.
    pub keys: &'a [Option<char>],
    pub typing: &'a mut Typing,
}

impl Race<'_, '_> {
    /// Counts down. A buzzer only shows that it works, so there are no false starts.
    pub fn get_ready(&mut self, seconds: u64) -> Result<WaitEnd, Failure> {
        let mut tested = None;
        for seconds in (1..=seconds).rev() {
            let mut left = Duration::from_secs(1);
            loop {
                match self.wait(Status::GetReady { seconds, tested }, &mut left)? {
                    WaitEnd::TimeUp => break,
                    WaitEnd::Buzz(seat) => tested = Some(seat),
                    stop => return Ok(stop),
                }
            }
        }
        Ok(WaitEnd::TimeUp)
    }

    /// Shows the board and `status`, and waits for a key that matters or for the time to run out.
    pub fn wait(&mut self, status: Status, left: &mut Duration) -> Result<WaitEnd, Failure> {
        self.draw(status)?;
        loop {
            let key = match self.presenter.console.listen(left)? {
                Heard::Key(key) => key,
                Heard::TimeUp => return Ok(WaitEnd::TimeUp),
                Heard::Resize => {
                    self.draw(status)?;
                    continue;
                }
                Heard::Resumption => {
                    self.presenter.redraw(self.session)?;
                    return Ok(WaitEnd::Pause);
                }
            };
            let is_pressed = |&seat: &usize| self.keys[seat].map(Key::Char) == Some(key);
            if let Some(seat) = self.view.buzzers().find(is_pressed) {
                *self.typing = Typing::default();
                return Ok(WaitEnd::Buzz(seat));
            }
            let ends_input = (key == Key::End).then(|| vec![key]);
            if let Some(keys) = ends_input.or_else(|| self.typing.take(key, Instant::now())) {
                self.presenter.console.put_back(keys.into_iter());
                return Ok(WaitEnd::Command);
            }
            // Before the start, Enter is more likely to be left over from the last round.
            if key == Key::Escape || (key == Key::Enter && status == Status::Running) {
                return Ok(WaitEnd::Pause);
            }
        }
    }

    /// Waits out a pause that has no prompt. Returns false at the end of input.
    pub fn wait_for_enter(&mut self) -> Result<bool, Failure> {
        let mut for_ever = Duration::MAX;
        loop {
            self.draw(Status::Paused)?;
            match self.presenter.console.listen(&mut for_ever)? {
                Heard::Key(Key::Enter | Key::Escape) | Heard::TimeUp => return Ok(true),
                Heard::Key(Key::End) => return Ok(false),
                Heard::Key(_) | Heard::Resize | Heard::Resumption => {}
            }
        }
    }

    /// Shows that a computer was first. The presses that it has beaten are dropped, so that they
    /// do not cut short the showing of its answer.
    pub fn announce(&mut self, seat: usize) -> Result<(), Failure> {
        let (mut left, mut typed) = (SUSPENSE, Vec::new());
        self.draw(Status::Buzzed(seat))?;
        loop {
            match self.presenter.console.listen(&mut left)? {
                Heard::TimeUp => break,
                Heard::Key(Key::Char(c)) if typed.is_empty() && !c.is_alphabetic() => {}
                Heard::Key(key) => typed.push(key),
                Heard::Resize | Heard::Resumption => {}
            }
        }
        self.presenter.console.put_back(typed.into_iter());
        Ok(())
    }

    pub fn draw(&mut self, status: Status) -> Result<(), Failure> {
        let keys = self.keys;
        (self.presenter).toss_up(self.session, LiveTossUp { keys, status })
    }
}
