//! Reads the file of puzzles that a user names, and lets them check how it was read.

mod answers;
mod preview;

use std::path::Path;

use crate::cli::console::Console;
use crate::cli::failure::{Failure, shown};
use crate::cli::files;
use crate::cli::options::PackOptions;
use crate::cli::output::warn;
use crate::cli::save::folder;
use crate::library::Pool;
use crate::pack::{self, Options, Pack};
use answers::Answer;

pub struct PackFile {
    pub pool: Pool,
    /// The lower-case base code of the language that the file declares for its puzzles.
    pub language: Option<String>,
    /// The notes in full, if a person at the console was spared them or their options.
    pub untold: Vec<String>,
}

/// Reads a pack. A person at `console` is shown a file that is new to them, and afterwards only
/// its new notes, without the names of options. Otherwise every note goes to standard error.
///
/// # Errors
///
/// If the file cannot be read or is of no use as a pack, or the person quits.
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
        answers::remember(path, None);
    }
    // Someone who gives options has already looked at the file, and a pipe cannot be read twice.
    let is_open = answers::arguments(&given).is_empty() && path.is_file();
    let console = console.filter(|console| is_open && console.input.is_terminal());
    let earlier = is_open.then(|| answers::recall(path)).flatten();
    let settled = (earlier.as_ref()).and_then(|answer| answer.apply(&given, |o| read(o).ok()));
    let is_settled = settled.is_some();
    let (mut pack, mut used) = match settled {
        Some(settled) => settled,
        None => (read(&given)?, given.clone()),
    };
    let is_watched = console.is_some();
    if let Some(console) = console {
        let is_obvious = is_plain_list(&pack) || was_pasted(path);
        if !is_settled && !is_obvious {
            (pack, used) = preview::confirm(path, (pack, used), &read, console)?;
        } else {
            let is_new = |fact: &&String| match &earlier {
                Some(Answer::Accepted { notes, .. }) => !notes.contains(fact),
                _ => true,
            };
            for fact in pack.notes.iter().map(|note| &note.fact).filter(is_new) {
                warn(format_args!("{}: {fact}", shown(path)));
            }
        }
        if is_settled || !is_obvious || !pack.notes.is_empty() {
            answers::remember(path, Some(Answer::accepting(&pack, &used)));
        }
    }
    let mut untold = Vec::new();
    if used != given {
        let chosen = typed(&used, &given);
        untold.push(format!(
            "read with {chosen}, as you chose; --choose asks again"
        ));
    } else if !is_settled && !is_watched && !pack.alternatives.is_empty() {
        let advice = Vec::from_iter(
            pack.alternatives
                .iter()
                .map(|other| typed(&other.0, &given)),
        );
        let (summary, advice) = (&pack.summary, advice.join(", or "));
        untold.push(format!("{summary}; if that is wrong, use {advice}"));
    }
    untold.extend(pack.notes.iter().map(ToString::to_string));
    if !is_watched {
        tell(path, &std::mem::take(&mut untold));
    }
    Ok(PackFile {
        pool: Pool::Pack(pack.puzzles),
        language: pack.language,
        untold,
    })
}

pub fn tell(path: &Path, notes: &[String]) {
    for note in notes {
        warn(format_args!("{}: {note}", shown(path)));
    }
}

/// Whether the file has one word on each line and nothing else, so that there is nothing to check.
fn is_plain_list(pack: &Pack) -> bool {
    let mut rows = pack.puzzles.rows();
    pack.alternatives.is_empty()
        && pack.sample.rows.iter().all(|row| row.len() == 1)
        && pack.notes.iter().all(|note| note.advice.is_none())
        && rows.all(|row| !row.text.contains(' ') && row.category.is_empty() && row.clue.is_empty())
}

/// The menu has just hidden such words from the learner, and it wrote their file itself.
fn was_pasted(path: &Path) -> bool {
    folder::data().is_ok_and(|data| path.starts_with(data.join("lists")))
}

/// The options that differ from those `given`, as they are typed in a shell.
fn typed(options: &Options, given: &Options) -> String {
    let (mut own, given) = (answers::arguments(options), answers::arguments(given));
    let changed = |name| {
        let value = own
            .remove(name)
            .filter(|value| given.get(name) != Some(value))?;
        Some(
            match name != "separator" || value.chars().all(|c| c.is_ascii_alphabetic()) {
                true => format!("--{name} {value}"),
                false if cfg!(windows) || value.contains('\'') => format!("--{name} \"{value}\""),
                false => format!("--{name} '{value}'"),
            },
        )
    };
    let names = ["encoding", "separator", "columns", "header"];
    Vec::from_iter(names.into_iter().filter_map(changed)).join(" ")
}
