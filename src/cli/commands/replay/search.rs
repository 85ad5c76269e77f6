//! Finds the transcripts that the command line names.

use std::path::{Path, PathBuf};

use crate::cli::failure::{Failure, shown};
use crate::cli::files::{entries, expand_wildcards};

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

/// Links to folders are not followed, so the search cannot loop.
fn search(folder: &Path, files: &mut Vec<PathBuf>) -> Result<(), Failure> {
    for entry in entries(folder)? {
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
