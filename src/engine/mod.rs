//! The rules. Nothing here does I/O, holds dialogue or owns a generator.

mod event;
mod fit;
mod language;
mod lesson;
mod match_play;
mod moves;
mod pattern;
mod player;
mod puzzle;
mod refusal;
mod round;
mod rules;
mod schedule;
mod standing;
#[cfg(test)]
mod tests;
mod view;
mod wheel;

pub use event::{Ending, Event, WheelEvent};
pub use fit::Misfit;
pub use language::{Alphabet, Letter, LetterSet};
pub use language::{Language, Strictness};
pub use language::{answer_key, key};
#[cfg(feature = "cli")]
pub use lesson::is_article;
pub use lesson::{Card, Flaw, LessonRules, Mark, MarkScheme};
pub use match_play::Match;
pub use moves::Move;
pub use pattern::{Pattern, cells};
pub use player::{BotLevel, Level, Player};
pub use puzzle::{Puzzle, PuzzleError};
pub use refusal::Refusal;
pub use round::board::disguise;
pub use round::evil::shape;
pub use round::hangman::Hangman;
pub use round::wheel::{Phase, VOWEL_COST, WheelRound};
pub use rules::{Format, Rules};
pub use schedule::{Programme, Segment, TossUpKind, Wedges};
pub use view::{Detail, MYSTERY_PRIZE, Tally, Turn, View};
pub use wheel::{MAX_AMOUNT, Money, Space, Wheel, WheelError};
