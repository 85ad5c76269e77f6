//! Reads the file of puzzles that a user names.

use std::path::Path;

use crate::cli::console::Console;
use crate::cli::failure::{Failure, shown};
use crate::cli::files;
use crate::cli::options::PackOptions;
use crate::cli::output::warn;
use crate::library::Pool;
use crate::pack;

pub struct PackFile {
    pub pool: Pool,
    /// The lower-case base code of the language that the file declares for its puzzles.
    #[allow(dead_code)]
    pub language: Option<String>,
}

/// Reads a pack, and reports its doubts and skipped rows.
pub fn read(
    path: &Path,
    options: &PackOptions,
    _language: Option<&str>,
    _console: Option<&mut Console>,
) -> Result<PackFile, Failure> {
    let pack = pack::read(&files::read(path)?, options.columns.as_ref());
    let pack = pack.map_err(|error| Failure::file(path, error))?;
    for note in &pack.notes {
        warn(format_args!("{}: {note}", shown(path)));
    }
    Ok(PackFile {
        pool: Pool::Pack(pack.puzzles),
        language: pack.language,
    })
}
