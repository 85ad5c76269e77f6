//! Turning what people type and save into text that is safe to show.

mod clean;
mod compatibility;
mod decode;
mod lines;
mod typed;

pub use clean::clean;
pub use compatibility::spell_out;
#[cfg(feature = "cli")]
pub use decode::{Decoded, decode, decode_guessing};
pub use lines::{LineReader, RawLine, ReadError};
pub use typed::{inside_quotes, is_comment};
