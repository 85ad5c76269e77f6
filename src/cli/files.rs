//! Finds and reads the files that options name.

use std::fs::{self, DirEntry, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::cli::failure::Failure;
use crate::engine::Wheel;
use crate::library;
use crate::text::{clean, decode};

const MAX_MIB: u64 = 64;
const START_BYTES: u64 = 4096;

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
    let (mut bytes, mut within) = (Vec::with_capacity(size as usize), file.take(limit + 1));
    within.read_to_end(&mut bytes).map_err(unreadable)?;
    match within.limit() {
        0 => Err(too_large()),
        _ => Ok(bytes),
    }
}

/// Enough of a file to tell what kind it is, and how it is encoded.
pub fn read_start(source: impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    source.take(START_BYTES).read_to_end(&mut start)?;
    Ok(start)
}

/// How the file begins that writing to `path` would replace. It is empty if there is none.
pub fn start_of_existing(path: &Path) -> Result<String, Failure> {
    if !path.is_file() {
        return Ok(String::new());
    }
    match File::open(path).and_then(read_start) {
        Ok(start) => Ok(decode(start).text),
        Err(error) => Err(Failure::file(path, error)),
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
    let named = entries(folder)?.into_iter().map(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        (name, entry.path())
    });
    let files = named.filter(|(_, path)| !path.is_dir());
    library::arrange(files).map_err(|error| Failure::file(folder, error))
}

/// What is in a folder, in the order of the names.
pub fn entries(folder: &Path) -> Result<Vec<DirEntry>, Failure> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.map_err(|error| Failure::file(folder, error))?;
    entries.sort_by_cached_key(DirEntry::file_name);
    Ok(entries)
}

/// Expands `*` and `?` on Windows. Other systems' shells have done so already.
pub fn expand_wildcards(path: &Path) -> Vec<PathBuf> {
    let matches = cfg!(windows).then(|| matching_paths(path)).flatten();
    matches.unwrap_or_else(|| vec![path.to_owned()])
}

/// The paths that match `*` and `?`, in order. `None` if there is no wildcard or no match.
fn matching_paths(path: &Path) -> Option<Vec<PathBuf>> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']))?;
    let options = glob::MatchOptions {
        case_sensitive: false,
        ..glob::MatchOptions::new()
    };
    // Brackets are ordinary characters in Windows' patterns.
    let matches = glob::glob_with(&pattern.replace('[', "[[]"), options).ok()?;
    // A folder that cannot be read is kept, so that searching it reports the error.
    let paths = matches.map(|found| found.unwrap_or_else(|error| error.path().to_owned()));
    Some(paths.collect::<Vec<_>>()).filter(|paths| !paths.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wildcards_expand_as_windows_users_expect() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        let names = ["[1].transcript", "a.transcript", "b.TRANSCRIPT", "c.txt"];
        for name in names {
            fs::write(path(name), "").unwrap();
        }
        let expand = |pattern: &str| matching_paths(&path(pattern));
        assert_eq!(expand("*.transcript").unwrap(), names.map(path)[..3]);
        assert_eq!(expand("?.txt").unwrap(), [path("c.txt")]);
        assert_eq!(expand("[1]*").unwrap(), [path("[1].transcript")]);
        assert_eq!(expand("*.none"), None);
        assert_eq!(expand("a.transcript"), None);
    }
}
