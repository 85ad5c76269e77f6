//! One run of the program on a game, new or resumed.

mod animation;
mod big_screen;
mod clock;
mod front_end;
mod observer;
mod presenter;

pub use observer::{Observer, RunEnd};

use std::path::PathBuf;

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::files;
use crate::cli::live::front_end::Live;
use crate::cli::options::PlayOptions;
use crate::cli::output::gallery::Gallery;
use crate::cli::output::tell;
use crate::cli::save::autosave::Autosave;
use crate::cli::save::journal::Journal;
use crate::session::{Reply, Session};
use crate::transcript::SavedGame;

/// A new or resumed game, ready for its first prompt.
pub struct PreparedGame {
    pub session: Session,
    pub saved: SavedGame,
    /// What is shown first.
    pub opening: Reply,
    pub autosave: Autosave,
    /// The pictures of `--images`, in the wheel's order.
    pub images: Option<Vec<PathBuf>>,
    /// Whether the seed is printed at the end, when it gives nothing away.
    pub offers_seed: bool,
}

impl PreparedGame {
    /// Plays until the game ends, a player quits or the input ends.
    ///
    /// # Errors
    ///
    /// Fails on Ctrl-C, a `--strict` failure, unusable input or output, or an incomplete recording.
    pub fn play(
        self,
        options: &PlayOptions,
        console: &mut Console,
        observers: Vec<&mut dyn Observer>,
    ) -> Result<RunEnd, Failure> {
        let mut session = self.session;
        let preamble = match &options.student_info {
            Some(path) => files::read_lines(path)?,
            None => Vec::new(),
        };
        let at_terminal = console.input.is_terminal();
        let mut journal = Journal::new(self.saved, self.autosave, at_terminal);
        if let Some(path) = &options.record {
            journal.record(path, &session)?;
        }
        let gallery = || Gallery::new(session.settings().rules.wheel(), self.images);
        let live = Live::new(console, journal, options, gallery, observers);
        let result = live.run(&mut session, &preamble, &self.opening);
        if !self.offers_seed {
            return result;
        }
        let again = format!(
            "To play this game again: --seed {}",
            session.settings().seed
        );
        if let Err(Failure::Strict(message)) = result {
            return Err(Failure::Strict(format!("{message}\n{again}")));
        }
        if session.is_over() {
            tell(again);
        }
        result
    }
}
