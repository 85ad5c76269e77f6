//! Guesses how to read a sheet.
//!
//! A *reading* is one way to take a sheet: its separator, its header and the role of each column.
//! [`splits`] and [`layouts`] list the readings of the first rows, [`score`] rates them, and
//! [`choice`] takes the best.

mod blocks;
mod choice;
mod decoration;
mod header;
mod layouts;
mod outline;
mod profile;
mod score;
mod splits;
mod table;

pub use blocks::side_by_side;
pub use choice::{Reading, choose};
pub use decoration::{unmarked, unwrapped};
