//! The history file, and the observers that write games into it.

mod diary;
mod file;
mod recorder;

pub use diary::Diary;
pub use file::{append, load, path, read, today};
pub use recorder::{Recorder, times_seen};
