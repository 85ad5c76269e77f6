//! The rules. Nothing here does I/O, holds dialogue or owns a generator.

mod alphabet;
mod answer;
mod board;
mod bonus;
mod event;
mod evil;
mod game;
mod hangman;
mod pattern;
mod player;
mod puzzle;
mod refusal;
mod round;
mod rules;
#[cfg(test)]
mod tests;
mod toss_up;
mod view;
mod wheel;
mod wheel_round;

pub use alphabet::{Alphabet, Letter, LetterSet};
pub use answer::answer_key;
pub use event::{Ending, Event};
pub use evil::shape;
pub use game::Match;
pub use hangman::{Hangman, Tally};
pub use pattern::{Pattern, cells};
pub use player::{Level, Player};
pub use puzzle::{Puzzle, PuzzleError};
pub use refusal::Refusal;
pub use round::Move;
pub use rules::{Format, Rules, Segment};
pub use toss_up::TOSS_UP_PRIZE;
pub use view::{Detail, Turn, View};
pub use wheel::{MAX_AMOUNT, Money, Space, Wheel, WheelError};
pub use wheel_round::{Phase, VOWEL_COST, WheelEvent, WheelRound};
