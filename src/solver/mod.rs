//! Reads boards as a player does, and plays. It never sees a secret or the puzzle library.
//!
//! `docs/solver.md` tells how it works. Logarithms come from the `libm` crate: they are the same on
//! every platform, and no game has to load the system's maths library to start.

mod analysis;
mod belief;
pub mod blocklist;
mod category;
mod encoded;
mod foreign;
mod invent;
mod knowledge;
mod link;
pub mod model;
pub mod printed;
mod resample;
mod search;
mod slot;
mod suggest;
mod survival;
pub mod symbol;
#[cfg(test)]
pub mod tests;
mod weights;
mod word_list;

pub use analysis::{Analysis, Answer, percent};
pub use belief::{Odds, WrongAnswers};
pub use category::specificity;
pub use encoded::fill_in;
pub use knowledge::{ENGLISH, Knowledge, is_english_word};
pub use suggest::{Query, QueryError, Solver, Suggestion};
