//! Asks which list to practise: a recent one, a file, or words that are typed or pasted.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::dialogue::{Dialogue, Stop, numbered};
use crate::cli::commands::practice::recent;
use crate::cli::failure::{Failure, shown};
use crate::cli::history;
use crate::cli::save::folder;
use crate::present::menu::{self, Choice};
use crate::present::{Page, Style};

const MAX_REPORTS: usize = 20;
const CLUE_HEADER: &str = "word = clue";

pub fn choose(dialogue: &mut Dialogue<'_>) -> Result<PathBuf, Stop> {
    let recent = recent::lists(&dialogue.past);
    let mut choices: Vec<_> = recent.iter().map(|list| describe(list)).collect();
    choices.push(Choice::new("New words", "Type them or paste them"));
    let lists: Vec<_> = recent.into_iter().map(Some).chain([None]).collect();
    dialogue.show(|page, look| menu::choices(page, &choices, look));
    dialogue.say(
        Style::Dim,
        "Type a number or a file’s name, which Tab completes, or drag a file here.",
    );
    loop {
        let answer = dialogue
            .console
            .ask_for_file(&menu::question("Which list?", 1))?;
        let answer = dialogue.unless_leaving(answer)?;
        let path = Path::new(&answer);
        match numbered(&lists, if answer.is_empty() { "1" } else { &answer }) {
            Some(Some(list)) => return Ok(list.clone()),
            Some(None) => return paste(dialogue),
            None if path.is_file() => return Ok(path.to_owned()),
            None if path.is_dir() => {
                dialogue.say(
                    Style::Refusal,
                    "Sorry, that is a folder. Name a file in it.",
                );
            }
            None => {
                let (name, last) = (shown(path), lists.len());
                let why = format!("Sorry, there is no file {name}. To type words, choose {last}.");
                dialogue.say(Style::Refusal, why);
            }
        }
    }
}

/// The places for the report on `list`, the best first: beside it, unless the words were pasted,
/// and then in the home folder. The numbered names serve when a spreadsheet has changed the first.
pub fn report_places(list: &Path) -> impl Iterator<Item = PathBuf> {
    let beside = list.parent().filter(|_| !was_pasted(list));
    let folders = (beside.map(Path::to_owned).into_iter()).chain(env::home_dir());
    folders.flat_map(move |folder| {
        (1..=MAX_REPORTS).map(move |number| {
            let mut name = list.file_stem().unwrap_or_default().to_owned();
            name.push(match number {
                1 => "-report.csv".to_owned(),
                _ => format!("-report-{number}.csv"),
            });
            folder.join(name)
        })
    })
}

fn describe(list: &Path) -> Choice {
    let name = shown(Path::new(list.file_name().unwrap_or_default()));
    match was_pasted(list) {
        true => Choice::new(name, "Words that you typed or pasted"),
        false => Choice::new(name, format!("In {}", shown(list.parent().unwrap_or(list)))),
    }
}

fn pasted_lists() -> io::Result<PathBuf> {
    Ok(folder::data()?.join("lists"))
}

fn was_pasted(list: &Path) -> bool {
    pasted_lists().is_ok_and(|folder| list.starts_with(folder))
}

fn paste(dialogue: &mut Dialogue<'_>) -> Result<PathBuf, Stop> {
    dialogue.say(
        Style::Dim,
        "\nType or paste one word on each line. To add a clue: castle = a king’s home\n\
         Press Enter on an empty line when you have finished.",
    );
    let lines = dialogue
        .console
        .ask_for_lines(Page::default().plain("Word: "))?;
    if lines.is_empty() {
        return Err(Stop::BackToMenu);
    }
    let path = (pasted_lists().and_then(|folder| keep(&lines, &folder)))
        .or_else(|_| keep(&lines, &env::temp_dir()))
        .map_err(|error| Failure::unusable(format_args!("cannot keep the words: {error}")))?;
    // A learner who could still read the words would have nothing to guess.
    if let Some(window) = dialogue.console.look().window() {
        dialogue.console.out.text += &"\n".repeat(window.rows);
    }
    dialogue.say(
        Style::Plain,
        format_args!("The words are kept in {}", shown(&path)),
    );
    Ok(path)
}

/// Writes `lines` to a new file in `folder`, which is named for today.
fn keep(lines: &[String], folder: &Path) -> io::Result<PathBuf> {
    // The header spares the user a question about which side is the clue.
    let has_clues = lines.iter().any(|line| line.contains(" = ")) && lines[0] != CLUE_HEADER;
    let header = has_clues.then(|| CLUE_HEADER.to_owned());
    let text: String = header
        .iter()
        .chain(lines)
        .flat_map(|line| [line, "\n"])
        .collect();
    folder::create(folder)?;
    let today = history::today();
    let mut path = folder.join(format!("words-{today}.txt"));
    for number in 2.. {
        match fs::read(&path) {
            Ok(old) if old == text.as_bytes() => return Ok(path),
            Ok(_) => path.set_file_name(format!("words-{today}-{number}.txt")),
            Err(_) => break,
        }
    }
    fs::File::create_new(&path)?.write_all(text.as_bytes())?;
    Ok(path)
}
