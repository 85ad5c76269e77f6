//! Turning what people type and save into text that is safe to show.

mod clean;
mod compatibility;
mod decode;
#[cfg(feature = "cli")]
mod file;
mod lines;
#[cfg(feature = "cli")]
mod pieces;
mod typed;

pub use clean::{clean, clean_indented};
pub use compatibility::spell_out;
#[cfg(feature = "cli")]
pub use file::{Decoded, decode, decode_guessing, encode_like};
pub use lines::{LineReader, RawLine, ReadError};
#[cfg(feature = "cli")]
pub use pieces::PieceDecoder;
pub use typed::{inside_quotes, is_comment};
