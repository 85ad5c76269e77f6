//! One game as a conversation: a line goes in and a reply comes out, as data.
//!
//! Stored and scripted lines drive it through [`play`], and live play through `run`.

mod buzz;
mod chance;
mod command;
mod decision;
mod front_end;
mod interpret;
mod legal;
mod lesson;
mod picture;
mod preset;
mod reply;
mod seating;
mod settings;
mod state;
#[cfg(test)]
pub mod tests;
mod undo;

pub use chance::{Purpose, derive_seed};
pub use command::Verb;
pub use decision::{Decision, Hint, Question, Topic};
pub use front_end::{FrontEnd, Stopped, Supply, play, play_lines};
#[cfg(test)]
pub use legal::Legal;
pub use legal::{legal_lines, legal_moves};
#[cfg(feature = "cli")]
pub use lesson::is_attempt;
pub use picture::HangmanPicture;
pub use preset::PresetName;
pub use reply::{Entry, Note, Origin, Prompt, PublicState, Refusal, Reply};
pub use seating::{MAX_NAME_CHARS, MAX_PLAYERS, Seat};
pub use settings::Settings;
pub use state::{MAX_LINE, Session, Waiting};
