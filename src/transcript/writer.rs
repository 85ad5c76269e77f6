//! Writes the dialogue as transcript lines.

use std::io::{self, Write};

use super::reader::Mark;
use crate::present::{Page, plain};
use crate::session::{Entry, Reply, Session};

#[derive(Default)]
pub struct DialogueWriter {
    /// The lines that have been written since the last [`Self::drain`].
    pub text: String,
    page: Page,
}

impl DialogueWriter {
    /// Writes the input, the game's reply to it, and the next prompt.
    pub fn step(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) {
        Mark::of(entry.origin, reply.refusal().is_some()).write(&mut self.text, entry.text);
        self.reply(session, reply);
    }

    /// Moves the written lines to `out`.
    pub fn drain(&mut self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.text.as_bytes())?;
        self.text.clear();
        Ok(())
    }

    pub(super) fn reply(&mut self, session: &Session, reply: &Reply) {
        plain::reply(&mut self.page, session.public(), reply);
        self.take_page(Mark::Output);
        if !reply.quits() {
            plain::prompt(&mut self.page, session.public());
            self.take_page(Mark::Prompt);
        }
    }

    fn take_page(&mut self, mark: Mark) {
        for line in self.page.text().lines() {
            mark.write(&mut self.text, line);
        }
        self.page.clear();
    }
}
