//! Remembers, in `readings.json`, how the user said that each file is to be read.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use crate::cli::output::warn;
use crate::cli::save::folder;
use crate::cli::save::replace::replace;
use crate::pack::{Options, Pack};

/// The values of options, by their names on the command line.
pub type Arguments = BTreeMap<String, String>;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Answer {
    Accepted {
        /// The user's corrections, if there were any.
        options: Arguments,
        layout: String,
        /// The notes that the user has seen.
        notes: Vec<String>,
    },
    /// What earlier releases kept: the chosen options, or the summary of the guess.
    Label(String),
}

impl Answer {
    pub fn accepting(pack: &Pack, options: &Options) -> Self {
        Self::Accepted {
            options: arguments(options),
            layout: pack.layout.clone(),
            notes: pack.notes.iter().map(|note| note.fact.clone()).collect(),
        }
    }

    /// Reads the file as the user said, unless its layout has changed since.
    pub fn apply(
        &self,
        given: &Options,
        read: impl Fn(&Options) -> Option<Pack>,
    ) -> Option<(Pack, Options)> {
        let read_with = |arguments: &Arguments| {
            let options = with(given, arguments);
            Some((read(&options)?, options))
        };
        match self {
            Self::Accepted {
                options, layout, ..
            } => read_with(options).filter(|(pack, _)| pack.layout == *layout),
            Self::Label(label) if label.starts_with("--") => {
                let words = shlex::split(label)?;
                let (pairs, _) = words.as_chunks();
                let pair = |[name, value]: &[String; 2]| (name.replace("--", ""), value.clone());
                read_with(&pairs.iter().map(pair).collect())
            }
            Self::Label(summary) => {
                let guess = read_with(&Arguments::new());
                guess
                    .filter(|(pack, _)| summary.ends_with(&pack.summary))
                    .or_else(|| {
                        let (_, columns) = summary.rsplit_once("were read as ")?;
                        let columns = columns.trim_end_matches(", under a header");
                        read_with(&[("columns".into(), columns.into())].into())
                    })
            }
        }
    }
}

pub fn arguments(options: &Options) -> Arguments {
    let header = options.header.map(|has| if has { "yes" } else { "no" });
    let values = [
        (
            "encoding",
            options.encoding.map(|e| e.name().to_lowercase()),
        ),
        (
            "separator",
            options.separator.as_ref().map(|s| s.to_string()),
        ),
        ("columns", options.columns.as_ref().map(|c| c.to_string())),
        ("header", header.map(String::from)),
    ];
    let given = |(name, value): (&str, Option<String>)| Some((name.into(), value?));
    values.into_iter().filter_map(given).collect()
}

fn with(given: &Options, arguments: &Arguments) -> Options {
    let value = |name| arguments.get(name);
    Options {
        encoding: value("encoding").and_then(|name| Encoding::for_label(name.as_bytes())),
        separator: value("separator").and_then(|text| text.parse().ok()),
        columns: value("columns").and_then(|list| list.parse().ok()),
        header: value("header").map(|answer| answer == "yes"),
        language: given.language.clone(),
    }
}

pub fn recall(pack: &Path) -> Option<Answer> {
    load(&location().ok()?).remove(&key(pack).ok()?)
}

/// Keeps `answer`, or with `None` forgets the file. A failure costs only a warning.
pub fn remember(pack: &Path, answer: Option<Answer>) {
    if recall(pack) != answer
        && let Err(error) = store(pack, answer)
    {
        warn(format_args!("cannot remember your choice: {error}"));
    }
}

fn store(pack: &Path, answer: Option<Answer>) -> io::Result<()> {
    let location = location()?;
    let mut answers = load(&location);
    match answer {
        Some(answer) => answers.insert(key(pack)?, answer),
        None => answers.remove(&key(pack)?),
    };
    location.parent().map_or(Ok(()), folder::create)?;
    let json = serde_json::to_vec_pretty(&answers)?;
    replace(&location, |file| file.write_all(&json))
}

/// The answers by each file's full path. If they are damaged, the user is only asked again.
fn load(location: &Path) -> BTreeMap<String, Answer> {
    serde_json::from_slice(&fs::read(location).unwrap_or_default()).unwrap_or_default()
}

fn key(pack: &Path) -> io::Result<String> {
    Ok(pack.canonicalize()?.to_string_lossy().into_owned())
}

fn location() -> io::Result<PathBuf> {
    Ok(folder::state()?.join("readings.json"))
}
