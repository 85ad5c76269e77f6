//! Reads the puzzle lists that people keep. `docs/packs.md` describes the formats.
//!
//! A *reading* is one way to take a file: its separator, its header and the role of each column.
//! [`candidates`] lists the readings of the file's first rows, [`score`] rates them, and the best
//! is applied to the whole file. One that comes close is returned as an [`Alternative`].
//!
//! Places in a file are byte offsets until a message needs their line.

mod candidates;
mod clue;
mod collector;
mod csv_writer;
mod decoration;
mod encoding;
mod error;
mod header;
mod json;
mod kvtml;
mod lines;
mod markup;
mod names;
mod options;
mod outline;
mod profile;
mod read;
mod rows;
mod score;
mod table;
mod workbook;

pub use csv_writer::{write_csv_header, write_csv_row};
pub use encoding::decode;
pub use error::PackError;
pub use options::{Columns, Options, Separator};
pub use read::{Pack, read};
