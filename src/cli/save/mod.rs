//! The files that keep a game.

pub mod autosave;
pub mod journal;
mod lock;
pub mod replace;
