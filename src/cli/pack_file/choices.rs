//! Remembers how the user chose to read each file.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::output::warn;
use crate::cli::save::folder;
use crate::cli::save::replace::replace;

/// The label of the chosen reading, by the file's full path.
type Choices = BTreeMap<String, String>;

pub fn recall(pack: &Path) -> Option<String> {
    load(&location().ok()?).remove(&key(pack).ok()?)
}

/// Keeps `choice`, or with `None` forgets the file. A failure costs only a warning.
pub fn remember(pack: &Path, choice: Option<&str>) {
    let has_changed = recall(pack).as_deref() != choice;
    if has_changed && let Err(error) = store(pack, choice) {
        warn(format_args!("cannot remember your choice: {error}"));
    }
}

fn store(pack: &Path, choice: Option<&str>) -> io::Result<()> {
    let location = location()?;
    let mut choices = load(&location);
    match choice {
        Some(choice) => choices.insert(key(pack)?, choice.to_owned()),
        None => choices.remove(&key(pack)?),
    };
    location.parent().map_or(Ok(()), folder::create)?;
    let json = serde_json::to_vec_pretty(&choices)?;
    replace(&location, |file| file.write_all(&json))
}

/// A missing or damaged file only means that the user is asked again.
fn load(location: &Path) -> Choices {
    serde_json::from_slice(&fs::read(location).unwrap_or_default()).unwrap_or_default()
}

fn key(pack: &Path) -> io::Result<String> {
    Ok(pack.canonicalize()?.to_string_lossy().into_owned())
}

fn location() -> io::Result<PathBuf> {
    Ok(folder::state()?.join("readings.json"))
}
