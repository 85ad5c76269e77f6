//! Turning what people type and save into text that is safe to show.

mod clean;
mod lines;

pub use clean::clean;
pub use lines::{Line, LineReader, ReadError, unmarked_utf16};
