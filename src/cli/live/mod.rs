//! One run of the program on a game, new or resumed.

mod animation;
mod front_end;
mod presenter;

use std::path::PathBuf;

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::files;
use crate::cli::live::front_end::Live;
use crate::cli::options::PlayOptions;
use crate::cli::output::gallery::Gallery;
use crate::cli::output::tell;
use crate::cli::save::autosave::{Autosave, Claimed};
use crate::cli::save::journal::Journal;
use crate::session::{Reply, Session};
use crate::transcript::SavedGame;

/// A new or resumed game, ready for its first prompt.
pub struct PreparedGame {
    pub session: Session,
    pub saved: SavedGame,
    /// What is shown first.
    pub opening: Reply,
    /// The automatic save that it was resumed from.
    pub earlier: Option<Claimed>,
    /// The pictures of `--images`, in the wheel's order.
    pub images: Option<Vec<PathBuf>>,
    /// Whether the user chose the seed. A random one is printed at the end, when it gives nothing away.
    pub seed_is_known: bool,
}

impl PreparedGame {
    pub fn play(self, options: &PlayOptions, console: &mut Console) -> Result<(), Failure> {
        let mut session = self.session;
        let preamble = match &options.student_info {
            Some(path) => files::read_lines(path)?,
            None => Vec::new(),
        };
        let at_terminal = console.input.is_terminal();
        let autosave = at_terminal.then(|| Autosave::continuing(self.earlier));
        let mut journal = Journal::new(self.saved, autosave);
        if let Some(path) = &options.record {
            journal.record(path, &session)?;
        }
        let gallery = || Gallery::new(session.settings().rules.wheel(), self.images);
        let live = Live::new(console, journal, options, gallery);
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
