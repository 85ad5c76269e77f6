//! A language model that is read in place. `data/README.md` describes the format.
//!
//! A word's chance is its own, times a back-off and a lift for the word before it, times a
//! back-off and a lift for the two before it. A lift says how much likelier a word is after those
//! words. A lift or back-off that is not stored is 1.

mod bits;
mod builder;
mod lexicon;
mod matrix;
mod packed;
mod spelling;
mod traits;

pub use builder::ModelBuilder;
pub use lexicon::{Lexicon, WordId, WordStats};
pub use packed::{CLASS_STEP, CLASSES, LIFTS, Model, PairId};
pub use spelling::{History, LONGEST_HISTORY, Spelling};
pub use traits::{Domain, Traits};
