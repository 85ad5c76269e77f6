//! Turning what people type and save into text that is safe to show.

mod clean;
mod compatibility;
mod lines;
mod typed;

pub use clean::clean;
pub use compatibility::spell_out;
pub use lines::{LineReader, RawLine, ReadError, unmarked_utf16};
pub use typed::{inside_quotes, is_comment};
