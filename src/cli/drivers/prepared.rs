//! Puts a game together with the files, the sound and the pictures that its run needs.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use super::drive::complete;
use super::outlet::Outlet;
use crate::cli::audio::{Audio, spoken_language};
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::files;
use crate::cli::options::PlayOptions;
use crate::cli::output::gallery::Gallery;
use crate::cli::output::tell;
use crate::cli::save::autosave::Autosave;
use crate::cli::save::journal::Journal;
use crate::cli::save::report::Report;
use crate::run::{Preset, Run, RunEnd, Setup};
use crate::session::{Reply, Session, Settings, play_lines};
use crate::transcript::{Restored, SavedGame};

/// A new or resumed game, ready for its first prompt.
pub struct PreparedGame {
    pub session: Session,
    pub saved: SavedGame,
    /// What is shown first.
    opening: Reply,
    pub autosave: Autosave,
    /// The pictures of `--images`, in the wheel's order.
    pub images: Option<Vec<PathBuf>>,
    /// The file of a lesson's `--report`.
    pub report: Option<Report>,
    /// Whether the seed is printed at the end, when it gives nothing away.
    pub offers_seed: bool,
}

impl PreparedGame {
    pub fn new(settings: Settings) -> Self {
        let (session, opening) = Session::start(settings);
        Self::opening_with(session, opening)
    }

    pub fn resumed(game: Restored, autosave: Autosave) -> Self {
        Self {
            saved: game.saved,
            autosave,
            ..Self::opening_with(game.session, Reply::board())
        }
    }

    fn opening_with(session: Session, opening: Reply) -> Self {
        Self {
            session,
            saved: SavedGame::default(),
            opening,
            autosave: Autosave::default(),
            images: None,
            report: None,
            offers_seed: false,
        }
    }

    /// Makes moves that were made in an earlier run, without showing them.
    pub fn catch_up(&mut self, moves: &[String]) {
        let lines = moves.iter().map(String::as_str);
        play_lines(&mut self.session, lines, |entry, reply| {
            self.saved.keep(entry, reply)
        });
        if !moves.is_empty() {
            self.opening = Reply::board();
        }
    }

    /// Plays until the game ends, a player quits or the input ends.
    ///
    /// # Errors
    ///
    /// Fails on Ctrl-C, a `--strict` failure, unusable input or output, or an incomplete recording
    /// or report.
    pub fn play(
        mut self,
        preset: Preset,
        options: &PlayOptions,
        console: &mut Console,
    ) -> Result<RunEnd, Failure> {
        let preamble = options.student_info.as_deref().map(files::read_lines);
        let settings = self.session.settings();
        let lesson = settings.rules.lesson.as_ref();
        let has_person = console.input.is_terminal();
        // Nobody could go on with a saved dictation without hearing it.
        let is_dictation = has_person && lesson.is_some_and(|lesson| lesson.skips_study);
        let setup = Setup {
            has_sound: options.sound || is_dictation,
            look: console.look(),
            has_person,
            is_paced: options.wants_pacing() && io::stdout().is_terminal(),
            is_strict: options.strict,
            preamble: preamble.transpose()?.unwrap_or_default(),
        };
        let mut journal = Journal::new(self.saved, self.autosave, setup.has_person);
        if let Some(path) = &options.record {
            journal.record(path, &self.session)?;
        }
        let language = lesson.map(|_| spoken_language(settings.rules.language, &settings.puzzles));
        let audio = setup.has_sound.then(|| Audio::start(language));
        let wheel = settings.rules.wheel();
        let pictures = Gallery::new(wheel, self.images).into_pictures();
        let mut run = Run::new(self.session, &self.opening, preset, &setup, pictures);
        let outlet = Outlet::new(console, journal, self.report.as_mut(), audio);
        let result = complete(&mut run, outlet, options);
        // The report is completed however the run has ended.
        let result = self.report.map_or(Ok(()), Report::finish).and(result);
        if !self.offers_seed {
            return result;
        }
        let seed = run.session().settings().seed;
        let again = format!("To play this game again: --seed {seed}");
        if let Err(Failure::Strict(message)) = result {
            return Err(Failure::Strict(format!("{message}\n{again}")));
        }
        if run.session().is_over() {
            tell(again);
        }
        result
    }
}
