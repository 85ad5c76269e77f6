//! The files that keep a game, and a lesson's report.

pub mod autosave;
pub mod folder;
pub mod journal;
pub mod lock;
mod recording;
pub mod replace;
pub mod report;
mod save_file;
mod sheet;
mod sync;
pub mod unfinished;
