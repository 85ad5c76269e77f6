//! `hangwheel resume`.

use std::fs::File;
use std::path::Path;

use crate::cli::console::Console;
use crate::cli::failure::{Failure, quoted, shown};
use crate::cli::files;
use crate::cli::input::Input;
use crate::cli::live::PreparedGame;
use crate::cli::options::ResumeArgs;
use crate::cli::output::{report, tell, warn};
use crate::cli::save::autosave::{self, Claimed};
use crate::session::Reply;
use crate::transcript::{Restored, SavedGame};

pub fn run(args: &ResumeArgs, input: Option<Input>) -> Result<(), Failure> {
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
    let game = PreparedGame {
        session: game.session,
        saved: game.saved,
        opening: Reply::board(),
        earlier,
        images,
        seed_is_known: false,
    };
    game.play(&args.options, &mut Console::open(&args.options, input)?)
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
            Err(failure) => _ = report(failure),
        }
    }
    Err(Failure::unusable(
        "there is no unfinished game to resume; to open a saved one, name its file",
    ))
}
