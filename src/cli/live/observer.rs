//! How other parts of the program follow a live game.

use crate::session::{Entry, Reply, Session};

/// How a run of a game ended, if it did not fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunEnd {
    Finished,
    Quit,
    EndOfInput,
}

/// Watches a live game. The moves that a resumed game had already made are not repeated.
pub trait Observer {
    /// Sees each line and its reply, refused ones too, after the move is saved and before it is shown.
    fn line(&mut self, session: &Session, entry: Entry<'_>, reply: &Reply);

    /// Called once after the last output, also when the run fails. A signal can prevent it.
    fn end(&mut self, session: &Session);
}
