//! The built-in puzzles and wheel, and drawing puzzles from a list.

mod built_in;
mod category;
mod difficulty;
mod images;
mod list;
mod pool;

pub use built_in::{Library, WORDS};
pub use category::categories;
pub use images::{BUILT_IN_IMAGES, ImagesError, arrange};
pub use list::{PuzzleList, PuzzleRow};
pub use pool::{Filter, Pool, PoolError};

/// The licences of everything embedded.
pub const NOTICES: &[&str] = &[
    include_str!("../../LICENSE"),
    include_str!("../../data/notices/cldr.txt"),
    include_str!("../../data/notices/font.txt"),
    include_str!("../../data/notices/library.txt"),
    include_str!("../../data/notices/scowl.txt"),
    include_str!("../../data/notices/sphinx.txt"),
    include_str!("../../data/notices/wordnet.txt"),
];
