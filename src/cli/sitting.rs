//! One run of the program on a game, new or resumed.

use std::path::PathBuf;

use super::args::Sitting;
use super::autosave::{Autosave, Claimed};
use super::console::Console;
use super::gallery::Gallery;
use super::journal::Journal;
use super::keyboard::Keyboard;
use super::live::Live;
use super::output::tell;
use super::{Failure, files};
use crate::session::{Reply, Session};
use crate::transcript::SavedGame;

/// A game as a sitting finds it.
pub struct Table {
    pub session: Session,
    pub saved: SavedGame,
    /// What is shown first.
    pub opening: Reply,
    /// The automatic save that it was resumed from.
    pub earlier: Option<Claimed>,
    /// The pictures of `--images`, in the wheel's order.
    pub images: Option<Vec<PathBuf>>,
    /// If not, it is told at the end, when it can give nothing away.
    pub seed_is_known: bool,
}

impl Table {
    pub fn sit(self, sitting: &Sitting, keyboard: Option<Keyboard>) -> Result<(), Failure> {
        let mut session = self.session;
        let preamble = match &sitting.student_info {
            Some(path) => files::read_lines(path)?,
            None => Vec::new(),
        };
        let console = Console::open(sitting, keyboard)?;
        let at_terminal = console.keyboard.is_terminal();
        let autosave = at_terminal.then(|| Autosave::continuing(self.earlier));
        let mut journal = Journal::new(self.saved, autosave);
        if let Some(path) = &sitting.record {
            journal.record(path, &session)?;
        }
        let gallery = || Gallery::new(session.settings().rules.wheel(), self.images);
        let live = Live::new(console, journal, sitting, gallery);
        let result = live.run(&mut session, &preamble, &self.opening);
        if session.is_over() && !self.seed_is_known {
            tell(format_args!(
                "To play this game again: --seed {}",
                session.settings().seed
            ));
        }
        result
    }
}
