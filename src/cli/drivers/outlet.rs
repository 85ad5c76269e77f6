//! Carries out a run's effects.
//!
//! A script's output and its saves both wait in memory. Only [`Outlet::flush`] lets that output
//! out, and it writes the saves first, so a move that has been shown is never lost.

use std::fmt::Display;

use crate::cli::audio::Audio;
use crate::cli::console::{Console, Painter};
use crate::cli::failure::Failure;
use crate::cli::history;
use crate::cli::output::{tell, warn};
use crate::cli::save::journal::Journal;
use crate::cli::save::report::Report;
use crate::present::Look;
use crate::run::{Effects, Kept, Message, Next, Run, Shown};
use crate::session::Session;

pub struct Outlet<'a> {
    pub console: &'a mut Console,
    pub journal: Journal,
    report: Option<&'a mut Report>,
    painter: Painter,
    audio: Option<Audio>,
}

impl<'a> Outlet<'a> {
    pub fn new(
        console: &'a mut Console,
        journal: Journal,
        report: Option<&'a mut Report>,
        audio: Option<Audio>,
    ) -> Self {
        Self {
            console,
            journal,
            report,
            painter: Painter::default(),
            audio,
        }
    }

    /// Saves, then shows, and returns what to wait for.
    pub fn carry_out(&mut self, effects: Effects, session: &Session) -> Result<Next, Failure> {
        self.keep(effects.kept, session);
        self.show(effects.shown, session)?;
        Ok(effects.next)
    }

    fn keep(&mut self, kept: Kept, session: &Session) {
        if let Some(played) = &kept.played {
            self.journal.add(session, played.entry(), &played.reply);
            if self.console.input.is_terminal() || !kept.records.is_empty() {
                self.journal.write(session);
            }
        }
        (kept.records.iter()).for_each(|line| history::append_line(line));
        if let Some(report) = &mut self.report {
            report.update(kept.report);
            if self.console.input.is_terminal() {
                report.flush();
            }
        }
    }

    fn show(&mut self, shown: Shown, session: &Session) -> Result<(), Failure> {
        if let Some(audio) = &self.audio {
            shown
                .sounds
                .into_iter()
                .for_each(|sounds| audio.play(sounds));
            shown.speech.into_iter().for_each(|word| audio.speak(word));
        }
        if !(shown.text.text().is_empty() && shown.messages.is_empty()) {
            self.painter.erase(self.console)?;
            self.console.show(&shown.text);
        }
        if !shown.messages.is_empty() || self.console.out.is_full() {
            self.flush(session)?;
        }
        for message in shown.messages {
            match message {
                Message::Notice(text) => tell(text),
                Message::Warning(text) => warn(text),
                Message::AboutLine(text) => warn(format_args!("{} {text}", self.line())),
            }
        }
        (shown.live).map_or(Ok(()), |live| self.painter.draw(self.console, live))
    }

    /// Saves the moves so far, and then shows the pending output and any failure to save.
    pub fn flush(&mut self, session: &Session) -> Result<(), Failure> {
        self.journal.write(session);
        if let Some(report) = &mut self.report {
            report.flush();
        }
        let flushed = self.console.out.flush();
        if !self.painter.is_drawing() {
            std::iter::from_fn(|| self.warning()).for_each(warn);
        }
        flushed
    }

    /// Something that has gone wrong with saving or with sound, and has not been told yet.
    pub fn warning(&mut self) -> Option<String> {
        (self.journal.warnings.pop()).or_else(|| self.audio.as_ref()?.warning())
    }

    /// Ends the line of a prompt that got no answer.
    pub fn leave_prompt(&mut self, session: &Session) -> Result<(), Failure> {
        self.flush(session)?;
        if self.console.look() != Look::Json {
            self.console.leave_prompt();
        }
        Ok(())
    }

    pub fn close(&mut self, run: &mut Run) -> Result<(), Failure> {
        let (effects, session) = (run.close(), run.session());
        self.journal.close(session);
        let shown = self.carry_out(effects, session).and(self.flush(session));
        if self.journal.is_resumable() {
            tell("The game is saved. To go on: hangwheel resume");
        }
        shown
    }

    pub fn strict_failure(&self, fault: impl Display) -> Failure {
        Failure::Strict(format!("{}: {fault}", self.line()))
    }

    fn line(&self) -> String {
        format!("line {}", self.console.input.line_number())
    }
}
