//! Where puzzles and wheels come from, and how a request for a game becomes its settings.

mod built_in;
mod difficulty;
mod images;
mod order;
pub mod pack;
mod shelf;

pub use images::{BUILT_IN_IMAGES, ImagesError, arrange};
pub use order::{Game, Order, OrderError, Rounds, Source};
pub use shelf::{Filter, Shelf, ShelfError};

/// The licences of everything embedded.
pub const NOTICES: &[&str] = &[
    include_str!("../../LICENSE"),
    include_str!("../../data/notices/library.txt"),
    include_str!("../../data/notices/scowl.txt"),
    include_str!("../../data/notices/sphinx.txt"),
    include_str!("../../data/notices/wordnet.txt"),
];
