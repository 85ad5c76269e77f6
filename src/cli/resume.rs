//! `hangwheel resume`.

use std::fs::File;
use std::path::Path;

use super::args::ResumeArgs;
use super::autosave::{self, Claimed};
use super::failure::{quoted, shown};
use super::keyboard::Keyboard;
use super::output::{tell, warn};
use super::sitting::Table;
use super::{Failure, files};
use crate::session::Reply;
use crate::transcript::{Restored, SavedGame};

pub fn run(args: &ResumeArgs, keyboard: Option<Keyboard>) -> Result<(), Failure> {
    let (game, earlier) = match &args.file {
        Some(path) => {
            let file = File::open(path).map_err(|error| Failure::file(path, error))?;
            (restore(path, &file)?, None)
        }
        None => latest_unfinished().map(|(game, file)| (game, Some(file)))?,
    };
    let mut images = None;
    if let Some(folder) = &args.images {
        let (wheel, files) = files::read_wheel(folder)?;
        images = Some(files);
        if game.session.settings().rules.wheel() != Some(&wheel) {
            return Err(Failure::file(
                folder,
                "these images are not the saved game's wheel",
            ));
        }
    }
    if let (true, Some(path)) = (game.session.is_over(), &args.file) {
        tell(format_args!(
            "That game is finished. To see it: hangwheel replay --show {}",
            quoted(path)
        ));
    }
    let table = Table {
        session: game.session,
        saved: game.saved,
        opening: Reply::board(),
        earlier,
        images,
        seed_is_known: false,
    };
    table.sit(&args.sitting, keyboard)
}

fn restore(path: &Path, file: &File) -> Result<Restored, Failure> {
    let game = SavedGame::restore(file).map_err(|error| Failure::file(path, error))?;
    if let Some(line) = game.torn {
        warn(format_args!(
            "{}: line {line} was cut short, and is dropped",
            shown(path)
        ));
    }
    Ok(game)
}

fn latest_unfinished() -> Result<(Restored, Claimed), Failure> {
    for claimed in autosave::waiting_games() {
        match restore(&claimed.path, &claimed.file) {
            Ok(game) if !game.session.is_over() => return Ok((game, claimed)),
            Ok(_) => {}
            // One damaged file must not hide the games before it.
            Err(failure) => _ = failure.report(),
        }
    }
    Err(Failure::unusable(
        "there is no unfinished game to resume; to open a saved one, name its file",
    ))
}
