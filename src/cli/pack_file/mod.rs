//! Reads the file of puzzles that a user names, and settles any doubt about how to read it.

mod choices;
mod preview;

use std::path::Path;

use crate::cli::console::Console;
use crate::cli::failure::{Failure, shown};
use crate::cli::files;
use crate::cli::options::PackOptions;
use crate::cli::output::warn;
use crate::library::Pool;
use crate::pack::{self, Options, Pack};

pub struct PackFile {
    pub pool: Pool,
    /// The lower-case base code of the language that the file declares for its puzzles.
    pub language: Option<String>,
}

/// Reads a pack, and reports its skipped rows. A doubt is put to the person at `console`, if there
/// is one, and is otherwise reported.
///
/// # Errors
///
/// If the file cannot be read or is of no use as a pack, or the question is not answered.
pub fn read(
    path: &Path,
    options: &PackOptions,
    language: Option<&str>,
    console: Option<&mut Console>,
) -> Result<PackFile, Failure> {
    let given = Options {
        encoding: options.encoding,
        separator: options.separator.clone(),
        columns: options.columns.clone(),
        header: options.header,
        language: language.map(str::to_owned),
    };
    let read = |options: &Options| {
        pack::read(files::read(path)?, options).map_err(|error| Failure::file(path, error))
    };
    if options.choose {
        choices::remember(path, None);
    }
    let mut pack = read(&given)?;
    let chosen = settle(path, &pack, &given, console)?;
    if let Some(index) = chosen.checked_sub(1) {
        let options = pack.alternatives.swap_remove(index).0;
        drop(pack);
        pack = read(&options)?;
    }
    for note in &pack.notes {
        warn(format_args!("{}: {note}", shown(path)));
    }
    Ok(PackFile {
        pool: Pool::Pack(pack.puzzles),
        language: pack.language,
    })
}

/// Which reading to use: 0 for the pack's own, or the number of an alternative.
fn settle(
    path: &Path,
    pack: &Pack,
    given: &Options,
    console: Option<&mut Console>,
) -> Result<usize, Failure> {
    if pack.alternatives.is_empty() {
        return Ok(0);
    }
    let others = pack
        .alternatives
        .iter()
        .map(|(other, _)| arguments(other, given));
    let labels: Vec<_> = [pack.summary.clone()].into_iter().chain(others).collect();
    // Someone who gives options has already looked at the file, and is not asked about it.
    let is_open = given.columns.is_none()
        && given.separator.is_none()
        && given.header.is_none()
        && given.encoding.is_none();
    // A pipe cannot be read a second time.
    if is_open && path.is_file() {
        let earlier = choices::recall(path);
        if let Some(chosen) = labels
            .iter()
            .position(|label| Some(label) == earlier.as_ref())
        {
            if chosen > 0 {
                let (name, label) = (shown(path), &labels[chosen]);
                warn(format_args!(
                    "{name}: read with {label}, as you chose; --choose asks again"
                ));
            }
            return Ok(chosen);
        }
        if let Some(console) = console.filter(|console| console.input.is_terminal()) {
            let chosen = preview::ask(path, pack, &labels, console)?;
            choices::remember(path, Some(&labels[chosen]));
            return Ok(chosen);
        }
    }
    let (name, advice) = (shown(path), labels[1..].join(", or "));
    warn(format_args!(
        "{name}: {}; if that is wrong, use {advice}",
        pack.summary
    ));
    Ok(0)
}

/// The options that differ from those `given`, as they are typed in a shell.
fn arguments(options: &Options, given: &Options) -> String {
    let quoted = |text: String| match text.chars().all(|c| c.is_ascii_alphabetic()) {
        true => text,
        false if cfg!(windows) || text.contains('\'') => format!("\"{text}\""),
        false => format!("'{text}'"),
    };
    let values = |options: &Options| {
        [
            (
                "encoding",
                options.encoding.map(|found| found.name().to_lowercase()),
            ),
            (
                "separator",
                options
                    .separator
                    .as_ref()
                    .map(|mark| quoted(mark.to_string())),
            ),
            ("columns", options.columns.as_ref().map(ToString::to_string)),
            (
                "header",
                options
                    .header
                    .map(|has| if has { "yes" } else { "no" }.into()),
            ),
        ]
    };
    let changed = values(options)
        .into_iter()
        .zip(values(given))
        .filter(|(new, old)| new != old);
    let words = changed.filter_map(|((name, value), _)| Some(format!("--{name} {}", value?)));
    words.collect::<Vec<_>>().join(" ")
}
