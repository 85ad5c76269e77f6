//! A live game as one state machine. A run is one sitting at a game, from its first prompt until
//! the game ends or the players leave.
//!
//! A [`Run`] is told what has happened and when, and answers with what to save, what to show and
//! what to wait for. It reads no clock, key or file, so a race is tested with made-up times.

mod animation;
mod answer_clock;
mod buzzers;
mod computers;
mod daily;
mod dialogue;
mod editor;
mod effects;
mod input;
mod lesson;
mod machine;
mod narration;
mod preset;
mod prompts;
mod race;
mod shortcuts;
mod sounds;
mod stage;
#[cfg(test)]
mod tests;

pub use animation::Pictures;
pub use computers::computers_are_playing;
pub use daily::{Daily, SavedAttempt};
pub use dialogue::{Reader, Setup};
pub use editor::{Editor, Entered};
pub use effects::{Ask, Effects, Fault, Kept, Live, Message, Next, RunEnd, Shown};
pub use input::{Edit, Input, Key, Typed};
pub use lesson::Lesson;
pub use machine::Run;
pub use narration::Narration;
pub use preset::Preset;
