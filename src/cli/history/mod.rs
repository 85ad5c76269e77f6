//! The history file, and the date under which things go into it.

mod date;
mod file;

pub use date::{latest_day, now, today};
pub use file::{append, append_line, load, path, read, times_seen};
