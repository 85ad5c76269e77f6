//! Plays someone else's Hangman program, and judges it by what it prints.
//!
//! A check fails only on proof. Whatever the dialogue leaves open is unknown.

mod board;
mod checks;
mod counts;
mod evidence;
mod player;
mod program;
mod round;
mod screen;
mod secrets;
#[cfg(test)]
mod tests;
mod verdict;
mod wording;

pub use board::BoardPattern;
pub use checks::{CHECKS, Marks, mark};
pub use player::Guidance;
pub use program::{Program, Reply, State};
pub use verdict::{Outcome, Verdict};
