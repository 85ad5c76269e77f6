//! The rules. Nothing here does I/O, holds wording or owns a generator.

mod alphabet;
mod pattern;
mod puzzle;

pub use alphabet::{Alphabet, Letter, LetterSet};
pub use pattern::Pattern;
pub use puzzle::{Puzzle, PuzzleError};
