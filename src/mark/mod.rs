//! Plays someone else's Hangman program, and judges it by what it prints.
//!
//! A check fails only on proof. Whatever the dialogue leaves open is unknown.

mod board;
mod checks;
mod counts;
mod evidence;
mod marks;
mod numbers;
mod player;
mod program;
mod round;
mod runs;
mod screen;
mod secrets;
#[cfg(test)]
mod tests;
mod unshown;
mod verdict;
mod wording;

pub use board::BoardPattern;
pub use marks::{Marks, Sheet};
pub use player::Guidance;
pub use program::{Program, Reply, State};
pub use runs::mark;
pub use verdict::Verdict;
