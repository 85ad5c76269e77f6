//! The built-in puzzles and wheel, and drawing puzzles from a list.

mod built_in;
mod difficulty;
mod images;
mod pool;

pub use built_in::{PHRASES, WORDS};
pub use images::{BUILT_IN_IMAGES, ImagesError, arrange};
pub use pool::{Filter, Pool, PoolError};

/// The licences of everything embedded.
pub const NOTICES: &[&str] = &[
    include_str!("../../LICENSE"),
    include_str!("../../data/notices/library.txt"),
    include_str!("../../data/notices/scowl.txt"),
    include_str!("../../data/notices/sphinx.txt"),
    include_str!("../../data/notices/wordnet.txt"),
];
