//! Drives a [`Run`]: tells it what happens, and carries out what it answers.

use std::time::{Duration, Instant};

use super::keys::KeyDriver;
use super::lines::LineDriver;
use super::outlet::Outlet;
use super::pipe;
use crate::cli::failure::Failure;
use crate::cli::options::PlayOptions;
use crate::run::{Fault, Input, Next, Reader, Run, RunEnd};

/// A wait that overruns by more than this was stopped, as by Ctrl-Z, and the rest does not count.
const LONGEST_OVERRUN: Duration = Duration::from_millis(250);

enum Driver {
    Pipe,
    Lines(LineDriver),
    Keys(KeyDriver),
}

/// Drives the run to its end, and closes it however that came about.
pub fn complete(
    run: &mut Run,
    mut outlet: Outlet<'_>,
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

fn drive(run: &mut Run, outlet: &mut Outlet<'_>) -> Result<RunEnd, Failure> {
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
            (Next::Save(name), _) => {
                outlet.flush(session)?;
                Input::Saved(outlet.journal.save(&name, session))
            }
            (_, Driver::Pipe) => pipe::wait(outlet, session, patience)?,
            (Next::Line(ask), Driver::Lines(lines)) => lines.read(outlet, session, ask)?,
            (_, Driver::Lines(lines)) => lines.wait(outlet, session, patience)?,
            (_, Driver::Keys(keys)) => keys.wait(outlet, session, patience)?,
        };
        // A script has no clock, so its time passes only in pauses.
        if matches!(driver, Driver::Pipe) {
            now += patience.unwrap_or_default();
            continue;
        }
        let longest = patience.map_or(Duration::MAX, |patience| patience + LONGEST_OVERRUN);
        let earlier = std::mem::replace(&mut last_look, Instant::now());
        now += (last_look - earlier).min(longest);
    }
}
