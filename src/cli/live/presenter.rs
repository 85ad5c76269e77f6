//! Saves each move, then shows it.
//!
//! Output waits in the console's buffer. During a game only this file lets it out, and always after
//! writing the journal, so a move that has been shown is never lost when the program is killed.

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::input::key_filter::Handling;
use crate::cli::input::stream::LineKind;
use crate::cli::live::animation::Animator;
use crate::cli::output::warn;
use crate::cli::save::journal::Journal;
use crate::present::terminal::{self, Offer};
use crate::present::{Page, json, plain, spoken};
use crate::session::{Entry, Origin, Reply, Session};

pub enum Look {
    Plain,
    /// For a screen reader.
    Spoken,
    Json(json::Writer),
    Drawn(Box<Animator>),
}

pub struct Presenter<'a> {
    pub console: &'a mut Console,
    pub journal: Journal,
    look: Look,
    page: Page,
}

impl<'a> Presenter<'a> {
    pub fn new(console: &'a mut Console, journal: Journal, look: Look) -> Self {
        Self {
            console,
            journal,
            look,
            page: Page::default(),
        }
    }

    /// Saves the moves so far, and then shows the pending output.
    pub fn flush(&mut self, session: &Session) -> Result<(), Failure> {
        self.journal.write(session);
        self.journal.warnings.drain(..).for_each(warn);
        self.console.out.flush()
    }

    pub fn preamble(&mut self, lines: &[String]) {
        match &mut self.look {
            Look::Json(json) if !lines.is_empty() => json.student_info(&mut self.page, lines),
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
        match &mut self.look {
            Look::Drawn(animator) => {
                // A warning waits for the next flush, so that the drawing cannot scroll it away.
                self.journal.write(session);
                return animator.show(self.console, session, reply);
            }
            Look::Json(json) => json.reply(&mut self.page, session.public(), entry, reply),
            Look::Spoken => spoken::reply(&mut self.page, session.public(), reply),
            Look::Plain => {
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
        let mut kind = LineKind::Blank;
        while matches!(kind, LineKind::Blank | LineKind::Comment) {
            if self.console.needs_flush() {
                self.flush(session)?;
            }
            kind = self.read(unseen, line)?;
        }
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
            kind = self.read(false, &mut line)?;
        }
        self.flush(session)?;
        Ok(kind == LineKind::Text)
    }

    /// Reads one line, and hands it to the journal if it is a comment.
    fn read(&mut self, unseen: bool, line: &mut String) -> Result<LineKind, Failure> {
        let handling = match unseen {
            true => Handling::Secret(String::new()),
            false => Handling::Edit,
        };
        let kind = self.console.read(&self.page, handling, None, line)?;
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
        if !matches!(self.look, Look::Json(_)) {
            plain::echo(&mut self.page, entry);
            self.show_page();
        }
    }

    pub fn saved(&mut self, error: Option<&str>) {
        if let Look::Json(json) = &mut self.look {
            json.saved(&mut self.page, error);
            self.show_page();
        }
    }

    /// Ends the reply to the last line.
    pub fn finish(&mut self, session: &Session) {
        if let Look::Json(json) = &mut self.look {
            json.finish(&mut self.page, session.public());
            self.show_page();
        }
    }

    /// Ends the line of a prompt that got no answer.
    pub fn leave_prompt(&self) {
        if matches!(self.look, Look::Plain | Look::Spoken) {
            self.console.leave_prompt();
        }
    }

    fn add_prompt(&mut self, session: &Session) {
        match self.look {
            Look::Plain => plain::prompt(&mut self.page, session.public()),
            Look::Spoken => spoken::prompt(&mut self.page, session.public()),
            Look::Drawn(_) => {
                terminal::prompt(&mut self.page, session.public(), self.console.window())
            }
            Look::Json(_) => {}
        }
    }

    fn show_page(&mut self) {
        self.console.show(&self.page);
        self.page.clear();
    }
}
