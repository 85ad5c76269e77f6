//! Reads boards as a player does, and plays. It never sees a secret or the puzzle library.
//!
//! `docs/solver.md` tells how it works.

mod belief;
mod board;
mod category;
mod invent;
mod knowledge;
mod link;
#[allow(
    missing_docs,
    reason = "it is public only to the tool that builds the model"
)]
pub mod model;
mod play;
mod reading;
mod search;
mod slot;
mod suggest;
mod survival;
#[allow(
    missing_docs,
    reason = "it is public only to the tool that builds the model"
)]
pub mod symbol;
#[cfg(test)]
mod tests;
mod thin;
pub mod unspoken;
mod weights;

pub use play::{Mind, percent};
pub use reading::Answer;
pub use suggest::{Query, QueryError, Solver, Suggestion};
