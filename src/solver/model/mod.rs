//! A language model that is read in place. `data/README.md` describes the format.
//!
//! A word's chance is its own, times a back-off and a lift for the word before it, times a
//! back-off and a lift for the two before it. A lift says how much likelier a word is after those
//! words. A lift or back-off that is not stored is 1.

mod bits;
#[cfg(any(test, feature = "internals"))]
mod builder;
mod lexicon;
mod matrix;
mod packed;
mod spelling;
mod traits;

pub use lexicon::{WordId, WordStats};
pub use packed::{CLASS_STEP, LIFTS, Model, PairId, Sections, words_only};
pub use spelling::{Spelling, SymbolHistory};
pub use traits::{Domain, Traits};
#[cfg(any(test, feature = "internals"))]
pub use {builder::ModelBuilder, packed::CLASSES};
