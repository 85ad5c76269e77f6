//! Replies as lines: all of the dialogue's wording, and the ways to show it.

mod board;
mod events;
mod help;
pub mod json;
mod page;
mod paint;
pub mod plain;
mod prompt;
mod refusal;
pub mod terminal;
mod words;

pub use page::{Page, Rgb, Style};
pub use paint::{Palette, paint};
