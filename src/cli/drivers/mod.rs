//! Drives a [`Run`]: tells it what happens, and carries out what it answers.

mod keys;
mod lines;
mod outlet;
mod pipe;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::cli::audio::{Audio, spoken_language};
use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::files;
use crate::cli::options::PlayOptions;
use crate::cli::output::gallery::Gallery;
use crate::cli::output::tell;
use crate::cli::save::autosave::Autosave;
use crate::cli::save::journal::Journal;
use crate::run::{Fault, Input, Next, Preset, Reader, Run, RunEnd, Setup};
use crate::session::{Reply, Session};
use crate::transcript::SavedGame;
use keys::KeyDriver;
use lines::LineDriver;
use outlet::Outlet;
pub use outlet::ReportWriter;

/// A wait that overruns by more than this was stopped, as by Ctrl-Z, and the rest does not count.
const LONGEST_OVERRUN: Duration = Duration::from_millis(250);

/// A new or resumed game, ready for its first prompt.
pub struct PreparedGame {
    pub session: Session,
    pub saved: SavedGame,
    /// What is shown first.
    pub opening: Reply,
    pub autosave: Autosave,
    /// The pictures of `--images`, in the wheel's order.
    pub images: Option<Vec<PathBuf>>,
    /// Whether the seed is printed at the end, when it gives nothing away.
    pub offers_seed: bool,
}

enum Driver {
    Pipe,
    Lines(LineDriver),
    Keys(KeyDriver),
}

impl PreparedGame {
    /// Plays until the game ends, a player quits or the input ends.
    ///
    /// # Errors
    ///
    /// Fails on Ctrl-C, a `--strict` failure, unusable input or output, or an incomplete recording.
    pub fn play(
        self,
        preset: Preset,
        options: &PlayOptions,
        console: &mut Console,
        report: Option<ReportWriter<'_>>,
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
        let result = complete(
            &mut run,
            Outlet::new(console, journal, report, audio),
            options,
        );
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

/// Drives the run to its end, and closes it however that came about.
fn complete(
    run: &mut Run,
    mut outlet: Outlet<'_, '_>,
    options: &PlayOptions,
) -> Result<RunEnd, Failure> {
    let played = drive(run, &mut outlet);
    let closed = outlet.close(run);
    let end = played.and_then(|end| closed.map(|()| end))?;
    if options.strict && end == RunEnd::EndOfInput {
        return Err(outlet.strict_failure("the input ends here, before the game does"));
    }
    // The lines after the game matter to `--strict`, and their comments to a recording.
    if (options.strict || options.record.is_some())
        && end != RunEnd::AlreadyPlayed
        && run.reader() == Reader::Script
    {
        pipe::read_to_end(&mut outlet, run.session(), options)?;
    }
    match outlet.journal.recording_failed {
        true => Err(Failure::Silent(2)),
        false => Ok(end),
    }
}

fn drive(run: &mut Run, outlet: &mut Outlet<'_, '_>) -> Result<RunEnd, Failure> {
    let mut driver = match run.reader() {
        Reader::Script => Driver::Pipe,
        Reader::Lines => Driver::Lines(LineDriver::new(outlet.console)),
        Reader::Keys => Driver::Keys(KeyDriver::new(outlet.console)?),
    };
    let (mut now, mut last_look, mut input) = (Duration::ZERO, Instant::now(), Input::Tick);
    loop {
        let effects = run.handle(now, input);
        let next = outlet.carry_out(effects, run.session())?;
        let (session, patience) = (run.session(), next.patience(now));
        input = match (next, &mut driver) {
            (Next::Stop(Ok(end)), _) => {
                if end == RunEnd::EndOfInput {
                    outlet.leave_prompt(session)?;
                }
                return Ok(end);
            }
            (Next::Stop(Err(fault @ Fault::IllegalDecision)), _) => {
                return Err(Failure::unusable(fault));
            }
            (Next::Stop(Err(fault)), _) => return Err(outlet.strict_failure(fault)),
            (Next::Tick, _) => Input::Tick,
            (Next::Save(name), _) => Input::Saved(outlet.save(&name, session)?),
            (_, Driver::Pipe) => pipe::wait(outlet, session, patience)?,
            (Next::Line(ask), Driver::Lines(lines)) => lines.read(outlet, session, ask)?,
            (_, Driver::Lines(lines)) => lines.wait(outlet, session, patience)?,
            (_, Driver::Keys(keys)) => keys.wait(outlet, session, patience)?,
        };
        let longest = patience.map_or(Duration::MAX, |patience| patience + LONGEST_OVERRUN);
        let earlier = std::mem::replace(&mut last_look, Instant::now());
        now += (last_look - earlier).min(longest);
    }
}
