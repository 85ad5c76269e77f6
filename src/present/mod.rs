//! Replies as lines: all of the dialogue's wording, and the ways to show it.

#[cfg(feature = "cli")]
pub mod daily;
#[cfg(feature = "cli")]
pub mod json;
#[cfg(feature = "cli")]
mod look;
#[cfg(feature = "cli")]
pub mod menu;
mod page;
#[cfg(feature = "cli")]
mod paint;
pub mod plain;
#[cfg(feature = "cli")]
pub mod practice;
#[cfg(feature = "cli")]
pub mod preview;
#[cfg(feature = "cli")]
pub mod sound;
#[cfg(feature = "cli")]
pub mod spoken;
#[cfg(feature = "cli")]
pub mod stats;
#[cfg(feature = "cli")]
pub mod suggestion;
#[cfg(feature = "cli")]
pub mod terminal;
#[cfg(feature = "cli")]
pub mod unfinished;
mod voice;
pub mod words;

#[cfg(feature = "cli")]
pub use look::Look;
pub use page::{Page, Rgb, Style};
#[cfg(feature = "cli")]
pub use paint::{Palette, paint};
pub use voice::Voice;
