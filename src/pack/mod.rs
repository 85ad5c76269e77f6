//! Reads the puzzle lists that people keep. `docs/packs.md` describes the formats.
//!
//! A *reading* is one way to take a file: its separator, its header and the role of each column.
//! [`splits`] and [`layouts`] list the readings of the file's first rows, [`score`] rates them,
//! [`choice`] takes the best, and [`entries`] applies it to the whole file.
//!
//! Places in a file are byte offsets until a message needs their line.

mod choice;
mod clue;
mod collector;
mod csv_writer;
mod decoration;
mod encoding;
mod entries;
mod error;
mod header;
mod json;
mod kvtml;
mod layouts;
mod lines;
mod markup;
mod names;
mod options;
mod outline;
mod profile;
mod read;
mod rows;
mod scale;
mod score;
mod splits;
mod table;
mod workbook;

pub use collector::Pack;
pub use csv_writer::{csv_guarded, csv_quoted, write_csv_header, write_csv_row};
pub use error::PackError;
pub use options::{Columns, Options, Separator};
pub use read::read;
