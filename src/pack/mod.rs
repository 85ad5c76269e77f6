//! Reads the puzzle lists that people keep. `docs/packs.md` describes the formats.
//!
//! A reader judges a file's shape from a bounded sample, then streams it into a [`Collector`].
//! Places in the file are byte offsets until a message needs their line.

mod collector;
mod columns;
mod csv_writer;
mod dialect;
mod encoding;
mod entities;
mod error;
mod form;
mod header;
mod json;
mod kvtml;
mod layout;
mod lines;
mod list;
mod markers;
mod names;
mod profile;
mod rows;
mod table;

pub use columns::Columns;
pub use csv_writer::{write_csv_header, write_csv_row};
pub use encoding::decode;
pub use error::PackError;

use crate::engine::Puzzle;
use collector::Collector;
use dialect::Shape;

/// How many rows a file's shape is judged from.
const SAMPLE_ROWS: usize = 1000;
/// The sample ends early once it spans this much of the file.
const SAMPLE_BYTES: usize = 1 << 18;

/// What a file held.
#[derive(Debug)]
pub struct Pack {
    /// At least one, in the file's order.
    pub puzzles: Vec<Puzzle>,
    /// Doubts and skipped rows. They quote nothing from the file, so they give no puzzle away.
    pub notes: Vec<String>,
    /// The lower-case base code of the language that the file declares for its puzzles.
    pub language: Option<String>,
}

/// Reads a pack in whichever format its content shows. `columns` overrules the choice of columns.
pub fn read(bytes: &[u8], columns: Option<&Columns>) -> Result<Pack, PackError> {
    let text = lines::unify_ends(decode(bytes)?);
    let mut collector = Collector::new(&text);
    if let Some(start) = json::start(&text) {
        json::read(&text, start, columns, &mut collector)?;
    } else if kvtml::is_markup(&text) {
        if columns.is_some() {
            collector.doubt("--columns does not apply to a kvtml file, and was ignored");
        }
        kvtml::read(&text, &mut collector)?;
    } else {
        match dialect::detect(&text, columns, &mut collector) {
            Shape::List => {
                if let Some(columns) = columns {
                    columns.check_width(1)?;
                }
                list::read(&text, columns, &mut collector)?;
            }
            Shape::Table(dialect) => table::read(&text, dialect, columns, &mut collector)?,
        }
    }
    collector.finish()
}

/// Whether `part` is more than half of `whole`.
fn most(part: usize, whole: usize) -> bool {
    part * 2 > whole
}

/// Whether `part` is at least nine tenths of `whole`, which is not nothing.
fn nearly_all(part: usize, whole: usize) -> bool {
    whole > 0 && part * 10 >= whole * 9
}
