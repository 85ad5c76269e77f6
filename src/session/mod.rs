//! One game as a conversation: a line goes in and a reply comes out, as data.
//!
//! Every front end drives it through [`play`].

mod buzz;
mod chance;
mod command;
mod decision;
mod front_end;
mod interpret;
mod legal;
mod lesson;
mod picture;
mod reply;
mod seating;
mod settings;
mod state;
#[cfg(test)]
mod tests;

pub use chance::{Purpose, derive_seed};
pub use command::Verb;
pub use decision::{Decision, Hint, Question, Topic};
pub use front_end::{FrontEnd, play};
#[cfg(test)]
pub use legal::Legal;
pub use legal::{legal_lines, legal_moves};
#[cfg(feature = "cli")]
pub use lesson::is_attempt;
pub use picture::HangmanPicture;
pub use reply::{Entry, Note, Origin, Prompt, PublicState, Refusal, Reply};
pub use seating::{MAX_NAME_CHARS, MAX_PLAYERS, Seat};
pub use settings::Settings;
pub use state::{MAX_LINE, Session, Waiting};
