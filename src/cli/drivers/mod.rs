//! Plays a game live, at a terminal or through a pipe.

mod drive;
mod keys;
mod lines;
mod outlet;
mod pipe;
mod prepared;

pub use prepared::PreparedGame;
