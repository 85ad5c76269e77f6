//! `hangwheel practice`: Hangman through a word list, which remembers how each word went.

mod language;
mod marker;
pub mod recent;
mod report;

use super::play::{NewGame, random_seed};
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::live::{PreparedGame, RunEnd};
use crate::cli::options::{PlayOptions, PracticeArgs};
use crate::cli::{history, pack_file};
use crate::engine::Language;
use crate::history::game_id;
use crate::history::lesson::{Lesson, learner_in};
use crate::history::practice::{Learner, distinct_words};
use crate::library::Filter;
use crate::session::Settings;
use crate::setup::{GameRequest, Rounds};
use marker::Marker;
pub use report::Report;

const PRESET: &str = "practice";
const WORDS_IN_A_LESSON: usize = 10;
/// Every word is compared with the history, which must be possible in 512 MB.
const MAX_WORDS: usize = 1_000_000;

pub fn run(mut args: PracticeArgs, console: &mut Console) -> Result<RunEnd, Failure> {
    args.options.waits_after_rounds = true;
    let PracticeArgs {
        rules,
        words,
        options,
        ..
    } = &args;
    let code = args.language.and_then(Language::code);
    let asker = (!options.json).then_some(&mut *console);
    let pack = pack_file::read(&args.pack, &args.reading, code, asker)?;
    let filter = Filter {
        category: words.category.clone(),
        difficulty: words.difficulty,
    };
    let pool = pack.pool.filtered(&filter).map_err(Failure::unusable)?;
    let seed = words.seed.map_or_else(random_seed, Ok)?;
    let list: Vec<_> = pool.puzzles().take(MAX_WORDS + 1).collect();
    drop(pool);
    if list.len() > MAX_WORDS {
        let advice = "split it, or choose a part with --category";
        let cause = format!("a list for practice has at most {MAX_WORDS} words; {advice}");
        return Err(Failure::file(&args.pack, cause));
    }
    let list = distinct_words(list, (!words.in_order).then_some(seed));

    let past = history::load();
    let declared = pack.language.and_then(|code| Language::named(&code).ok());
    let language = match args.language.or(declared) {
        Some(language) => Some(language),
        None => language::suggest(&list, &args, &past, console)?,
    };
    let count = match args.rounds {
        None => WORDS_IN_A_LESSON.min(list.len()),
        Some(Rounds::Count(count)) => count as usize,
        Some(Rounds::All) => list.len(),
    };
    let learner = learner_in(&args.player);
    let chosen = Learner::of(&past, learner, &list).choose(&list, count, history::today());
    let request = GameRequest {
        given: chosen.into_iter().cycle().take(count).collect(),
        seats: args.player.clone(),
        lives: Some(rules.lives),
        hints: rules.hints,
        picture: rules.picture,
        forgiving: true,
        shows_clues: true,
        language,
        preset: Some(PRESET.to_owned()),
        ..GameRequest::default()
    };
    let others = [
        (Some(&args.pack), "the word list"),
        (options.record.as_ref(), "the recording"),
    ];
    let report = args
        .report
        .as_deref()
        .map(|path| Report::start(path, &others));
    let report = report.transpose()?;
    recent::add(&args.pack, &past);

    let lesson = new_lesson(report.as_ref().and_then(Report::location))?;
    let mut marker = Marker::new(lesson, report, console.input.is_terminal());
    let game = NewGame {
        request,
        // The words also depend on the history, so the seed is not worth offering at the end.
        seed: Some(seed),
        images: None,
    };
    let end = game.play(options, console, vec![&mut marker]);
    let progress = Learner::of(&history::load(), learner, &list).progress(&list);
    marker.finish(end, Some(progress), options, console)
}

/// Whether a saved game is a lesson.
pub fn is_lesson(settings: &Settings) -> bool {
    settings.preset.as_deref() == Some(PRESET) && settings.rules.wheel().is_none() && !settings.host
}

/// Goes on with a saved lesson, its table and its report.
pub fn resume(
    game: PreparedGame,
    options: &PlayOptions,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    let options = &PlayOptions {
        waits_after_rounds: true,
        ..options.clone()
    };
    let (past, id) = (history::load(), game_id(game.session.settings()));
    let known = past.all::<Lesson>().rfind(|lesson| lesson.game == id);
    let lesson = known.map_or_else(|| new_lesson(None), Ok)?;
    let report = lesson.report.as_deref().map(Report::continuing);
    let mut marker = Marker::new(lesson, report, console.input.is_terminal());
    marker.catch_up(&game, &past);
    let end = game.play(options, console, vec![&mut marker]);
    marker.finish(end, None, options, console)
}

/// Its game is filled in when the first line is played.
fn new_lesson(report: Option<String>) -> Result<Lesson, Failure> {
    Ok(Lesson {
        id: random_seed()?.cast_unsigned(),
        game: 0,
        started: history::now(),
        report,
    })
}
