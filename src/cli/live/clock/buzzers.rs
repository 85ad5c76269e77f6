//! The people's buzzer keys, and the telling of a buzz from a typed command.
//!
//! A buzzer is never a letter, so no command can start with one. It is a digit, which answers
//! seldom have, or Space for a person alone. Late presses are then easy to drop from an answer.

use std::time::{Duration, Instant};

use crate::cli::input::keys::Key;
use crate::engine::Player;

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

/// What has been typed during a toss-up, other than buzzes.
#[derive(Default)]
pub struct Typing {
    text: String,
    latest: Option<Instant>,
}

impl Typing {
    /// Takes a key that is nobody's buzzer. Once the keys are clearly a command, it returns them.
    pub fn take(&mut self, key: Key, now: Instant) -> Option<Vec<Key>> {
        if (self.latest.replace(now)).is_some_and(|latest| now - latest > MISSES_ARE_FORGOTTEN) {
            self.text.clear();
        }
        match key {
            Key::Char(c) if !c.is_alphabetic() => {}
            _ => key.edit(&mut self.text),
        }
        let is_entered = key == Key::Enter && !self.text.is_empty();
        (is_entered || self.text.chars().count() >= START_OF_COMMAND).then(|| {
            let typed = self.text.drain(..).map(Key::Char);
            typed.chain(is_entered.then_some(Key::Enter)).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::BotLevel;

    /// `seats` has `p` for a person and `b` for a computer.
    fn keys_of(seats: &str) -> Option<String> {
        let player = |seat| Player {
            name: "Red".to_owned(),
            bot: (seat == 'b').then_some(BotLevel::Easy),
        };
        let players: Vec<Player> = seats.chars().map(player).collect();
        Some(
            keys(&players)?
                .iter()
                .map(|key| key.unwrap_or('-'))
                .collect(),
        )
    }

    #[test]
    fn buzzers_are_spread_along_the_number_row() {
        for (seats, wanted) in [
            ("bb", "--"),
            ("bpb", "- -"),
            ("pbp", "1-0"),
            ("ppp", "150"),
            ("pppp", "1470"),
            ("pppppppppp", "1234567890"),
        ] {
            assert_eq!(keys_of(seats).as_deref(), Some(wanted));
        }
        assert_eq!(keys_of("ppppppppppp"), None);
    }

    #[test]
    fn missed_buzzers_are_no_command() {
        let (mut typing, start) = (Typing::default(), Instant::now());
        let later = start + MISSES_ARE_FORGOTTEN * 2;
        let mut type_at = |now, text: &str| {
            let commands = text.chars().filter_map(|c| typing.take(Key::Char(c), now));
            commands.flatten().collect::<Vec<Key>>()
        };
        assert_eq!(type_at(start, "q2w-9"), []);
        assert_eq!(type_at(later, "nex"), ['n', 'e', 'x'].map(Key::Char));
    }
}
