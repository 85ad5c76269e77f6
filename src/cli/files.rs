//! Reading the files that options name.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::cli::failure::Failure;
use crate::engine::Wheel;
use crate::library;
use crate::text::{clean, decode};

const MAX_MIB: u64 = 64;

/// The whole of a file, or of a stream that ends in time.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let limit = MAX_MIB << 20;
    let too_large = || Failure::file(path, format_args!("it is larger than {MAX_MIB} MiB"));
    let unreadable = |error| match path.is_dir() {
        // Windows says only that access is denied.
        true => Failure::file(path, "it is a folder, not a file"),
        false => Failure::file(path, error),
    };
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    if size > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    bytes
        .try_reserve_exact(size as usize)
        .map_err(|error| Failure::file(path, error))?;
    let mut within = file.take(limit);
    within.read_to_end(&mut bytes).map_err(unreadable)?;
    match within.into_inner().read(&mut [0]).map_err(unreadable)? {
        0 => Ok(bytes),
        _ => Err(too_large()),
    }
}

/// The clean lines of a text file, less any blank ones at its end.
pub fn read_lines(path: &Path) -> Result<Vec<String>, Failure> {
    let text = decode(read(path)?).text;
    let lines = text
        .trim_end()
        .lines()
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    Ok(lines.map(|line| clean(line).into_owned()).collect())
}

/// The wheel that a folder's file names make, and its files in the wheel's order.
pub fn read_wheel(folder: &Path) -> Result<(Wheel, Vec<PathBuf>), Failure> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.map_err(|error| Failure::file(folder, error))?;
    let named = entries.iter().map(|entry| {
        (
            entry.file_name().to_string_lossy().into_owned(),
            entry.path(),
        )
    });
    let mut files: Vec<_> = named.filter(|(_, path)| !path.is_dir()).collect();
    files.sort();
    library::arrange(files).map_err(|error| Failure::file(folder, error))
}
