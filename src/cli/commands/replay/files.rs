//! Finds the transcripts that the command line names.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::cli::failure::{Failure, shown};

/// # Errors
///
/// Fails if a folder cannot be read or holds no transcript.
pub fn find(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        let before = files.len();
        for path in expand_wildcards(path) {
            if path.is_dir() {
                search(&path, &mut files)?;
            } else {
                files.push(path);
            }
        }
        if files.len() == before {
            let path = shown(path);
            return Err(Failure::Strict(format!(
                "{path}: no *.transcript file is in it"
            )));
        }
    }
    Ok(files)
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

/// Links to folders are not followed, so the search cannot loop.
fn search(folder: &Path, files: &mut Vec<PathBuf>) -> Result<(), Failure> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.map_err(|error| Failure::file(folder, error))?;
    entries.sort_by_cached_key(fs::DirEntry::file_name);
    for entry in entries {
        let path = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            search(&path, files)?;
        } else if has_transcript_extension(&path) {
            files.push(path);
        }
    }
    Ok(())
}

pub fn has_transcript_extension(path: &Path) -> bool {
    let extension = path.extension();
    extension.is_some_and(|extension| extension.eq_ignore_ascii_case("transcript"))
}

/// Enough of a file to tell what kind it is.
pub fn start_of(path: &Path) -> io::Result<String> {
    let mut start = Vec::new();
    File::open(path)?.take(1024).read_to_end(&mut start)?;
    Ok(String::from_utf8_lossy(&start).into_owned())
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
