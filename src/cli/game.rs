//! `hangwheel hangman`, `wheel` and `resume`: from options to a game in play.

use std::fs::File;
use std::path::{Path, PathBuf};

use rand::TryRng;
use rand::rngs::SysRng;

use super::args::{GameArgs, HangmanArgs, ResumeArgs, Sitting, WheelArgs};
use super::autosave::{self, Autosave, Claimed};
use super::console::Console;
use super::failure::shown;
use super::gallery::Gallery;
use super::journal::Journal;
use super::keyboard::Keyboard;
use super::live::Live;
use super::output::{tell, warn};
use super::{Failure, files};
use crate::library::{Filter, Game, Order, Source};
use crate::session::{Reply, Seat, Session};
use crate::transcript::{Restored, SavedGame};

pub fn hangman(args: HangmanArgs, keyboard: Option<Keyboard>) -> Result<(), Failure> {
    let order = Order {
        game: Game::Hangman,
        source: args.classic.then_some(Source::Classic),
        seats: args.bot.map(Seat::Bot).into_iter().collect(),
        lives: args.lives,
        evil: args.evil,
        ..Order::default()
    };
    start(order, args.game, None, keyboard)
}

pub fn wheel(args: WheelArgs, keyboard: Option<Keyboard>) -> Result<(), Failure> {
    let (wheel, images) = args
        .images
        .as_deref()
        .map(files::read_wheel)
        .transpose()?
        .unzip();
    let order = Order {
        game: Game::Wheel,
        seats: args.seats.0,
        wheel,
        vowel_cost: Some(args.vowel_cost),
        tv: args.tv,
        ..Order::default()
    };
    start(order, args.game, images, keyboard)
}

fn start(
    order: Order,
    args: GameArgs,
    images: Option<Vec<PathBuf>>,
    keyboard: Option<Keyboard>,
) -> Result<(), Failure> {
    let GameArgs {
        rounds,
        seed: chosen,
        puzzle,
        host,
        drawing,
        sitting,
    } = args;
    let random = || SysRng.try_next_u64().map(u64::cast_signed);
    let seed = chosen.map_or_else(random, Ok).map_err(|error| {
        Failure::unusable(format_args!(
            "cannot get a random seed ({error}); give --seed"
        ))
    })?;
    let read_pack = |path: &Path| files::read_pack(path, drawing.columns.as_ref());
    let order = Order {
        seed,
        rounds,
        source: order
            .source
            .or(host.then_some(Source::Host))
            .or(drawing.draw.then_some(Source::Draw)),
        given: puzzle,
        pack: drawing.pack.as_deref().map(read_pack).transpose()?,
        filter: Filter {
            category: drawing.category,
            difficulty: drawing.difficulty,
        },
        in_order: drawing.in_order,
        ..order
    };
    let listed = order.listed();
    let settings = order.settle().map_err(Failure::unusable)?;
    if (1..settings.rules.puzzles_certainly_needed()).contains(&listed) {
        warn("the game needs more puzzles than were given; the rest are drawn from the library");
    }
    let (session, opening) = Session::start(settings);
    let game = Restored {
        session,
        saved: SavedGame::default(),
        torn: None,
    };
    let finished = sit(game, &opening, None, images, &sitting, keyboard)?;
    if finished && chosen.is_none() {
        tell(format_args!("To play this game again: --seed {seed}"));
    }
    Ok(())
}

pub fn resume(args: &ResumeArgs, keyboard: Option<Keyboard>) -> Result<(), Failure> {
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
    if game.session.is_over() {
        tell("That game is finished. To see it: hangwheel replay --show FILE");
    }
    sit(
        game,
        &Reply::board(),
        earlier,
        images,
        &args.sitting,
        keyboard,
    )
    .map(|_| ())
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

/// Plays one sitting of a game, and returns whether it finished the game.
fn sit(
    game: Restored,
    opening: &Reply,
    earlier: Option<Claimed>,
    images: Option<Vec<PathBuf>>,
    sitting: &Sitting,
    keyboard: Option<Keyboard>,
) -> Result<bool, Failure> {
    let Restored {
        mut session, saved, ..
    } = game;
    let preamble = sitting
        .student_info
        .as_deref()
        .map(files::read_lines)
        .transpose()?;
    let console = Console::open(sitting, keyboard)?;
    let autosave = console
        .keyboard
        .is_terminal()
        .then(|| Autosave::continuing(earlier));
    let mut journal = Journal::new(saved, autosave);
    if let Some(path) = &sitting.record {
        journal.record(path, &session)?;
    }
    let gallery = || Gallery::new(session.settings().rules.wheel(), images);
    Live::new(console, journal, sitting, gallery).run(
        &mut session,
        &preamble.unwrap_or_default(),
        opening,
    )?;
    Ok(session.is_over())
}
