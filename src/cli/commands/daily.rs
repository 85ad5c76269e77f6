//! `hangwheel daily`.
//!
//! Each move goes into the history before its result is shown, and every run starts by replaying
//! those moves. So there is one attempt, however it is left and whichever save is resumed.

use jiff::civil::Date;

use super::stats::manner;
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::history::{self, Diary};
use crate::cli::live::{PreparedGame, RunEnd};
use crate::cli::options::{DailyArgs, PlayOptions};
use crate::cli::output::{tell, warn};
use crate::cli::save::autosave::Autosave;
use crate::cli::save::journal::Journal;
use crate::history::daily::schedule::{self, FIRST_DAY};
use crate::present::{Page, daily};
use crate::session::{Entry, Origin, Reply, Session};
use crate::transcript::{Restored, SavedGame};

pub fn run(args: &DailyArgs, console: &mut Console) -> Result<RunEnd, Failure> {
    let today = history::today();
    let day = args.date.unwrap_or(today);
    if day > today {
        return Err(Failure::unusable(format_args!(
            "the word for {day} is not out yet; today is {today}"
        )));
    }
    let settings = schedule::settings(day).ok_or_else(|| {
        Failure::unusable(format_args!(
            "there is no word for {day}; the first is for {FIRST_DAY}"
        ))
    })?;
    let diary = Diary::open(day, today)?;
    let (session, opening) = Session::start(settings);
    let mut game = Restored {
        session,
        saved: SavedGame::default(),
        torn: None,
    };
    catch_up(&mut game.session, &mut game.saved, &diary.moves);
    let game = PreparedGame {
        autosave: Autosave::matching(&game),
        opening: match diary.moves.is_empty() {
            true => opening,
            false => Reply::board(),
        },
        session: game.session,
        saved: game.saved,
        images: None,
        offers_seed: false,
    };
    play(game, diary, &args.options, console)
}

/// Goes on with a save of `day`'s puzzle. It is the attempt that counts if it agrees with the
/// history, whichever of the two has come further.
pub fn resume(
    mut game: PreparedGame,
    day: Date,
    options: &PlayOptions,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    let today = history::today();
    if day > today {
        tell(format_args!(
            "The word for {day} is not out yet, so this game does not count."
        ));
        return game.play(options, console, Vec::new());
    }
    let mut diary = Diary::open(day, today)?;
    let lines = game.saved.moves().lines();
    let saved: Vec<String> = lines
        .filter_map(|line| Some(line.get(2..)?.into()))
        .collect();
    let is_open = !game.session.is_over() && !diary.is_finished();
    if let Some(later) = diary.moves.strip_prefix(&saved[..]) {
        catch_up(&mut game.session, &mut game.saved, later);
    } else if let Some(new) = saved.strip_prefix(&diary.moves[..]).filter(|_| is_open) {
        new.iter().for_each(|text| diary.add_move(text));
    } else {
        drop(diary);
        if !game.session.is_over() {
            tell(format_args!(
                "This is not your first attempt at the word for {day}, so it does not count."
            ));
        }
        return game.play(options, console, Vec::new());
    }
    play(game, diary, options, console)
}

fn catch_up(session: &mut Session, saved: &mut SavedGame, moves: &[String]) {
    for text in moves {
        let (origin, reply) = (Origin::Typed, session.feed(text));
        saved.keep(Entry { origin, text }, &reply);
    }
}

fn play(
    game: PreparedGame,
    mut diary: Diary,
    options: &PlayOptions,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    let settings = game.session.settings().clone();
    let (manner, mut page) = (manner(options, console), Page::default());
    let was_finished = game.session.is_over() || diary.is_finished();
    let end = if was_finished {
        diary.finish(&settings);
        put_away(game, options)
    } else {
        // JSON has no place for the heading, and the student's details must come first.
        if !options.json && options.student_info.is_none() {
            daily::opening(
                &mut page,
                diary.day,
                diary.today,
                !diary.moves.is_empty(),
                manner,
            );
            console.show(&page);
            page.clear();
        }
        game.play(options, console, vec![&mut diary])
    };
    let Some(report) = diary.report(&settings) else {
        return end;
    };
    if options.json {
        page.plain(&daily::json(&report));
    } else {
        if was_finished {
            daily::reminder(&mut page, &report, manner);
        }
        daily::report(&mut page, &report, manner);
    }
    console.show(&page);
    let shown = console.out.flush();
    end.and_then(|end| shown.map(|()| end))
}

/// Removes the automatic saves of a finished game, and writes it to `--record`.
fn put_away(game: PreparedGame, options: &PlayOptions) -> Result<RunEnd, Failure> {
    let mut journal = Journal::new(game.saved, game.autosave, false);
    if let Some(path) = &options.record {
        journal.record(path, &game.session)?;
    }
    journal.close(&game.session);
    journal.warnings.drain(..).for_each(warn);
    match journal.recording_failed {
        true => Err(Failure::Silent(2)),
        false => Ok(RunEnd::Finished),
    }
}
