//! Small games for the tests of a session and of what shows it.

use std::num::NonZeroU32;

use crate::engine::{Format, Money, Programme, Puzzle, Rules};
use crate::session::{Seat, Session, Settings};

/// With no `lives` there is no limit.
pub fn hangman(lives: u32) -> Format {
    let lives = NonZeroU32::new(lives);
    Format::Hangman { lives, evil: None }
}

/// Every space pays `amount`, and a vowel costs half of that.
pub fn wheel(programme: Programme, amount: Money) -> Format {
    Format::Wheel {
        wheel: format!("{amount} ").repeat(24).parse().unwrap(),
        vowel_cost: amount / 2,
        programme,
    }
}

/// One numbered round, with the same puzzle for as many rounds as any format has.
pub fn settings(format: Format, names: &[&str], puzzle: &str) -> Settings {
    Settings {
        seed: 0,
        rules: Rules::new(1, format),
        seats: names
            .iter()
            .map(|name| Seat::named(name).unwrap())
            .collect(),
        host: false,
        puzzles: vec![Puzzle::new(puzzle).unwrap(); 13],
        spins: Vec::new(),
        picture: Default::default(),
        preset: None,
    }
}

/// Gives the puzzles a clue, and three categories in turn for the bonus round to offer.
pub fn described(mut settings: Settings) -> Settings {
    let categories = ["Thing", "Place", "Event"].into_iter().cycle();
    for (puzzle, category) in settings.puzzles.iter_mut().zip(categories) {
        *puzzle = Puzzle::described(puzzle.text(), category, "Its clue").unwrap();
    }
    settings
}

/// Feeds lines that must all be taken.
pub fn after(mut session: Session, lines: &[&str]) -> Session {
    for line in lines {
        assert_eq!(session.feed(line).refusal(), None, "{line}");
    }
    session
}
