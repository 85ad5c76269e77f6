//! Where puzzles come from.

pub mod pack;
