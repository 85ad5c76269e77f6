//! The one text format that is a recording, a saved game and a regression test.

mod diff;
mod error;
mod header;
mod reader;
mod replay;
mod saved;
#[cfg(test)]
mod tests;
mod writer;

pub use error::TranscriptError;
pub use reader::is_transcript;
pub use replay::{Replay, bless, replay, show};
pub use saved::{Restored, SavedGame};
pub use writer::DialogueWriter;
pub use writer::DialogueWriter as Scribe;
