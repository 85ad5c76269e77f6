//! The one text format that is a recording, a saved game and a regression test.

mod comments;
mod diff;
mod error;
mod expected;
mod header;
mod matcher;
mod narrator;
mod other_program;
mod outcome;
mod reader;
mod replay;
mod restore;
mod saved;
#[cfg(test)]
mod tests;
mod wildcard;
mod writer;

pub use diff::visible;
pub use error::TranscriptError;
pub use header::TranscriptLook;
pub use matcher::Matcher;
pub use other_program::Script;
pub use outcome::{Replay, ReplayStop};
pub use reader::is_transcript;
#[cfg(any(test, feature = "internals"))]
pub use replay::bless;
pub use replay::{Decisions, Goal, play, replay};
pub use restore::Restored;
pub use saved::SavedGame;
pub use writer::DialogueWriter;
