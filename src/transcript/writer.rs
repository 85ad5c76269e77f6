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
        self.entry(entry, reply);
        self.reply(session, reply);
    }

    /// Moves the written lines to `out`.
    pub fn drain(&mut self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(self.text.as_bytes())?;
        self.text.clear();
        Ok(())
    }

    fn entry(&mut self, entry: Entry<'_>, reply: &Reply) {
        Mark::of(entry.origin, reply.refusal().is_some()).write(&mut self.text, entry.text);
    }

    pub(super) fn reply(&mut self, session: &Session, reply: &Reply) {
        self.page.clear();
        plain::reply(&mut self.page, session.public(), reply);
        self.take_page(Mark::Output);
        if !reply.quits() {
            plain::prompt(&mut self.page, session.public());
            self.take_page(Mark::Prompt);
        }
    }

    fn take_page(&mut self, mark: Mark) {
        // `memchr` finds the line ends faster than `str::lines` does.
        let (text, mut start) = (self.page.text(), 0);
        for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
            mark.write(&mut self.text, &text[start..end]);
            start = end + 1;
        }
        if start < text.len() {
            mark.write(&mut self.text, &text[start..]);
        }
        self.page.clear();
    }
}
