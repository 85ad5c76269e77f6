//! `hangwheel daily`.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;

use crate::cli::console::Console;
use crate::cli::drivers::PreparedGame;
use crate::cli::failure::Failure;
use crate::cli::history;
use crate::cli::options::{DailyArgs, PlayOptions};
use crate::cli::output::tell;
use crate::cli::save::autosave::Autosave;
use crate::cli::save::folder;
use crate::cli::save::lock::open_locked;
use crate::history::daily::schedule::FIRST_DAY;
use crate::history::daily::{DailyGame, DailyPuzzle};
use crate::present::daily::noun;
use crate::run::{Daily, Preset, RunEnd, SavedAttempt};

/// Keeps a second terminal from trying letters beside this one.
struct Lock {
    path: PathBuf,
    _held: File,
}

pub fn run(args: &DailyArgs, console: &mut Console) -> Result<RunEnd, Failure> {
    let today = history::today();
    let puzzle = args.game.on(args.date.unwrap_or(today));
    let (noun, day) = (noun(puzzle.game), puzzle.day);
    if day > history::latest_day() {
        return Err(Failure::unusable(format_args!(
            "the {noun} for {day} is not out yet; today is {today}"
        )));
    }
    let settings = puzzle.settings().ok_or_else(|| {
        Failure::unusable(format_args!(
            "there is no {noun} for {day}; the first is for {FIRST_DAY}"
        ))
    })?;
    let lock = lock(puzzle)?;
    let daily = Daily::new(puzzle, today, history::load());
    let mut game = PreparedGame::new(settings);
    game.catch_up(daily.moves());
    game.autosave = Autosave::matching(game.session.settings(), &game.saved);
    play(game, daily, lock, &args.options, console)
}

/// Goes on with a save of `puzzle`.
pub fn resume(
    mut game: PreparedGame,
    puzzle: DailyPuzzle,
    options: &PlayOptions,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    let (noun, day) = (noun(puzzle.game), puzzle.day);
    if day > history::latest_day() {
        tell(format_args!(
            "The {noun} for {day} is not out yet, so this game does not count."
        ));
        return game.play(Preset::Unrecorded, options, console);
    }
    let lock = lock(puzzle)?;
    let mut daily = Daily::new(puzzle, history::today(), history::load());
    let saved: Vec<String> = game.saved.lines().map(str::to_owned).collect();
    if let SavedAttempt::Counts(later) = daily.compare(&saved, game.session.is_over()) {
        game.catch_up(&later);
        return play(game, daily, lock, options, console);
    }
    drop(lock);
    if !game.session.is_over() {
        tell(format_args!(
            "This is not your first attempt at the {noun} for {day}, so it does not count."
        ));
    }
    game.play(Preset::Unrecorded, options, console)
}

fn play(
    game: PreparedGame,
    daily: Daily,
    lock: Option<Lock>,
    options: &PlayOptions,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    let end = game.play(Preset::Daily(Box::new(daily)), options, console);
    // The lock's file stays while the day is open, or two processes could each lock one of their own.
    if let (Ok(RunEnd::Finished | RunEnd::AlreadyPlayed), Some(lock)) = (&end, &lock) {
        _ = fs::remove_file(&lock.path);
    }
    end
}

/// A folder that cannot be written to gives no lock, and the first move then warns of it.
fn lock(DailyPuzzle { game, day }: DailyPuzzle) -> Result<Option<Lock>, Failure> {
    let name = match game {
        DailyGame::Word => format!("daily-{day}.lock"),
        DailyGame::Wheel => format!("daily-wheel-{day}.lock"),
    };
    let locked = folder::data().and_then(|data| {
        folder::create(&data)?;
        let path = data.join(name);
        let file = open_locked(&path, folder::private_file().append(true).create(true))?;
        Ok(Lock { path, _held: file })
    });
    match locked {
        Err(error) if error.kind() == ErrorKind::ResourceBusy => {
            Err(Failure::unusable(format_args!(
                "the {} for {day} is being played in another terminal; finish or quit it there",
                noun(game)
            )))
        }
        locked => Ok(locked.ok()),
    }
}
