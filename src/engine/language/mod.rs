//! Letters, alphabets, and when two answers are the same.

mod alphabet;
mod answer;

pub use alphabet::{Alphabet, Letter, LetterSet};
pub(super) use answer::Answer;
pub use answer::answer_key;
