//! Letters, alphabets, languages, and when two answers are the same.

mod alphabet;
mod answer;
mod spelling;
mod table;
#[cfg(test)]
mod tests;

pub use alphabet::{Alphabet, Letter, LetterSet};
pub(super) use answer::{Answer, LIGATURES, plain_punctuation};
pub use answer::{Strictness, answer_key, key};
pub use spelling::Language;
