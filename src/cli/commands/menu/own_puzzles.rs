//! Asks where the Wheel's puzzles come from: the library, a file, or a host who types them now.

use std::path::{Path, PathBuf};

use super::dialogue::{Dialogue, Stop};
use crate::cli::failure::shown;
use crate::engine::{Puzzle, answer_key, shape};
use crate::present::{Page, Style, menu, terminal};
use crate::run::Typed;
use crate::session::Verb;

const LAST_FILE: &str = "puzzle file";
const HELP: &str = "\
Someone who is not playing types each puzzle, unseen, and may then check it.
Enter on an empty line starts the game. Type undo to drop the last puzzle, or menu to go back.";

pub enum Puzzles {
    Library,
    File(PathBuf),
    Typed(Vec<Puzzle>),
}

type Question = fn(&mut Dialogue<'_>) -> Result<Puzzles, Stop>;

/// `how_many` says what becomes of a few typed puzzles.
pub fn choose(dialogue: &mut Dialogue<'_>, how_many: &str) -> Result<Puzzles, Stop> {
    let sources: [(_, _, Question); 3] = [
        ("Library", "The built-in puzzles", |_| Ok(Puzzles::Library)),
        ("Type our own", how_many, typed),
        ("File", "A list or a spreadsheet of yours", file),
    ];
    dialogue.choose("puzzles", "Which puzzles?", &sources)?(dialogue)
}

fn file(dialogue: &mut Dialogue<'_>) -> Result<Puzzles, Stop> {
    let advice = "\nType the file’s name, which Tab completes, or drag it here.";
    dialogue.say(Style::Dim, advice);
    let last = Some(dialogue.recall(LAST_FILE).concat()).filter(|last| Path::new(last).is_file());
    let default = last.unwrap_or_else(|| "menu".to_owned());
    loop {
        let answer = (dialogue.console).ask_for_file(&menu::question("Which file?", &default))?;
        let answer = answer.map(|name| {
            if name.is_empty() {
                default.clone()
            } else {
                name
            }
        });
        let path = PathBuf::from(dialogue.unless_leaving(answer)?);
        if path.is_file() {
            let whole = std::path::absolute(&path).unwrap_or_else(|_| path.clone());
            dialogue.remember(LAST_FILE, vec![whole.to_string_lossy().into_owned()]);
            return Ok(Puzzles::File(path));
        }
        let why = format!("Sorry, there is no file {}.", shown(&path));
        dialogue.say(Style::Refusal, why);
    }
}

fn typed(dialogue: &mut Dialogue<'_>) -> Result<Puzzles, Stop> {
    dialogue.say(Style::Dim, format_args!("\n{HELP}"));
    let mut puzzles = Vec::new();
    loop {
        let prompt = match puzzles.len() + 1 {
            1 => "\nPuzzle 1: ".to_owned(),
            number => format!("\nPuzzle {number}, or Enter to start: "),
        };
        match unseen(dialogue, &prompt)?.as_str() {
            "" if puzzles.is_empty() => dialogue.say(Style::Refusal, "Type a puzzle, or menu."),
            "" => return Ok(Puzzles::Typed(puzzles)),
            line if Verb::Undo.is(line) => _ = puzzles.pop(),
            text => puzzles.extend(described(dialogue, text)?),
        }
    }
}

/// The puzzle with its category, unless it is refused or the host thinks again.
fn described(dialogue: &mut Dialogue<'_>, text: &str) -> Result<Option<Puzzle>, Stop> {
    let blanks = match Puzzle::new(text) {
        Ok(puzzle) => shape(&puzzle).for_query(),
        Err(why) => {
            dialogue.say(Style::Refusal, format_args!("Sorry, {why}."));
            return Ok(None);
        }
    };
    dialogue.say(Style::Puzzle, blanks);
    let advice = "Type it again to check it, show to see it, or undo to drop it.";
    dialogue.say(Style::Dim, advice);
    loop {
        match unseen(dialogue, "Enter keeps it: ")?.as_str() {
            "" => break,
            again if answer_key(again) == answer_key(text) => {
                dialogue.say(Style::Good, "They match.");
                break;
            }
            line if line.eq_ignore_ascii_case("show") => dialogue.console.show_briefly(text)?,
            line if Verb::Undo.is(line) => return Ok(None),
            _ => {
                dialogue.say(Style::Refusal, "Those differ, so please type it afresh.");
                return Ok(None);
            }
        }
    }
    let category = loop {
        match dialogue.ask("Category, which everyone sees?", "none")? {
            line if Verb::Help.is(&line) => {
                dialogue.say(Style::Dim, "Such as Person, Place or Thing.")
            }
            line if line.eq_ignore_ascii_case("none") => break String::new(),
            line => break line,
        }
    };
    Ok(Puzzle::described(text, &category, "")
        .or_else(|_| Puzzle::new(text))
        .ok())
}

/// A line that is typed unseen and is not `help`. It is empty for Enter alone.
fn unseen(dialogue: &mut Dialogue<'_>, prompt: &str) -> Result<String, Stop> {
    let prompt = terminal::unseen(Page::default().plain(prompt));
    loop {
        let line = match dialogue.console.read(&prompt, true)? {
            Typed::Line(line) if Verb::Help.is(&line) || line == "?" => {
                dialogue.say(Style::Dim, HELP);
                continue;
            }
            Typed::Line(line) => Some(line),
            Typed::Blank => Some(String::new()),
            Typed::End => None,
        };
        return dialogue.unless_leaving(line);
    }
}
