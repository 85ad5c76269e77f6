//! Puts a game's prompts and replies on the console, in one of its three looks.

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::live::animation::Animator;
use crate::present::terminal::{self, Offer};
use crate::present::{Page, json, plain};
use crate::session::{Entry, Origin, Reply, Session};

pub enum Look {
    Plain,
    Json(json::Writer),
    Drawn(Box<Animator>),
}

pub struct Presenter {
    pub console: Console,
    look: Look,
    page: Page,
}

impl Presenter {
    pub fn new(console: Console, look: Look) -> Self {
        Self {
            console,
            look,
            page: Page::default(),
        }
    }

    /// Whether [`Presenter::reply`] shows at once, rather than at the console's next flush.
    pub fn is_immediate(&self) -> bool {
        matches!(self.look, Look::Drawn(_))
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
            Look::Drawn(stage) => return stage.show(&mut self.console, session, reply),
            Look::Json(json) => json.reply(&mut self.page, session.public(), entry, reply),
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

    /// Prompts for a line and reads it, or returns false at the end of input. `before_flush` runs
    /// before anything is shown.
    pub fn ask(
        &mut self,
        session: &Session,
        origin: Origin,
        line: &mut String,
        before_flush: &mut dyn FnMut(),
    ) -> Result<bool, Failure> {
        self.finish(session);
        self.add_prompt(session);
        self.console.offer(|| Offer::at_prompt(session.public()));
        let unseen = origin == Origin::Unseen;
        let heard = self.console.read(&self.page, unseen, line, before_flush);
        self.page.clear();
        if !heard? {
            return Ok(false);
        }
        if !self.console.input.is_terminal() {
            self.echo(Entry { origin, text: line });
        } else if !unseen {
            self.console.remember(line);
        }
        Ok(true)
    }

    /// Prompts a computer, whose move is then [echoed](Presenter::echo).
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

    /// After a prompt that got no answer.
    pub fn leave_prompt(&self) {
        if matches!(self.look, Look::Plain) {
            self.console.leave_prompt();
        }
    }

    fn add_prompt(&mut self, session: &Session) {
        match self.look {
            Look::Plain => plain::prompt(&mut self.page, session.public()),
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
