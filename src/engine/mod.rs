//! The rules. Nothing here does I/O, holds dialogue or owns a generator.

mod event;
mod language;
mod match_play;
mod pattern;
mod player;
mod puzzle;
mod refusal;
mod round;
mod rules;
#[cfg(test)]
mod tests;
mod view;
mod wheel;

pub use event::{Ending, Event};
pub use language::answer_key;
pub use language::{Alphabet, Letter, LetterSet};
pub use match_play::Match;
pub use pattern::{Pattern, cells};
pub use player::{Level, Player};
pub use puzzle::{Puzzle, PuzzleError};
pub use refusal::Refusal;
pub use round::Move;
pub use round::evil::shape;
pub use round::hangman::{Hangman, Tally};
pub use round::toss_up::TOSS_UP_PRIZE;
pub use round::wheel::{Phase, VOWEL_COST, WheelEvent, WheelRound};
pub use rules::{Format, Rules, Segment};
pub use view::{Detail, Turn, View};
pub use wheel::{MAX_AMOUNT, Money, Space, Wheel, WheelError};
