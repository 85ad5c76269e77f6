//! The commands, one in each file.

mod about;
mod completions;
mod daily;
mod dispatch;
mod launch;
mod manual;
mod mark;
mod menu;
mod play;
mod practice;
mod puzzles;
mod replay;
mod resume;
mod stats;
mod suggest;

pub use launch::run_program;
