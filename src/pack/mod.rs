//! Reads the puzzle lists that people keep. `docs/packs.md` describes the formats.
//!
//! [`formats`] parses a file into sheets of cells, [`guess`] gives each sheet's columns their
//! roles, [`entries`] makes a puzzle of each row, and [`collector`] checks the result.

mod clue;
mod collector;
mod csv_writer;
mod entries;
mod error;
mod formats;
mod guess;
mod names;
mod notes;
mod options;
mod read;
mod scale;

pub use collector::{Pack, Sample};
pub use csv_writer::{csv_guarded, csv_quoted, write_csv_header, write_csv_row};
pub use error::PackError;
pub use options::{Columns, Options, Role, Separator};
pub use read::read;
