//! The questions before each game. They build the command line that the menu shows and runs.

use std::path::{Path, PathBuf};

use super::dialogue::{Dialogue, Stop};
use super::lists;
use crate::cli::commands::practice::Report;
use crate::cli::failure::quoted_argument;
use crate::present::Style;

/// The answer that keeps no separate record in practice.
const EVERYONE: &str = "everyone";
const REPORT: &str = "report";

/// The arguments of `hangwheel`.
#[derive(Clone)]
pub struct CommandLine(pub Vec<String>);

impl CommandLine {
    /// `words` are separated by spaces.
    pub fn new(words: &str) -> Self {
        Self(words.split(' ').map(str::to_owned).collect())
    }

    fn option(&mut self, name: &str, value: &str) {
        match value.starts_with('-') {
            true => self.0.push(format!("{name}={value}")),
            false => self.0.extend([name.to_owned(), value.to_owned()]),
        }
    }

    fn players(&mut self, names: &[String]) {
        names.iter().for_each(|name| self.option("--player", name));
    }

    /// As it would be typed into this platform's shell.
    pub fn for_shell(&self) -> String {
        let words: Vec<_> = self.0.iter().map(|word| quoted_argument(word)).collect();
        format!("hangwheel {}", words.join(" "))
    }
}

pub fn hangman(dialogue: &mut Dialogue<'_>) -> Result<CommandLine, Stop> {
    let levels = [
        ("Easy", "Everyday words"),
        ("Medium", "A fair fight"),
        ("Hard", "Rare words and awkward letters"),
    ];
    let level = dialogue.choose("level", "Which words?", &levels)?;
    let mut line = CommandLine::new("hangman --lives 6 --forgiving");
    line.option("--difficulty", &level);
    Ok(line)
}

pub fn wheel(dialogue: &mut Dialogue<'_>) -> Result<CommandLine, Stop> {
    let mut line = CommandLine::new("wheel --draw --forgiving --rounds 3");
    let names = players(dialogue)?;
    line.players(&names);
    if names.len() == 1 {
        let opponents = [
            (
                "Contestant",
                "A computer that plays like a person on the show",
            ),
            ("Easy", "A computer that a child can beat"),
            ("Medium", "A computer that solves early"),
            ("Hard", "A computer that plays as well as it can"),
            ("Nobody", "Play alone"),
        ];
        let opponent = dialogue.choose("opponent", "Who will you play against?", &opponents)?;
        if opponent != "nobody" {
            line.option("--bot", &opponent);
        }
    }
    Ok(line)
}

pub fn show(dialogue: &mut Dialogue<'_>) -> Result<CommandLine, Stop> {
    let mut line = CommandLine::new("show");
    line.players(&players(dialogue)?);
    Ok(line)
}

fn players(dialogue: &mut Dialogue<'_>) -> Result<Vec<String>, Stop> {
    dialogue.say(
        Style::Dim,
        "\nType your name, or several names with commas between them.",
    );
    dialogue.names("players", "Who is playing?", "Player")
}

pub fn practice(dialogue: &mut Dialogue<'_>, list: &Path) -> Result<CommandLine, Stop> {
    let mut line = CommandLine::new("practice");
    line.0.push(argument(list));

    let advice = "Type one name for your own record, team names with commas, or everyone.";
    dialogue.say(Style::Dim, format_args!("\n{advice}"));
    let names = dialogue.names("learners", "Who is practising?", EVERYONE)?;
    if !names.concat().eq_ignore_ascii_case(EVERYONE) {
        line.players(&names);
    }
    if let Some(report) = report(dialogue, list)? {
        line.option("--report", &argument(&report));
    }
    Ok(line)
}

/// The file for the results, if they are wanted. The menu cannot ask for another name, so it passes
/// over a file that cannot take them.
fn report(dialogue: &mut Dialogue<'_>, list: &Path) -> Result<Option<PathBuf>, Stop> {
    let best = lists::report_places(list).next();
    let default = dialogue.recall(REPORT) == ["yes"] || best.as_deref().is_some_and(Path::exists);
    let is_wanted = dialogue.confirm("Keep the results in a spreadsheet?", default)?;
    dialogue.remember(REPORT, vec![if is_wanted { "yes" } else { "no" }.into()]);
    if !is_wanted {
        return Ok(None);
    }
    let usable = lists::report_places(list).find(|place| Report::start(place, &[]).is_ok());
    Ok(usable.or(best))
}

/// `path` as a short argument that cannot be taken for an option.
fn argument(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).unwrap_or(path);
    match short.to_string_lossy() {
        name if name.starts_with('-') => Path::new(".").join(short).to_string_lossy().into_owned(),
        name => name.into_owned(),
    }
}
