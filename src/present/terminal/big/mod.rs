//! The look of `--big`: one table that fills the window, for a television or a projector.

mod board;
mod canvas;
mod frame;
mod podiums;
mod state;
mod strips;
mod wheel;

pub use frame::{Moment, frame};
pub use state::BigTable;
