//! Paths that are typed at a prompt.

use std::fs::{self, DirEntry};
use std::path::{self, Path, PathBuf};

use crate::text::inside_quotes;

/// No shell has seen a typed path, so its quotes and its `~` are handled here.
pub fn typed_path(typed: &str) -> PathBuf {
    let name = inside_quotes(typed).unwrap_or(typed);
    let in_home = (name.strip_prefix('~')).and_then(|rest| rest.strip_prefix(path::is_separator));
    match (in_home, std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    }
}

/// A Unix terminal quotes a file that is dropped on it, as a shell would need.
pub fn typed_or_dropped_path(line: &str) -> PathBuf {
    match shlex::split(line).as_deref() {
        Some([word]) if cfg!(unix) && Path::new(word).exists() => word.into(),
        _ => typed_path(line),
    }
}

/// Where the last part of `path` starts, and the names that begin with it.
pub fn file_names(path: &str) -> (usize, Vec<String>) {
    let start = path.rfind(path::is_separator).map_or(0, |at| at + 1);
    let (folder, begun) = path.split_at(start);
    let entries = fs::read_dir(typed_path(&format!("{folder}.")));
    let name = |entry: DirEntry| {
        let mut name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && begun.is_empty();
        if is_hidden || !name.starts_with(begun) || name.contains(char::is_control) {
            return None;
        }
        name.extend(entry.path().is_dir().then_some(path::MAIN_SEPARATOR));
        Some(name)
    };
    let entries = entries.into_iter().flatten().flatten();
    let mut names: Vec<String> = entries.filter_map(name).collect();
    names.sort();
    (start, names)
}
