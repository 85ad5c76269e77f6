//! The people's buzzer keys, and the telling of a buzz from a typed command.
//!
//! A buzzer is a digit, or Space for a person alone, until its owner chooses another key.

use std::time::Duration;

use super::input::{Edit, Key};
use crate::engine::{Player, Turn, View};
use crate::session::Verb;

const NUMBER_ROW: [char; 10] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];
/// Fewer keys than this may be a hand that has missed its buzzer.
const START_OF_COMMAND: usize = 3;
const MISSES_ARE_FORGOTTEN: Duration = Duration::from_secs(3);
/// A letter that is someone's buzzer is a late press if it comes this soon after the last.
const MASHING: Duration = Duration::from_millis(600);

/// Each seat's key, as far apart as they can be, or `None` if there are too many people.
pub fn keys(players: &[Player]) -> Option<Vec<Option<char>>> {
    let people = players.iter().filter(|player| player.is_person()).count();
    let mut keys = (0..people).map(|person| match people {
        1 => ' ',
        _ => NUMBER_ROW[person * (NUMBER_ROW.len() - 1) / (people - 1)],
    });
    let key = |player: &Player| player.is_person().then(|| keys.next())?;
    (people <= NUMBER_ROW.len()).then(|| players.iter().map(key).collect())
}

/// A buzzer works with Shift or Caps Lock too.
pub fn buzzer_for(key: Key) -> Option<char> {
    match key {
        Key::Char(c) => c.to_lowercase().next(),
        _ => None,
    }
}

/// Keeps the buzzers that are still being pressed out of the answer, after a toss-up has stopped.
pub struct LatePresses {
    buzzers: Vec<Option<char>>,
    latest: Duration,
}

impl LatePresses {
    pub fn after(now: Duration, buzzers: &[Option<char>]) -> Self {
        Self {
            buzzers: buzzers.to_vec(),
            latest: now,
        }
    }

    /// Whether `key`, after `line`, is one. The board shows any digit or mark that belongs to its
    /// answer, but a file's name or a category's number may have any.
    pub fn include(&mut self, key: Key, now: Duration, line: &str, view: &View) -> bool {
        let is_file_name = (line.get(..5)).is_some_and(|verb| verb.eq_ignore_ascii_case("save "));
        let Some(c) = buzzer_for(key).filter(|_| !is_file_name && view.turn != Turn::Choose) else {
            return false;
        };
        let is_buzzer = self.buzzers.contains(&Some(c));
        let is_late = match c {
            ' ' => line.is_empty(),
            _ if is_buzzer && line.is_empty() && now - self.latest < MASHING => true,
            _ if c.is_alphabetic() => false,
            _ => (is_buzzer || c.is_ascii_digit()) && !view.pattern.text().contains(c),
        };
        if is_late {
            self.latest = now;
        }
        is_late
    }
}

/// What has been typed during a toss-up, other than buzzes.
#[derive(Default)]
pub struct Typing {
    letters: String,
    latest: Duration,
}

impl Typing {
    /// Takes a key that is nobody's buzzer. Once the keys are clearly a command, it returns them.
    pub fn take(&mut self, key: Key, now: Duration) -> Option<Vec<Key>> {
        self.add(key, now);
        let is_entered = key == Key::Enter && !self.letters.is_empty();
        (is_entered || self.letters.chars().count() >= START_OF_COMMAND).then(|| {
            let letters = self.letters.drain(..).map(Key::Char);
            letters.chain(is_entered.then_some(key)).collect()
        })
    }

    /// As [`Self::take`], while letters are being chosen as buzzers. They must then spell a command.
    pub fn take_named_command(&mut self, key: Key, now: Duration) -> Option<Vec<Key>> {
        self.add(key, now);
        let begins = |verb: Verb| verb.name().starts_with(&self.letters);
        if !Verb::all().any(begins) {
            self.letters.clear();
        }
        (self.letters.len() >= START_OF_COMMAND)
            .then(|| self.letters.drain(..).map(Key::Char).collect())
    }

    fn add(&mut self, key: Key, now: Duration) {
        if now - std::mem::replace(&mut self.latest, now) > MISSES_ARE_FORGOTTEN {
            self.letters.clear();
        }
        match key {
            Key::Char(c) if c.is_alphabetic() => self.letters.push(c),
            Key::Edit(Edit::DeletePrevChar) => _ = self.letters.pop(),
            _ => {}
        }
    }
}
