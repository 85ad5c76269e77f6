//! Reads boards as a player does, and plays. It never sees a secret or the puzzle library.
//!
//! `docs/solver.md` tells how it works. Logarithms come from the `libm` crate: they are the same on
//! every platform, and no game has to load the system's maths library to start.

mod belief;
mod board;
mod category;
mod invent;
mod knowledge;
mod link;
pub mod model;
mod reading;
mod search;
mod slot;
mod suggest;
mod survival;
pub mod symbol;
#[cfg(test)]
pub mod tests;
mod thin;
pub mod unspoken;
mod weights;

pub use belief::{Odds, Tried};
pub use knowledge::{ENGLISH, Knowledge};
pub use reading::{Answer, Reading, percent};
pub use suggest::{Query, QueryError, Solver, Suggestion};
