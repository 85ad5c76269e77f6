//! The one text format that is a recording, a saved game and a regression test.

mod comments;
mod diff;
mod error;
mod header;
mod matcher;
mod outcome;
mod reader;
mod replay;
mod saved;
#[cfg(test)]
mod tests;
mod writer;

pub use diff::visible;
pub use error::TranscriptError;
pub use matcher::Matcher;
pub use outcome::{Replay, ReplayStop};
pub use reader::is_transcript;
#[cfg(any(test, feature = "internals"))]
pub use replay::bless;
pub use replay::{Decisions, Goal, play, replay};
pub use saved::{Restored, SavedGame};
pub use writer::DialogueWriter;
