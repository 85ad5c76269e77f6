//! Words a replayed game as its header asks.

use super::header::Framing;
#[cfg(feature = "cli")]
use super::header::{Command, TranscriptLook};
use crate::present::{Page, plain};
use crate::session::{Entry, Reply, Session};
#[cfg(feature = "cli")]
use crate::{
    present::Look,
    run::{Narration, Preset},
};

pub(super) enum Narrator {
    /// The game alone, in the plain dialogue, which is all that the library has without the program.
    Plain(Page),
    #[cfg(feature = "cli")]
    Run(Box<Narration>),
}

impl Narrator {
    #[cfg_attr(not(feature = "cli"), allow(unused_variables))]
    pub fn open(framing: Framing, session: &Session, opening: &Reply) -> Self {
        #[cfg(feature = "cli")]
        if framing != Framing::default() {
            let preset = match framing.command {
                None => Preset::Unrecorded,
                Some(Command::Daily) => Preset::past_daily(session.settings()),
                Some(Command::Practice) => Preset::first_lesson(session.settings()),
            };
            let look = match framing.look {
                TranscriptLook::Plain => Look::Plain,
                TranscriptLook::ScreenReader => Look::Spoken,
                TranscriptLook::Json => Look::Json,
            };
            return Self::Run(Box::new(Narration::open(session, opening, preset, look)));
        }
        let mut page = Page::default();
        plain::reply(&mut page, session.public(), opening);
        Self::Plain(page)
    }

    /// What has been said since the page was last cleared.
    pub fn page(&mut self) -> &mut Page {
        match self {
            Self::Plain(page) => page,
            #[cfg(feature = "cli")]
            Self::Run(run) => run.page(),
        }
    }

    #[cfg_attr(not(feature = "cli"), allow(unused_variables))]
    pub fn reply(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply) {
        match self {
            Self::Plain(page) => plain::reply(page, session.public(), reply),
            #[cfg(feature = "cli")]
            Self::Run(run) => run.reply(session, entry, reply),
        }
    }

    pub fn prompt(&mut self, session: &Session) {
        match self {
            Self::Plain(page) => plain::prompt(page, session.public()),
            #[cfg(feature = "cli")]
            Self::Run(run) => run.prompt(session),
        }
    }

    pub fn echo(&mut self, entry: Entry<'_>) {
        match self {
            Self::Plain(page) => plain::echo(page, entry),
            #[cfg(feature = "cli")]
            Self::Run(run) => run.echo(entry),
        }
    }

    #[cfg_attr(not(feature = "cli"), allow(unused_variables))]
    pub fn close(&mut self, session: &Session, is_line_open: bool) {
        match self {
            Self::Plain(_) => {}
            #[cfg(feature = "cli")]
            Self::Run(run) => run.close(session, is_line_open),
        }
    }
}
