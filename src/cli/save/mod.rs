//! The files that keep a game.

pub mod autosave;
pub mod folder;
pub mod journal;
mod lock;
mod recording;
pub mod replace;
mod save_file;
mod sync;
pub mod unfinished;

pub use lock::open_locked;
