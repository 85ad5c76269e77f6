//! The terminal's size and modes. Whatever is changed here is put back when the program ends or
//! is suspended.

mod audio;
mod screen;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod windows;

use std::io::stdout;

use terminal_size::{Height, Width, terminal_size_of};

use crate::present::Palette;
use crate::present::terminal::Window;

pub use audio::audio_programs;
pub use screen::{alternate_screen, hide_cursor};
#[cfg(unix)]
pub use unix::{
    Modes, child_group, handle_signals, has_typed_key, resumptions, suspend, suspensions,
    take_lone_key, temporary_file, watch_signals,
};
#[cfg(not(unix))]
pub use windows::{
    Modes, handle_signals, has_typed_key, resumptions, suspend, suspensions, take_lone_key,
    temporary_file, watch_signals,
};

/// The window as it is now. If its size is unknown, it is taken to be 80 by 24.
pub fn window(palette: Palette) -> Window {
    let size = terminal_size_of(stdout());
    let (Width(columns), Height(rows)) = size.unwrap_or((Width(80), Height(24)));
    Window {
        columns: columns.into(),
        rows: rows.into(),
        colour: palette != Palette::None,
    }
}
