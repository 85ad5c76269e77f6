//! The look of `--big`: one table that fills the window, for a television or a projector.

mod alphabet;
mod band;
mod board;
mod canvas;
mod captions;
mod categories;
mod frame;
mod headline;
mod podiums;
mod stakes;
mod state;
#[cfg(test)]
mod tests;
mod wheel;

pub use frame::{Moment, frame};
pub use state::BigTable;
pub use wheel::Spin;
