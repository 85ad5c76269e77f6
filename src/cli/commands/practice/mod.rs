//! `hangwheel practice`: Hangman through a word list, which remembers how each word went.

mod language;
mod list;
pub mod recent;

use super::play::{prepare, random_seed};
use crate::cli::audio::{Voice, spoken_language};
use crate::cli::console::Console;
use crate::cli::drivers::PreparedGame;
use crate::cli::failure::Failure;
use crate::cli::history;
use crate::cli::options::{PlayOptions, PracticeArgs};
use crate::cli::output::print_all;
use crate::cli::pack_file::PackFile;
use crate::cli::save::report::Report;
use crate::engine::LessonRules;
use crate::history::class::Class;
use crate::history::game_id;
use crate::history::lesson::{Lesson, learner_in};
use crate::history::practice::{Learner, WordList, distinct_words};
use crate::present::practice::class;
use crate::present::{Page, json};
use crate::run::{self, Preset, RunEnd};
use crate::session::{PresetName, Settings};
use crate::setup::{GameRequest, Rounds};
use crate::vocabulary;
use list::List;

pub const WORDS_IN_A_LESSON: usize = 10;

pub fn run(args: &PracticeArgs, console: &mut Console) -> Result<RunEnd, Failure> {
    let file = list::read(args, console)?;
    match args.progress {
        true => show_progress(file, args, console),
        false => start(file, args, console),
    }
}

fn show_progress(
    file: PackFile,
    args: &PracticeArgs,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    let words = distinct_words(List::select(file, args)?.words, None);
    let class = Class::of(
        &history::read()?,
        &WordList::new(&words, args.reverse),
        &args.player,
    );
    if args.options.json {
        return print_all(json::progress(&class)).map(|()| RunEnd::Finished);
    }
    let mut page = Page::default();
    class::show(&mut page, &class, console.look());
    console.show(&page);
    console.out.flush().map(|()| RunEnd::Finished)
}

fn start(file: PackFile, args: &PracticeArgs, console: &mut Console) -> Result<RunEnd, Failure> {
    let PracticeArgs {
        rules,
        words,
        options,
        ..
    } = args;
    let seed = words.seed.map_or_else(random_seed, Ok)?;
    let List {
        words: list,
        context,
        declared,
    } = List::select(file, args)?;
    let list = distinct_words(list, (!words.in_order).then_some(seed));

    let past = history::load();
    let language = match (args.language, declared) {
        (Some(given), _) => Some(given),
        // English is what an editor declares when nobody has told it otherwise.
        (None, Some(declared)) if declared.code() != Some("en") => Some(declared),
        (None, _) => language::suggest(&context, args, &past, console)?.or(declared),
    };
    let count = match args.rounds {
        None => WORDS_IN_A_LESSON.min(list.len()),
        Some(Rounds::Count(count)) => count as usize,
        Some(Rounds::All) => list.len(),
    };
    let learner = learner_in(&args.player);
    let listed = WordList::new(&list, args.reverse);
    let chosen = Learner::of(&past, learner, &listed).choose(&list, count, history::today());
    let cards = vocabulary::cards(&chosen, &context, language);
    let request = GameRequest {
        given: chosen.into_iter().cycle().take(count).collect(),
        seats: args.player.clone(),
        lives: Some(rules.lives),
        hints: rules.hints,
        picture: rules.picture,
        lesson: Some(LessonRules {
            tests_spelling: args.spell,
            skips_study: args.spell
                && options.sound
                && Voice::find(spoken_language(language, &list)).is_some(),
            marks_capitals: args.spell && vocabulary::capitals_matter(&context),
            is_reversed: args.reverse,
            cards: cards.into_iter().cycle().take(count).collect(),
        }),
        shows_clues: true,
        language,
        preset: Some(PresetName::Practice),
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

    let lesson = new_lesson(report.as_ref())?;
    let lesson = run::Lesson::new(lesson, history::today(), past, Some(list));
    // The words also depend on the history, so the seed is not worth offering at the end.
    let mut game = prepare(request, Some(seed), console)?;
    game.report = report;
    game.play(Preset::Lesson(Box::new(lesson)), options, console)
}

/// Whether a saved game is a lesson.
pub fn is_lesson(settings: &Settings) -> bool {
    settings.preset == Some(PresetName::Practice)
        && settings.rules.wheel().is_none()
        && !settings.host
}

/// Goes on with a saved lesson, its table and its report.
pub fn resume(
    mut game: PreparedGame,
    options: &PlayOptions,
    console: &mut Console,
) -> Result<RunEnd, Failure> {
    let (past, id) = (history::load(), game_id(game.session.settings()));
    let known = past.all::<Lesson>().rfind(|lesson| lesson.game == id);
    let lesson = known.map_or_else(|| new_lesson(None), Ok)?;
    game.report = lesson.report.as_deref().map(Report::continuing);
    let mut lesson = run::Lesson::new(lesson, history::today(), past, None);
    lesson.catch_up(game.session.settings(), game.saved.lines());
    game.play(Preset::Lesson(Box::new(lesson)), options, console)
}

/// Its game is filled in when the first line is played.
fn new_lesson(report: Option<&Report>) -> Result<Lesson, Failure> {
    Ok(Lesson {
        id: random_seed()?.cast_unsigned(),
        game: 0,
        started: report.map_or_else(history::now, |report| report.reserve(history::now())),
        report: report.and_then(Report::location),
    })
}
