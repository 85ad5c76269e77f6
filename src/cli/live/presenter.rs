//! Saves each move, then shows it.
//!
//! Output waits in the console's buffer. During a game only this file lets it out, and always after
//! writing the journal, so a move that has been shown is never lost when the program is killed.

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::input::key_filter::{Handling, Strays};
use crate::cli::input::stream::LineKind;
use crate::cli::live::animation::Animator;
use crate::cli::output::warn;
use crate::cli::save::journal::Journal;
use crate::engine::Turn;
use crate::present::terminal::clock::{self, Countdown, LiveTossUp};
use crate::present::terminal::{self, Offer};
use crate::present::{Page, Style, json, plain, spoken};
use crate::session::{Entry, Origin, Reply, Session};

pub enum Renderer {
    Plain,
    /// For a screen reader.
    Spoken,
    Json(json::Writer),
    Drawn(Box<Animator>),
}

pub struct Presenter<'a> {
    pub console: &'a mut Console,
    pub journal: Journal,
    renderer: Renderer,
    page: Page,
    /// Whether a toss-up has stopped since a person's last move.
    pub expects_late_buzzes: bool,
}

impl<'a> Presenter<'a> {
    pub fn new(console: &'a mut Console, journal: Journal, renderer: Renderer) -> Self {
        Self {
            console,
            journal,
            renderer,
            page: Page::default(),
            expects_late_buzzes: false,
        }
    }

    /// Saves the moves so far, and then shows the pending output.
    pub fn flush(&mut self, session: &Session) -> Result<(), Failure> {
        self.journal.write(session);
        self.journal.warnings.drain(..).for_each(warn);
        self.console.out.flush()
    }

    pub fn preamble(&mut self, lines: &[String]) {
        match &mut self.renderer {
            Renderer::Json(json) if !lines.is_empty() => json.student_info(&mut self.page, lines),
            _ => lines
                .iter()
                .for_each(|line| self.page.plain(line).end_line()),
        }
        self.show_page();
    }

    pub fn reply(
        &mut self,
        session: &Session,
        entry: Option<Entry<'_>>,
        reply: &Reply,
    ) -> Result<(), Failure> {
        match &mut self.renderer {
            Renderer::Drawn(animator) => {
                // A warning waits for the next flush, so that the drawing cannot scroll it away.
                self.journal.write(session);
                return animator.show(self.console, session, reply);
            }
            Renderer::Json(json) => json.reply(&mut self.page, session.public(), entry, reply),
            Renderer::Spoken => spoken::reply(&mut self.page, session.public(), reply),
            Renderer::Plain => {
                plain::reply(&mut self.page, session.public(), reply);
                if self.console.input.is_terminal()
                    && let Some((refusal, view)) = reply.refusal().zip(session.view())
                {
                    plain::tip(&mut self.page, refusal, view);
                }
            }
        }
        self.show_page();
        Ok(())
    }

    /// Prompts for a line and reads it, or returns false at the end of input.
    pub fn ask(
        &mut self,
        session: &Session,
        origin: Origin,
        line: &mut String,
    ) -> Result<bool, Failure> {
        self.finish(session);
        self.add_prompt(session);
        self.console.offer(|| Offer::at_prompt(session.public()));
        let unseen = origin == Origin::Unseen;
        if !self.console.input.is_terminal() {
            self.show_page();
        }
        let kind = loop {
            if self.console.needs_flush() {
                self.flush(session)?;
            }
            match self.read(session, self.handling(session, unseen), line)? {
                LineKind::Blank => self.redraw(session)?,
                LineKind::Comment => {}
                kind => break kind,
            }
        };
        self.page.clear();
        if kind == LineKind::End {
            return Ok(false);
        }
        if !self.console.input.is_terminal() {
            self.echo(Entry { origin, text: line });
        } else if !unseen {
            self.console.remember(line);
        }
        Ok(true)
    }

    /// Records the comments that follow a script's last move, and returns whether more input follows
    /// them. Unless `may_wait`, it looks only at what has arrived.
    pub fn has_more_input(&mut self, session: &Session, may_wait: bool) -> Result<bool, Failure> {
        let (mut kind, mut line) = (LineKind::Blank, String::new());
        while matches!(kind, LineKind::Blank | LineKind::Comment)
            && !self.console.input.is_terminal()
            && (may_wait || !self.console.input.may_wait())
        {
            kind = self.read(session, Handling::Edit, &mut line)?;
        }
        self.flush(session)?;
        Ok(kind == LineKind::Text)
    }

    /// Prompts for a line in a paused toss-up, where an empty one goes on.
    pub fn ask_while_paused(
        &mut self,
        session: &Session,
        line: &mut String,
    ) -> Result<LineKind, Failure> {
        self.end_toss_up();
        plain::prompt(clock::paused(&mut self.page), session.public());
        self.console.offer(|| Offer::at_prompt(session.public()));
        self.flush(session)?;
        let kind = self.read(session, Handling::Edit, line)?;
        self.page.clear();
        self.console.remember(line);
        Ok(kind)
    }

