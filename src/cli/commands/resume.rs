//! `hangwheel resume`.

use std::fs::File;
use std::path::Path;

use jiff::ZonedDateTime;

use super::play::play_and_remember;
use super::{daily, practice};
use crate::cli::console::Console;
use crate::cli::drivers::PreparedGame;
use crate::cli::failure::{Failure, quoted, shown};
use crate::cli::files;
use crate::cli::options::{PlayOptions, ResumeArgs};
use crate::cli::output::{print_all, report, tell, warn};
use crate::cli::save::autosave::Autosave;
use crate::cli::save::unfinished::{self, UnfinishedGame};
use crate::history::daily::DailyPuzzle;
use crate::present::unfinished::description;
use crate::run::RunEnd;
use crate::transcript::{Restored, SavedGame};

pub fn run(args: &ResumeArgs, console: &mut Console) -> Result<RunEnd, Failure> {
    let mut game = match &args.file {
        None => from_unfinished(listed_game(1)?),
        Some(path) => match path.to_str().and_then(|text| text.parse().ok()) {
            Some(number) if !path.is_file() => from_unfinished(listed_game(number)?),
            _ => from_file(path)?,
        },
    };
    if let Some(folder) = &args.images {
        let (wheel, files) = files::read_wheel(folder)?;
        if game.session.settings().rules.wheel() != Some(&wheel) {
            let why = "these images are not the saved game's wheel";
            return Err(Failure::file(folder, why));
        }
        game.images = Some(files);
    }
    play(game, &args.options, console)
}

/// Goes on with the game that has this number in `--list`.
pub fn listed(
    number: usize,
    options: &PlayOptions,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    play(from_unfinished(listed_game(number)?), options, console)
}

/// Goes on with a restored game, as whatever kind of game it was started as.
fn play(
    mut game: PreparedGame,
    options: &PlayOptions,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    if let Some(puzzle) = DailyPuzzle::of(game.session.settings()) {
        return daily::resume(game, puzzle, options, console);
    }
    if practice::is_lesson(game.session.settings()) {
        return practice::resume(game, options, console);
    }
    game.offers_seed = !console.input.is_terminal();
    play_and_remember(game, options, console)
}

/// Makes an automatically saved game ready to play.
fn from_unfinished(UnfinishedGame { game, save, .. }: UnfinishedGame) -> PreparedGame {
    warn_if_torn(&game, &save.path);
    PreparedGame::resumed(game, Autosave::continuing(save))
}

fn from_file(path: &Path) -> Result<PreparedGame, Failure> {
    let file = File::open(path).map_err(|error| Failure::file(path, error))?;
    let game = SavedGame::restore(file).map_err(|error| Failure::file(path, error))?;
    warn_if_torn(&game, path);
    if game.session.is_over() {
        let path = quoted(path);
        tell(format_args!(
            "That game is finished. To see it: hangwheel replay --show {path}"
        ));
    }
    let autosave = Autosave::matching(game.session.settings(), &game.saved);
    Ok(PreparedGame::resumed(game, autosave))
}

fn warn_if_torn(game: &Restored, path: &Path) {
    if let Some(line) = game.torn {
        let path = shown(path);
        warn(format_args!(
            "{path}: line {line} was cut short, and is dropped; if it is whole, add a line break after it"
        ));
    }
}

/// The unfinished games, with a warning for each damaged file among them.
fn readable_games() -> impl Iterator<Item = UnfinishedGame> {
    unfinished::games().filter_map(|game| game.map_err(report).ok())
}

fn listed_game(number: usize) -> Result<UnfinishedGame, Failure> {
    let game = number
        .checked_sub(1)
        .and_then(|place| readable_games().nth(place));
    game.ok_or_else(|| match number {
        1 => Failure::unusable(
            "there is no unfinished game to resume; to open a saved one, name its file",
        ),
        _ => Failure::unusable(format_args!(
            "there is no file or unfinished game {number}; hangwheel resume --list shows the games"
        )),
    })
}

pub fn list() -> Result<(), Failure> {
    let mut text = String::new();
    for (number, game) in (1..).zip(readable_games()) {
        let when = ZonedDateTime::try_from(game.last_played)
            .map(|time| time.strftime("%F %R").to_string());
        text += &format!(
            "{number:>2}  {:16}  {}\n",
            when.unwrap_or_default(),
            description(&game.game.session)
        );
    }
    let advice = match text.is_empty() {
        true => "There is no unfinished game.",
        false => "To go on with one: hangwheel resume NUMBER",
    };
    print_all(text).map(|()| tell(advice))
}
