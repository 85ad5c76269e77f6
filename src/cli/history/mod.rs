//! The history file, and the observers that write games into it.

mod date;
mod diary;
mod file;
mod recorder;

pub use date::{now, today};
pub use diary::Diary;
pub use file::{append, load, path, read};
pub use recorder::{Recorder, times_seen};