    /// Draws a running toss-up in place.
    pub fn toss_up(&mut self, session: &Session, live: LiveTossUp<'_>) -> Result<(), Failure> {
        self.journal.write(session);
        match &mut self.renderer {
            Renderer::Drawn(animator) => animator.toss_up(self.console, session, live),
            _ => Ok(()),
        }
    }

    /// Shows the time on a table that fills the window. Returns whether this erased the prompt.
    pub fn countdown(&mut self, countdown: Countdown) -> Result<bool, Failure> {
        match &mut self.renderer {
            Renderer::Drawn(animator) => animator.countdown(self.console, countdown),
            _ => Ok(false),
        }
    }

    /// Tells the players something that is no part of the game. Returns false if the look has no
    /// place for it.
    pub fn remark(&mut self, style: Style, text: &str) -> Result<bool, Failure> {
        match &mut self.renderer {
            Renderer::Drawn(animator) => animator.remark(self.console, style, text),
            _ => Ok(false),
        }
    }

    /// Makes way for the table that shows how a toss-up has stopped.
    pub fn erase_toss_up(&mut self) {
        if let Renderer::Drawn(animator) = &mut self.renderer {
            animator.erase_toss_up(self.console);
        }
    }

    pub fn end_toss_up(&mut self) {
        if let Renderer::Drawn(animator) = &mut self.renderer {
            animator.end_toss_up(self.console);
        }
    }

    /// Draws a table that fills the window again, and leaves the cursor where the prompt goes.
    pub fn redraw(&mut self, session: &Session) -> Result<(), Failure> {
        match &mut self.renderer {
            Renderer::Drawn(animator) => animator.redraw(self.console, session),
            _ => Ok(()),
        }
    }

    /// Gives the window back, ahead of the closing messages.
    pub fn leave(&mut self) -> Result<(), Failure> {
        match &mut self.renderer {
            Renderer::Drawn(animator) => animator.leave(self.console),
            _ => Ok(()),
        }
    }

    fn handling(&self, session: &Session, unseen: bool) -> Handling {
        match session.view() {
            _ if unseen => Handling::Secret(String::new()),
            // A category is chosen by its number.
            Some(view) if self.expects_late_buzzes && view.turn != Turn::Choose => {
                Handling::IgnoreStrays(Strays::for_board(view.pattern.text()))
            }
            _ => Handling::Edit,
        }
    }

    /// Reads one line, and hands it to the journal if it is a comment.
    fn read(
        &mut self,
        session: &Session,
        handling: Handling,
        line: &mut String,
    ) -> Result<LineKind, Failure> {
        let kind = match &mut self.renderer {
            Renderer::Drawn(animator) if animator.fills_window() => {
                let redraw = &mut |console: &mut Console| animator.redraw(console, session);
                self.console
                    .read(&self.page, handling, Some(redraw), line)?
            }
            _ => self.console.read(&self.page, handling, None, line)?,
        };
        if kind == LineKind::Comment {
            self.journal.add_comment(line);
            line.clear();
        }
        Ok(kind)
    }

    /// Shows the prompt for a computer player, whose move is then [echoed](Presenter::echo).
    pub fn prompt(&mut self, session: &Session) {
        self.add_prompt(session);
        self.show_page();
    }

    pub fn echo(&mut self, entry: Entry<'_>) {
        if !matches!(self.renderer, Renderer::Json(_)) {
            plain::echo(&mut self.page, entry);
            self.show_page();
        }
    }

    pub fn saved(&mut self, error: Option<&str>) {
        if let Renderer::Json(json) = &mut self.renderer {
            json.saved(&mut self.page, error);
            self.show_page();
        }
    }

    /// Ends the reply to the last line.
    pub fn finish(&mut self, session: &Session) {
        if let Renderer::Json(json) = &mut self.renderer {
            json.finish(&mut self.page, session.public());
            self.show_page();
        }
    }

    /// Ends the line of a prompt that got no answer.
    pub fn leave_prompt(&self) {
        if matches!(self.renderer, Renderer::Plain | Renderer::Spoken) {
            self.console.leave_prompt();
        }
    }

    fn add_prompt(&mut self, session: &Session) {
        match &self.renderer {
            Renderer::Plain => plain::prompt(&mut self.page, session.public()),
            Renderer::Spoken => spoken::prompt(&mut self.page, session.public()),
            Renderer::Drawn(animator) => {
                let (window, is_big) = (self.console.window(), animator.is_big());
                terminal::prompt(&mut self.page, session.public(), window, is_big);
            }
            Renderer::Json(_) => {}
        }
    }

    fn show_page(&mut self) {
        self.console.show(&self.page);
        self.page.clear();
    }
}
