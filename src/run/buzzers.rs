//! The people's buzzer keys, and the telling of a buzz from a typed command.
//!
//! A buzzer is never a letter, so no command can start with one. It is a digit, which answers
//! seldom have, or Space for a person alone. Late presses are then easy to drop from an answer.

use std::time::Duration;

use super::input::{Edit, Key};
use crate::engine::{Player, Turn, View};

const NUMBER_ROW: [char; 10] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];
/// Fewer keys than this may be a hand that has missed its buzzer.
const START_OF_COMMAND: usize = 3;
const MISSES_ARE_FORGOTTEN: Duration = Duration::from_secs(3);

/// Each seat's key, as far apart as they can be, or `None` if there are too many people.
pub fn keys(players: &[Player]) -> Option<Vec<Option<char>>> {
    let people = players.iter().filter(|player| player.bot.is_none()).count();
    let mut keys = (0..people).map(|person| match people {
        1 => ' ',
        _ => NUMBER_ROW[person * (NUMBER_ROW.len() - 1) / (people - 1)],
    });
    let key = |player: &Player| player.bot.is_none().then(|| keys.next())?;
    (people <= NUMBER_ROW.len()).then(|| players.iter().map(key).collect())
}

/// Whether `key`, after `line`, can only be a late press of a buzzer. The board shows any digit
/// that belongs to its answer, but a file's name or a category's number may have any.
pub fn is_late_press(key: Key, line: &str, view: &View) -> bool {
    let is_file_name = (line.get(..5)).is_some_and(|verb| verb.eq_ignore_ascii_case("save "));
    match key {
        Key::Char(' ') => line.is_empty(),
        Key::Char(_) if is_file_name || view.turn == Turn::Choose => false,
        Key::Char(c) => c.is_ascii_digit() && !view.pattern.text().contains(c),
        _ => false,
    }
}

/// What has been typed during a toss-up, other than buzzes.
#[derive(Default)]
pub struct Typing {
    letters: Vec<Key>,
    latest: Duration,
}

impl Typing {
    /// Takes a key that is nobody's buzzer. Once the keys are clearly a command, it returns them.
    pub fn take(&mut self, key: Key, now: Duration) -> Option<Vec<Key>> {
        if now - std::mem::replace(&mut self.latest, now) > MISSES_ARE_FORGOTTEN {
            self.letters.clear();
        }
        let is_entered = key == Key::Enter && !self.letters.is_empty();
        match key {
            Key::Char(c) if c.is_alphabetic() => self.letters.push(key),
            Key::Enter if is_entered => self.letters.push(key),
            Key::Edit(Edit::DeletePrevChar) => _ = self.letters.pop(),
            _ => {}
        }
        (is_entered || self.letters.len() >= START_OF_COMMAND)
            .then(|| std::mem::take(&mut self.letters))
    }
}
